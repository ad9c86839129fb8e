import { setTimeout as sleep } from "node:timers/promises";
import type { Platform } from "@orrery/testkit/platform";
import { GAMES } from "../../crowd/games.ts";
import type { Bench, Result } from "../bench.ts";
import { count } from "../report.ts";
import { cpuClock, microsecondsEach } from "../usage.ts";
import { startTables } from "./tables.ts";

const PLAYERS = 120;
const SHARED_SERVICES = ["identity", "lobby", "wallet"];

async function measureGame(bench: Bench, platform: Platform, game: string) {
  using tables = await startTables(platform.gatewayUrls[0], game, bench.scaled(PLAYERS));
  async function play(seconds: number) {
    const rest = (ms: number) => Promise.race([tables.failure, sleep(ms, undefined, { signal: bench.signal })]);
    const [before, startedAtMs] = [tables.tally(), performance.now()];
    await rest(seconds * 1000);
    while (tables.tally().moves === before.moves) await rest(100);
    const { moves, matches } = tables.tally();
    return { moves: moves - before.moves, matches: matches - before.matches, ms: performance.now() - startedAtMs };
  }

  bench.say(`warming up ${game}`);
  while (!tables.haveAllBegun()) await play(0);
  await play(bench.seconds / 2);
  return await bench.medianOfRuns(async () => {
    const cpuMs = await cpuClock(platform, ["gateway", ...SHARED_SERVICES, game]);
    const { moves, matches, ms } = await play(bench.seconds);
    const cpuMicroseconds = microsecondsEach(cpuMs(), moves);
    const { load: _, ...server } = cpuMicroseconds;
    const serverMicroseconds = Math.round(Object.values(server).reduce((sum, each) => sum + each, 0));
    return { movesPerSecond: Math.round((moves * 1000) / ms), matches, serverMicroseconds, cpuMicroseconds };
  });
}

/** The bots think on the same cores, so the server's CPU time for a move says more about it than the rate does. */
export async function measure(bench: Bench): Promise<Result> {
  const platform = await bench.platform({ services: [...SHARED_SERVICES, ...Object.keys(GAMES)] });
  const games = {};
  for (const game of Object.keys(GAMES)) games[game] = await measureGame(bench, platform, game);
  const rows = Object.entries(GAMES).map(([game, { title }]) => {
    const { movesPerSecond, serverMicroseconds } = games[game];
    const cost = serverMicroseconds > 0 ? `, at ${count(serverMicroseconds)} µs of server CPU` : "";
    return { measure: `${title}, moves a second`, figure: count(movesPerSecond) + cost };
  });
  return { figures: { games }, rows };
}
