import { setTimeout as sleep } from "node:timers/promises";
import { query } from "@orrery/local";
import type { Platform } from "@orrery/testkit/platform";
import { rounded } from "../../harness/statistics.ts";
import { diskMeter } from "../disk.ts";
import { eachOf, sumOf } from "../records.ts";
import { cpuClock, microsecondsEach, serverShare } from "../usage.ts";
import type { Tables } from "./tables.ts";

export const SHARED_SERVICES = ["identity", "lobby", "wallet"];
const QUIET_MS = 500;

/** Rewards reach the wallet after their match has ended. */
export async function rewardsPaid({ servers }: Platform): Promise<void> {
  const paid = async () => (await query(servers.databaseUrl, "select max(position) from wallet.events"))[0].max;
  for (let [before, now] = [undefined, await paid()]; now !== before; [before, now] = [now, await paid()]) {
    await sleep(QUIET_MS);
  }
}

export type Round = Awaited<ReturnType<typeof playRound>>;

/** Whole matches, from rest to rest. The work is set by a number of moves, so that a slow server is given no less. */
export async function playRound(platform: Platform, game: string, tables: Tables, leastMoves: number) {
  const disk = await diskMeter(platform.servers);
  const cpuMs = await cpuClock(platform, ["gateway", ...SHARED_SERVICES, game]);
  const startedAtMs = performance.now();
  const { moves, matches } = await tables.playMatches((made) => made < leastMoves);
  const seconds = (performance.now() - startedAtMs) / 1000;
  await rewardsPaid(platform);
  const cpuMicroseconds = microsecondsEach(cpuMs(), moves);
  const grown = await disk();
  return {
    moves,
    matches,
    movesPerSecond: rounded(moves / seconds),
    serverMicroseconds: rounded(serverShare(cpuMicroseconds)),
    cpuMicroseconds,
    bytesPerMove: rounded(sumOf(grown) / moves),
    bytesPerMatch: rounded(sumOf(grown) / matches),
    bytesPerMatchByTable: eachOf(grown, (bytes) => rounded(bytes / matches)),
  };
}
