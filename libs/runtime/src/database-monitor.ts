import { DATABASE_PROBLEMS, diagnose, probeAccess, probeAppend, probeSpace, type Store } from "@orrery/event-store";
import { type Logger, Loop, meter } from "@orrery/process";
import { describeDatabase } from "@orrery/protocol";
import { DatabaseHealth } from "@orrery/protocol/platform/v1/health";
import type { Databases } from "./databases.ts";

const WELL = DatabaseHealth.create();
/** A statement that fails, or a connection that closes, brings the next probe forward. */
const PROBE_MS = 10_000;
const PROBE_UNWELL_MS = 2000;
const PROBE_SPACE_MS = 30_000;
/** On a disk that is nearly full some writes get through, so one that does proves little. */
const QUIET_MS = 5000;

/** Knows whether this replica can use its database. No restart would mend that, so liveness never depends on it. */
export class DatabaseMonitor {
  health = WELL;
  readonly listeners = new Set<() => void>();
  readonly loop: Loop;
  readonly #log: Logger;
  /** Unset once writing has been seen to work again. */
  #writeRefusedAtMs: number | undefined;
  #probeSpaceAtMs = 0;

  constructor({ commits, lookups, outages }: Databases, log: Logger) {
    this.#log = log;
    const options = { name: "The check of the database", log, everyMs: PROBE_MS, atMostEveryMs: PROBE_UNWELL_MS };
    this.loop = new Loop(options, async () => {
      // On connections that no flood of queries can hold up.
      await this.#probe(lookups, commits).catch((error) => this.#report(diagnose(error)));
      if (this.health.problem) this.loop.wake();
    });
    outages.on("outage", (error) => {
      this.loop.wake();
      const health = diagnose(error);
      // One lost connection or one slow query says little, and the next probe will tell.
      if (health.problem === "unreachable") return;
      this.#writeRefusedAtMs = performance.now();
      this.#report(health);
    });
    meter()
      .createObservableGauge("orrery.database.problems")
      .addCallback((gauge) => {
        for (const problem of Object.keys(DATABASE_PROBLEMS))
          gauge.observe(Number(problem === this.health.problem), { problem });
      });
  }

  async #probe(db: Store, commits: Store): Promise<void> {
    await probeAccess(db);
    const refusedAtMs = this.#writeRefusedAtMs;
    if (refusedAtMs !== undefined && performance.now() < refusedAtMs + QUIET_MS) return;
    if (refusedAtMs !== undefined || performance.now() >= this.#probeSpaceAtMs) {
      this.#probeSpaceAtMs = performance.now() + PROBE_SPACE_MS;
      await probeSpace(db);
    }
    if (refusedAtMs !== undefined) await probeAppend(commits);
    if (refusedAtMs !== this.#writeRefusedAtMs) return;
    this.#writeRefusedAtMs = undefined;
    this.#report(WELL);
  }

  #report(health: DatabaseHealth): void {
    const { problem } = health;
    const isNews = problem !== this.health.problem;
    this.health = health;
    if (!isNews) return;
    if (problem) this.#log.error({ problem }, describeDatabase(health));
    else this.#log.info("The database works again.");
    for (const listener of this.listeners) listener();
  }
}
