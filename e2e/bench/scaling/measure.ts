import { readFileSync } from "node:fs";
import { rounded } from "../../harness/statistics.ts";
import type { Bench, Result } from "../bench.ts";
import { prepareProject } from "../quayside/project.ts";
import { quaysideIn } from "../quayside/systems.ts";
import { play } from "../race/play.ts";
import type { System } from "../race/system.ts";
import { sumOf } from "../records.ts";
import { count, timesRow } from "../report.ts";
import { findHierarchy, Quota } from "./quotas.ts";

const REPLICAS = { one: 1, two: 2, four: 4 };
/** So small that four replicas, with the gateway, PostgreSQL and the load that they need, fit in two cores. */
const CORES_EACH = 0.1;
const ROOMS_EACH = 20;
const TARGET = 3.2;

export async function measure(bench: Bench): Promise<Result> {
  let quotas: Quota[];
  try {
    const hierarchy = findHierarchy(readFileSync("/proc/self/cgroup", "utf8"));
    quotas = Array.from({ length: REPLICAS.four }, () => bench.keep(new Quota(hierarchy)));
  } catch (error) {
    const figure = `Not measured, since no CPU quota can be set here: ${error.message}`;
    return { figures: { scaling: null }, rows: [{ measure: "Scaling out", figure }] };
  }
  const { race, orrery } = quaysideIn(await prepareProject(bench));

  const runs = await bench.inTurns(REPLICAS, async (replicas) => {
    const limitAllTo = (cores: number) => quotas.forEach((quota) => void quota.limitTo(cores));
    const confined: System = async (...args) => {
      const running = await orrery(replicas)(...args);
      running.pids.quayside.forEach((pid, at) => void quotas[at].add(pid));
      return running;
    };
    // Each replica warms up with a whole core to draw on, and on as many moves as one alone would.
    limitAllTo(1);
    const run = await play(bench, confined, {
      ...race,
      rooms: ROOMS_EACH * replicas,
      warmUpSeconds: (bench.seconds * replicas) / 2,
      whenWarm: () => limitAllTo(CORES_EACH),
    });
    return { ...run, coresInUse: rounded((sumOf(run.cpuMicrosecondsPerMove) * run.movesPerSecond) / 1e6, 2) };
  });

  const { one, two, four } = runs;
  const title = (replicas: string) => `Quayside, moves a second: ${replicas}`;
  return {
    figures: { scaling: { coresEach: CORES_EACH, ...runs } },
    rows: [
      { measure: title(`one replica, on ${CORES_EACH} of a core`), figure: count(one.movesPerSecond) },
      timesRow(title("two such replicas"), two.movesPerSecond, one.movesPerSecond),
      timesRow(title("four"), four.movesPerSecond, one.movesPerSecond, TARGET),
      { measure: "  Cores in use with four, load included", figure: String(four.coresInUse) },
    ],
  };
}
