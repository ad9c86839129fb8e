import { setTimeout as sleep } from "node:timers/promises";
import { query } from "@orrery/local";
import type { Platform } from "@orrery/testkit/platform";
import type { Bot } from "../crowd/bot.ts";
import type { startCrowd } from "../crowd/crowd.ts";
import { describeFault, FAULTS, type Fault } from "./faults.ts";
import { compareWithLogs, tracesInLogs } from "./logs.ts";
import { type Sample, sampleMemory, summariseMemory } from "./memory.ts";
import { playResumes, type Recovery, summariseRecoveries } from "./recovery.ts";
import { SERVICES, type Stage } from "./stage.ts";

export interface SoakOptions {
  readonly rounds: Iterable<readonly Fault[]>;
  /** Of untroubled play before each round, so that it finds moves under way. */
  readonly calmMs: number;
  readonly signal?: AbortSignal;
  say?(line: string): void;
}

export type Report = Awaited<ReturnType<typeof soak>>;

const SAMPLE_EVERY_MS = 5000;

/** Gives how long play took to resume, if the round was a death and nothing else. */
async function strike(stage: Stage, bots: Bot[], round: readonly Fault[], signal?: AbortSignal) {
  const startedAtMs = performance.now();
  await Promise.all(
    round.map(async (fault) => {
      const mend = await FAULTS[fault.kind].begin(stage, fault);
      await sleep(fault.lastsMs, undefined, { signal });
      await mend();
    }),
  );
  const [{ kind, service, replica }] = round;
  await playResumes(bots, service);
  const ms = Math.round(performance.now() - startedAtMs);
  await stage.platform.ready();
  const after = replica === undefined ? "both replicas died" : "one replica died";
  return round.length === 1 && kind.startsWith("kill") ? { after, service, ms } : undefined;
}

/** `orrery verify` builds every read model again and compares it with the live one, and waits for the bus. */
export async function disagreements(platform: Platform): Promise<string[]> {
  const { stdout, stderr } = await platform.orrery("verify", "--json");
  if (!stdout) return [`orrery verify failed: ${stderr}`];
  const { checks } = JSON.parse(stdout);
  return checks.flatMap(({ service, name, problems }) => problems.map((problem) => `${service}, ${name}: ${problem}`));
}

async function countEvents({ servers }: Platform): Promise<number> {
  const heads = SERVICES.filter((name) => name !== "gateway").map((name) => `(select position from ${name}.head)`);
  const [{ events }] = await query(servers.databaseUrl, `select (${heads.join(" + ")})::float8 as events`);
  return events;
}

async function audit({ platform, crashes }: Stage, crowd: ReturnType<typeof startCrowd>) {
  let verified: string[] | undefined;
  const { lost, violations, matches } = await crowd.finish(async () => {
    verified ??= await disagreements(platform);
    return countEvents(platform);
  });
  const inLogs = compareWithLogs(crowd.bots, await tracesInLogs(platform.servers.databaseUrl, SERVICES));
  const findings = {
    lost: [...inLogs.lost, ...lost],
    duplicated: inLogs.duplicated,
    violations: [...violations, ...inLogs.unended, ...verified, ...crashes],
  };
  return { findings, matches };
}

function countBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Record<string, number> {
  const groups = Map.groupBy(items, keyOf);
  return Object.fromEntries([...groups.keys()].toSorted().map((key) => [key, groups.get(key).length]));
}

/** Strikes round after round while the crowd plays, lets it finish, and checks every promise. */
export async function soak(stage: Stage, crowd: ReturnType<typeof startCrowd>, options: SoakOptions) {
  const { rounds, calmMs, signal, say } = options;
  const [faults, recoveries, samples]: [Fault[], Recovery[], Sample[]] = [[], [], []];
  const sample = () => sampleMemory(stage.platform).then((taken) => samples.push(...taken), say);
  await sample();
  {
    using _sampling = setInterval(sample, SAMPLE_EVERY_MS);
    try {
      for (const round of rounds) {
        await sleep(calmMs, undefined, { signal });
        say?.(`${round.map(describeFault).join(", ")} (${crowd.confirmed()} confirmed)`);
        faults.push(...round);
        const recovery = await strike(stage, crowd.bots, round, signal);
        if (recovery) recoveries.push(recovery);
      }
    } catch (error) {
      signal?.throwIfAborted();
      crowd.violations.push(`Play did not resume: ${error.message}`);
    }
  }
  say?.("finishing the matches, then checking");
  const { findings, matches } = await audit(stage, crowd);
  const commands = crowd.bots.flatMap(({ confirmed }) => confirmed);
  return {
    confirmed: commands.length,
    faults: faults.length,
    lost: findings.lost.length,
    duplicated: findings.duplicated.length,
    violations: findings.violations.length,
    findings,
    matches,
    rewards: crowd.bots.reduce((count, { promised }) => count + promised.size, 0),
    confirmedByMethod: countBy(commands, ({ service, method }) => `${service.name}.${method}`),
    faultsByKind: countBy(faults, ({ kind }) => kind),
    recoveries: summariseRecoveries(recoveries),
    memory: summariseMemory(samples),
  };
}
