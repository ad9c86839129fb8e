import type { Platform } from "@orrery/testkit/platform";
import { GAMES } from "../../crowd/games.ts";
import { rounded } from "../../harness/statistics.ts";
import type { Bench, Result, Row } from "../bench.ts";
import { useLightSockets } from "../light-sockets.ts";
import { eachOf } from "../records.ts";
import { count, shareRow } from "../report.ts";
import { playRound, type Round, rewardsPaid, SHARED_SERVICES } from "./round.ts";
import { seatTables, type Tables } from "./tables.ts";

const PLAYERS = 60;
/** A run's least work, for each of `--seconds`. */
const MOVES_PER_SECOND = 500;
const TARGETS = { cpu: 1 / 3, disk: 1 / 2 };
/** Only matches this large have a target for their disk. Their length is a matter of luck, so it is judged by the move. */
const LARGE_MATCH_BYTES = 250_000;

async function measureGame(bench: Bench, platforms: Record<string, Platform>, game: string) {
  const leastMoves = bench.scaled(MOVES_PER_SECOND * bench.seconds);
  using seated = new DisposableStack();
  const tables: Record<string, Tables> = {};
  for (const [name, platform] of Object.entries(platforms)) {
    bench.say(`warming up ${game} (${name})`);
    tables[name] = seated.use(await seatTables(platform.gatewayUrls[0], game, bench.scaled(PLAYERS)));
    await tables[name].playMatches((moves) => moves < leastMoves, true);
    await rewardsPaid(platform);
  }
  return await bench.inTurns(platforms, (platform, name) => playRound(platform, game, tables[name], leastMoves));
}

function rowsOf(title: string, { here, other }: Record<string, Round>): Row[] {
  const byProcess = Object.entries(here.cpuMicroseconds).map(([name, each]) => `${name} ${count(each)}`);
  const kilobytes = (round?: Round) => round && rounded(round.bytesPerMatch / 1000, 1);
  const diskTarget = other?.bytesPerMatch >= LARGE_MATCH_BYTES ? TARGETS.disk : undefined;
  return [
    { measure: `${title}, moves a second`, figure: `${count(here.movesPerSecond)}, in ${here.matches} matches` },
    shareRow("  Server CPU for a move", here.serverMicroseconds, other?.serverMicroseconds, "µs", TARGETS.cpu),
    { measure: "  By process, in µs", figure: byProcess.join(", ") },
    shareRow("  Disk for a match", kilobytes(here), kilobytes(other), "kB"),
    shareRow("  Disk for a move", here.bytesPerMove, other?.bytesPerMove, "bytes", diskTarget),
  ];
}

/** The bots think on the same cores, so the server's CPU time for a move says more about it than the rate does. */
export async function measure(bench: Bench): Promise<Result> {
  using _sockets = useLightSockets();
  const chosen = bench.gamesAmong(GAMES);
  const platforms: Record<string, Platform> = {};
  for (const checkout of bench.checkouts) {
    platforms[checkout.name] = await bench.platform({ services: [...SHARED_SERVICES, ...chosen] }, checkout);
  }
  const games: Record<string, Record<string, Round>> = {};
  for (const game of chosen) games[game] = await measureGame(bench, platforms, game);
  return {
    figures: {
      games: eachOf(games, ({ here }) => here),
      otherGames: platforms.other && eachOf(games, ({ other }) => other),
    },
    rows: chosen.flatMap((game) => rowsOf(GAMES[game].title, games[game])),
  };
}
