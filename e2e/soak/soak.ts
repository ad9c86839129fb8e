import { setTimeout as sleep } from "node:timers/promises";
import type { Crowd } from "../crowd/crowd.ts";
import { audit } from "./audit.ts";
import { describeFault, FAULTS, type Fault, leftOutOn, type Scene } from "./faults.ts";
import { type Sample, sampleMemory, summariseMemory } from "./memory.ts";
import { Neighbourhood } from "./neighbours.ts";
import { playResumes, type Recovery, summariseRecoveries } from "./recovery.ts";
import type { Stage } from "./stage.ts";
import { upgradeUnderPlay } from "./upgrade.ts";

export interface SoakOptions {
  readonly rounds: Iterable<readonly Fault[]>;
  /** Of untroubled play before each round, so that it finds moves under way. */
  readonly calmMs: number;
  readonly signal?: AbortSignal;
  say?(line: string): void;
}

export type Report = Awaited<ReturnType<typeof soak>>;

const SAMPLE_EVERY_MS = 5000;
const TELL_EVERY_MS = 1000;

/** Gives how long play took to resume, if the round was a replica's death and nothing else. */
async function strike(scene: Scene, round: readonly Fault[], signal?: AbortSignal) {
  const { stage, crowd } = scene;
  await stage.disk?.makeRoom();
  const startedAtMs = performance.now();
  const outcomes = await Promise.allSettled(
    round.map(async (fault) => {
      const mend = await FAULTS[fault.kind].begin(scene, fault);
      await sleep(fault.lastsMs, undefined, { signal });
      await mend?.();
    }),
  );
  for (const { status, reason } of outcomes) if (status === "rejected") throw reason;
  const [{ kind, service, replica }] = round;
  await playResumes(crowd.bots, service);
  const ms = Math.round(performance.now() - startedAtMs);
  await stage.platform.ready();
  const after = replica === undefined ? "both replicas died" : "one replica died";
  return round.length === 1 && service && kind.startsWith("kill") ? { after, service, ms } : undefined;
}

function countBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Record<string, number> {
  const groups = Map.groupBy(items, keyOf);
  return Object.fromEntries([...groups.keys()].toSorted().map((key) => [key, groups.get(key).length]));
}

/** Upgrades if need be, strikes round after round while the crowd plays, lets it finish, and checks every promise. */
export async function soak(stage: Stage, crowd: Crowd, { rounds, calmMs, signal, say }: SoakOptions) {
  using neighbourhood = new Neighbourhood(stage.platform.gatewayUrls);
  const scene: Scene = { stage, crowd, neighbourhood, unreceived: [] };
  const [faults, recoveries, samples]: [Fault[], Recovery[], Sample[]] = [[], [], []];
  const sample = () => sampleMemory(stage.platform).then((taken) => samples.push(...taken), say);
  const told = new Set<string>();
  function tellViolations(): void {
    const all = new Set([
      ...crowd.violations,
      ...stage.deaths.unexplained,
      ...crowd.bots.flatMap(({ leaks }) => leaks),
    ]);
    for (const violation of all.difference(told)) {
      told.add(violation);
      say?.(`VIOLATION ${violation}`);
    }
  }

  using _telling = setInterval(tellViolations, TELL_EVERY_MS);
  await crowd.seated;
  const upgrade = stage.release && (await upgradeUnderPlay(stage, crowd, { signal, say }));
  await sample();
  try {
    using _sampling = setInterval(sample, SAMPLE_EVERY_MS);
    for (const round of rounds) {
      await sleep(calmMs, undefined, { signal });
      faults.push(...round);
      say?.(`${round.map(describeFault).join(", ")} (${faults.length} faults, ${crowd.confirmed()} confirmed)`);
      const recovery = await strike(scene, round, signal);
      if (recovery) recoveries.push(recovery);
    }
  } catch (error) {
    signal?.throwIfAborted();
    crowd.violations.push(`Play did not resume: ${error.stack}`);
  }
  tellViolations();
  say?.("finishing the matches, then checking");
  const { findings, ...covered } = await audit(scene);
  const commands = crowd.bots.flatMap(({ confirmed }) => confirmed);
  return {
    confirmed: commands.length,
    unreceived: scene.unreceived.length,
    faults: faults.length,
    lost: findings.lost.length,
    duplicated: findings.duplicated.length,
    violations: findings.violations.length,
    findings,
    ...covered,
    upgrade,
    leftOut: leftOutOn(stage),
    refusedWrites: stage.refusedWrites(),
    restartsAfterRewinds: stage.deaths.afterRewinds,
    confirmedByMethod: countBy(commands, ({ service, method }) => `${service.name}.${method}`),
    faultsByKind: countBy(faults, ({ kind }) => kind),
    recoveries: summariseRecoveries(recoveries),
    memory: summariseMemory(samples),
  };
}
