import type { Bench, Result } from "../bench.ts";
import { installPeers } from "../race/install-peers.ts";
import { play } from "../race/play.ts";
import { raceRows } from "../race/rows.ts";
import { eachOf } from "../records.ts";
import { orrery, PEERS, RACE } from "./systems.ts";

const TARGET = 1.3;

export async function measure(bench: Bench): Promise<Result> {
  await installPeers(bench);
  const systems = await bench.inTurns({ orrery, ...PEERS }, (system) => play(bench, system, RACE));
  const movesPerSecond = systems.orrery.movesPerSecond / 2;
  const halfPeak = await bench.medianOfRuns(() => play(bench, orrery, { ...RACE, movesPerSecond }));
  return {
    figures: {
      movesPerSecond: eachOf(systems, (run) => run.movesPerSecond),
      cpuMicrosecondsPerMove: eachOf(systems, (run) => run.cpuMicrosecondsPerMove),
      halfPeak,
    },
    rows: [
      ...raceRows("The duel", systems, "colyseusPostgres", TARGET),
      {
        measure: "Move to the rival's screen at half of Orrery's rate, p99",
        figure: `${halfPeak.p99Ms} ms (median ${halfPeak.medianMs} ms)`,
      },
    ],
  };
}
