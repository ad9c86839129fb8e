import { rounded } from "../../harness/statistics.ts";
import type { Bench, Result } from "../bench.ts";
import { fillWalPool } from "../disk.ts";
import { DUEL, RACE } from "../duel/systems.ts";
import { MANY_ADDRESSES, useLightSockets } from "../light-sockets.ts";
import { startChild } from "../race/child.ts";
import type { Load, Played } from "../race/load.ts";
import { eachOf } from "../records.ts";
import { count, ratioRow } from "../report.ts";
import { requireOpenFiles } from "../sockets/measure.ts";
import { cpuClock, serverShare } from "../usage.ts";
import { gatherCrowd } from "./crowd.ts";

const TOY = { name: "toy", entry: new URL("../../fixtures/toy.ts", import.meta.url) };
const PLAYERS = 10_000;
const ROOMS = 100;
const MOVES_PER_SECOND = 500;
/** In `--seconds`. By default that spans a renewal of every ticket. */
const TIMED_PERIODS = 3;

/** The same players are connected on both sides, so the difference is the queue's alone. */
export async function measure(bench: Bench): Promise<Result> {
  const players = bench.scaled(PLAYERS);
  requireOpenFiles(players);
  const platform = await bench.platform({ services: ["identity", "lobby"], extraServices: [DUEL, TOY] });
  await fillWalPool(platform.servers.databaseUrl);
  bench.keep(useLightSockets(MANY_ADDRESSES));
  const crowd = await gatherCrowd(bench, platform, players);

  async function play(seconds: number) {
    const load: Load = {
      client: new URL("../duel/orrery-client.ts", import.meta.url).href,
      url: platform.gatewayUrls[0],
      rooms: bench.scaled(ROOMS),
      warmUpMs: 500 * bench.seconds,
      timedMs: 1000 * seconds,
      movesPerSecond: bench.scaled(MOVES_PER_SECOND),
    };
    await using generator = startChild(bench, RACE.entry, [JSON.stringify(load)]);
    await generator.hear();
    const cpuMs = await cpuClock(platform, ["gateway", "identity", "lobby", DUEL.name]);
    const { medianMs, p99Ms } = await generator.hear<Played>();
    const used = cpuMs();
    const percentOfCore = (ms = 0) => rounded(ms / seconds / 10, 1);
    const cpuPercent = { servers: serverShare(used), lobby: used.lobby, postgres: used.postgres };
    return { medianMs: rounded(medianMs, 2), p99Ms: rounded(p99Ms, 1), cpuPercent: eachOf(cpuPercent, percentOfCore) };
  }

  await play(bench.seconds);
  const { idle, waiting } = await bench.inTurns({ idle: false, waiting: true }, async (isWaiting) => {
    await using _queue = isWaiting ? await crowd.wait(TOY.name) : undefined;
    return await play(TIMED_PERIODS * bench.seconds);
  });
  const beside = `while ${count(players)} players wait in the queue`;
  return {
    figures: { queue: { players, idle, waiting } },
    rows: [
      ratioRow(`Move to the rival's screen ${beside}, median`, waiting.medianMs, idle.medianMs, "ms"),
      { measure: "The same, p99", figure: `${waiting.p99Ms} ms against ${idle.p99Ms}` },
      {
        measure: "The servers' CPU meanwhile",
        figure: `${waiting.cpuPercent.servers}% of a core against ${idle.cpuPercent.servers}%`,
      },
    ],
  };
}
