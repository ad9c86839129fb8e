import { query } from "@orrery/local";
import { rounded } from "../../harness/statistics.ts";
import type { Bench } from "../bench.ts";
import { cpuClockOf, microsecondsEach } from "../usage.ts";
import { startChild } from "./child.ts";
import type { Load, Played } from "./load.ts";
import type { System } from "./systems.ts";

export interface Run {
  readonly movesPerSecond: number;
  readonly medianMs: number;
  readonly p99Ms: number;
  readonly cpuMicrosecondsPerMove: Record<string, number>;
}

const ROOMS = 200;
const LONGEST_WARM_UP_SECONDS = 10;

const WAL_FILES = 8;

/** A new PostgreSQL stops all commits for about 70 ms whenever it makes a log file. One in use recycles its old ones. */
async function fillWalPool(databaseUrl: string): Promise<void> {
  for (let file = 0; file < WAL_FILES; file++) {
    await query(databaseUrl, "select pg_logical_emit_message(false, '', ''), pg_switch_wal()");
  }
  await query(databaseUrl, "checkpoint");
}

/** One run, on new processes and a new database. Without a rate, it goes as fast as it can. */
export async function play(bench: Bench, system: System, movesPerSecond?: number): Promise<Run> {
  await using servers = await bench.servers();
  await fillWalPool(servers.databaseUrl);
  await using running = await system(bench, servers);
  const load: Load = {
    client: running.client.href,
    url: running.url,
    rooms: bench.scaled(ROOMS),
    warmUpMs: 1000 * Math.min(2 * bench.seconds, LONGEST_WARM_UP_SECONDS),
    timedMs: 1000 * bench.seconds,
    movesPerSecond,
  };
  await using generator = startChild(bench, new URL("load.ts", import.meta.url), [JSON.stringify(load)]);
  await generator.hear();
  const cpuMs = await cpuClockOf(servers, { load: [generator.pid], ...running.pids });
  const played = await generator.hear<Played>();
  const cpuMicrosecondsPerMove = microsecondsEach(cpuMs(), played.movesPerSecond * bench.seconds);
  if (running.storedMoves) {
    const [{ moves }] = await query(servers.databaseUrl, running.storedMoves);
    if (Number(moves) < played.seen) throw new Error(`Players saw ${played.seen} moves, and ${moves} were stored.`);
  }
  return {
    movesPerSecond: rounded(played.movesPerSecond),
    medianMs: rounded(played.medianMs, 1),
    p99Ms: rounded(played.p99Ms, 1),
    cpuMicrosecondsPerMove,
  };
}
