import { medians, rounded } from "../../harness/statistics.ts";
import type { Bench, Result, Row } from "../bench.ts";
import { count } from "../report.ts";
import { installPeers } from "./install-peers.ts";
import { play, type Run } from "./play.ts";
import { orrery, PEERS } from "./systems.ts";

const LONGEST_P99_MS = 25;
const RIVALS = {
  colyseusPostgres: { title: "Colyseus, one insert a move", times: 2 },
  colyseusMemory: { title: "Colyseus in memory", times: 0.6 },
  boardgameioPostgres: { title: "boardgame.io on PostgreSQL", times: 20 },
};

function eachOf<From, To>(table: Record<string, From>, change: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(table).map(([name, value]) => [name, change(value)]));
}

export async function measure(bench: Bench): Promise<Result> {
  await installPeers(bench);
  // The systems take turns, so that a slow minute of the machine's does not fall on one of them alone.
  const rounds: Record<string, Run>[] = [];
  for (let number = 1; number <= bench.runs; number++) {
    const round: Record<string, Run> = {};
    for (const [name, system] of Object.entries({ orrery: orrery(1), ...PEERS, twoReplicas: orrery(2) })) {
      round[name] = await play(bench, system);
      bench.say(`${name}, run ${number} of ${bench.runs}: ${JSON.stringify(round[name])}`);
    }
    rounds.push(round);
  }
  const { twoReplicas, ...systems } = medians(rounds);
  const peak = systems.orrery.movesPerSecond;
  const halfPeak = await bench.medianOfRuns(() => play(bench, orrery(1), peak / 2));

  const against = Object.entries(RIVALS).map(([name, { title, times }]): Row => {
    const rate = systems[name].movesPerSecond;
    const figure = `${count(rate)}; Orrery is ${rounded(peak / rate, 2)}×`;
    return { measure: `Moves a second: ${title}`, figure, target: `${times}×`, isMet: peak >= times * rate };
  });
  return {
    figures: {
      movesPerSecond: eachOf(systems, ({ movesPerSecond }) => movesPerSecond),
      cpuMicrosecondsPerMove: eachOf(systems, ({ cpuMicrosecondsPerMove }) => cpuMicrosecondsPerMove),
      halfPeak,
      twoReplicas,
    },
    rows: [
      { measure: "Moves a second: Orrery", figure: count(peak) },
      ...against,
      {
        measure: "Move to the rival's screen at half that rate, p99",
        figure: `${halfPeak.p99Ms} ms (median ${halfPeak.medianMs} ms)`,
        target: `under ${LONGEST_P99_MS} ms`,
        isMet: halfPeak.p99Ms < LONGEST_P99_MS,
      },
      {
        measure: "Moves a second with a second replica",
        figure: `${count(twoReplicas.movesPerSecond)}; ${rounded(twoReplicas.movesPerSecond / peak, 2)}× of one`,
      },
    ],
  };
}
