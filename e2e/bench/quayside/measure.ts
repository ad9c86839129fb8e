import type { Bench, Result } from "../bench.ts";
import { installPeers } from "../race/install-peers.ts";
import { play } from "../race/play.ts";
import { raceRows } from "../race/rows.ts";
import { prepareProject } from "./project.ts";
import { quaysideIn } from "./systems.ts";

const TARGET = 1.5;
const DURABLE = ["colyseusPostgres", "boardgameioPostgres"];

export async function measure(bench: Bench): Promise<Result> {
  await installPeers(bench);
  const { race, orrery, peers } = quaysideIn(await prepareProject(bench));
  const runs = await bench.inTurns({ orrery: orrery(1), ...peers }, (system) => play(bench, system, race));
  const [best] = DURABLE.toSorted((one, other) => runs[other].movesPerSecond - runs[one].movesPerSecond);
  return { figures: { quayside: runs }, rows: raceRows("Quayside", runs, best, TARGET) };
}
