import { inspect } from "node:util";
import type { Store } from "@orrery/event-store";
import type { Logger } from "@orrery/process";
import type { FaultOutcome, RuleFault } from "@orrery/protocol/platform/v1/admin";
import type { BotFault } from "@orrery/rules";

const KEPT_MS = 30 * 24 * 60 * 60_000;
const MAX_LISTED = 20;
const MAX_TEXT_LENGTH = 1000;

export interface Fault {
  readonly stream: string;
  /** The deadline, or empty during a player's command. */
  readonly step: string;
  readonly error: unknown;
  readonly outcome: FaultOutcome;
}

/** Mistakes in a game's rules that no caller was there to be told of, kept for operators. */
export class Faults {
  readonly #db: Store;
  readonly #log: Logger;

  constructor(db: Store, log: Logger) {
    this.#db = db;
    this.#log = log;
  }

  /** Never rejects: the match has been dealt with, and the log has the cause. */
  async record({ stream, step, error, outcome }: Fault): Promise<void> {
    // Stored rules have classes of their own, so `instanceof` would miss theirs.
    const { seat = null, move } = Object(error) as Partial<BotFault>;
    this.#log.error({ err: error, stream, step, seat, outcome }, "a rule failed");
    const facts = {
      at_ms: Date.now(),
      seat,
      move: move === undefined ? "" : storable(inspect(move, { depth: 5, breakLength: Number.POSITIVE_INFINITY })),
      cause: storable(error instanceof Error ? error.message : String(error)),
      outcome,
    };
    await this.#db
      .insertInto("faults")
      .values({ stream, step, ...facts })
      .onConflict((conflict) => conflict.columns(["stream", "step"]).doUpdateSet(facts))
      .execute()
      .catch((err) => this.#log.error({ err, stream }, "a rule's failure could not be kept"));
  }

  async latest(): Promise<RuleFault[]> {
    const rows = await this.#db.selectFrom("faults").selectAll().orderBy("at_ms", "desc").limit(MAX_LISTED).execute();
    return rows.map(({ at_ms: atMs, seat, outcome, ...row }) => ({
      ...row,
      atMs,
      seat: seat ?? undefined,
      outcome: outcome as FaultOutcome,
    }));
  }

  async countSince(sinceMs: number): Promise<number> {
    const recent = this.#db.selectFrom("faults").where("at_ms", ">", sinceMs);
    return (await recent.select(this.#db.fn.countAll<number>().as("count")).executeTakeFirstOrThrow()).count;
  }

  async deleteOld(): Promise<void> {
    await this.#db
      .deleteFrom("faults")
      .where("at_ms", "<", Date.now() - KEPT_MS)
      .execute();
  }
}

/** PostgreSQL's text cannot hold a NUL. */
function storable(text: string): string {
  return text.slice(0, MAX_TEXT_LENGTH).replaceAll("\0", "");
}
