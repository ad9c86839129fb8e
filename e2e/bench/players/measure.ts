import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { GAMES } from "../../crowd/games.ts";
import { rounded } from "../../harness/statistics.ts";
import type { Bench, Result, Row } from "../bench.ts";
import type { Checkout } from "../checkouts.ts";
import { fillWalPool } from "../disk.ts";
import { rewardsPaid, SHARED_SERVICES } from "../games/round.ts";
import { seatTables } from "../games/tables.ts";
import { MANY_ADDRESSES, useLightSockets } from "../light-sockets.ts";
import { count, timesRow } from "../report.ts";
import { THINK_MS } from "./person.ts";
import { climb, LONGEST_P99_MS } from "./ramp.ts";
import { watchStep } from "./step.ts";
import { Town } from "./town.ts";

const PLAYERS = { first: 144, most: 20_000 };
const WARM_UP = { players: 12, moves: 1500 };
const TARGET = 3;

async function fillUp(bench: Bench, checkout: Checkout) {
  const games = bench.gamesAmong(GAMES);
  const services = [...SHARED_SERVICES, ...games];
  await using platform = await bench.platform({ services }, checkout);
  await fillWalPool(platform.servers.databaseUrl);
  const [url] = platform.gatewayUrls;
  bench.say(`warming up (${checkout.name})`);
  for (const game of games) {
    using tables = await seatTables(url, game, bench.scaled(WARM_UP.players));
    await tables.playMatches((moves) => moves < bench.scaled(WARM_UP.moves), true);
  }
  await rewardsPaid(platform);

  await using town = new Town(url, games);
  const { good, bad } = await climb({
    first: bench.scaled(PLAYERS.first),
    most: bench.scaled(PLAYERS.most),
    cores: availableParallelism(),
    async growTo(players) {
      await town.growTo(players, THINK_MS.most);
      await sleep(THINK_MS.least, undefined, { signal: bench.signal });
    },
    async watch() {
      const step = await watchStep(bench, platform, ["gateway", ...services], town);
      bench.say(`${checkout.name}: ${JSON.stringify(step)}`);
      return step;
    },
  });
  const [first = bad, last = bad] = [good[0], good.at(-1)];
  const bytesPerPlayer = rounded((last.serverBytes - first.serverBytes) / (last.players - first.players || 1));
  return { players: good.at(-1)?.players ?? 0, tooManyPlayers: bad?.players ?? 0, bytesPerPlayer, first, last };
}

function costRows({ last, bytesPerPlayer }: Awaited<ReturnType<typeof fillUp>>): Row[] {
  const { players, serverCores, cores } = last;
  return Object.entries({
    [`With ${count(players)}`]: `${count(last.movesPerSecond)} moves a second, median ${last.medianMs} ms, p99 ${last.p99Ms} ms`,
    "Chat, rooms and starts": `${count(last.otherCommandsPerSecond)} a second, p99 ${last.otherCommandsP99Ms} ms`,
    Cores: `${serverCores} for the servers, or ${rounded((1000 * serverCores) / players, 2)} for 1,000 players; ${cores.load} for the load`,
    "The servers' memory": `${count(last.serverBytes / 1e6)} MB, and ${count(bytesPerPlayer / 1000)} kB for each further player`,
    "Disk for a player's hour": `${count(last.diskBytesPerPlayerHour / 1000)} kB`,
  }).map(([measure, figure]) => ({ measure: `  ${measure}`, figure }));
}

export async function measure(bench: Bench): Promise<Result> {
  using _sockets = useLightSockets(MANY_ADDRESSES);
  const checkouts = Object.fromEntries(bench.checkouts.map((checkout) => [checkout.name, checkout]));
  const { here, other } = await bench.inTurns(checkouts, (checkout) => fillUp(bench, checkout));
  const title = `Players at a human pace, with a p99 within ${LONGEST_P99_MS} ms`;
  return {
    figures: { players: here, otherPlayers: other },
    rows: [timesRow(title, here.players, other?.players, TARGET), ...costRows(here)],
  };
}
