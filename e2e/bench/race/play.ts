import { query } from "@orrery/local";
import { rounded } from "../../harness/statistics.ts";
import type { Bench } from "../bench.ts";
import { fillWalPool } from "../disk.ts";
import { cpuClockOf, microsecondsEach, serverShare } from "../usage.ts";
import { startChild } from "./child.ts";
import type { Load, Played } from "./load.ts";
import type { System } from "./system.ts";

export interface Race {
  /** The load generator. */
  readonly entry: URL;
  readonly env?: NodeJS.ProcessEnv;
  /** At the full size. */
  readonly rooms: number;
  /** Without it, play goes as fast as it can. */
  readonly movesPerSecond?: number;
  readonly warmUpSeconds?: number;
  whenWarm?(): void;
}

export interface Run {
  readonly movesPerSecond: number;
  readonly medianMs: number;
  readonly p99Ms: number;
  readonly serverMicroseconds: number;
  readonly cpuMicrosecondsPerMove: Record<string, number>;
}

const LONGEST_WARM_UP_SECONDS = 10;

/** One run, on new processes and a new database. */
export async function play(bench: Bench, system: System, race: Race): Promise<Run> {
  await using servers = await bench.servers();
  await fillWalPool(servers.databaseUrl);
  await using running = await system(bench, servers);
  const load: Load = {
    client: running.client.href,
    url: running.url,
    rooms: bench.scaled(race.rooms),
    warmUpMs: 1000 * (race.warmUpSeconds ?? Math.min(2 * bench.seconds, LONGEST_WARM_UP_SECONDS)),
    timedMs: 1000 * bench.seconds,
    movesPerSecond: race.movesPerSecond,
  };
  await using generator = startChild(bench, race.entry, [JSON.stringify(load)], race.env);
  await generator.hear();
  race.whenWarm?.();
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
    serverMicroseconds: rounded(serverShare(cpuMicrosecondsPerMove)),
    cpuMicrosecondsPerMove,
  };
}
