// What the load generators share. Each is one process, the same for every system, which `play` starts.
import { setTimeout as sleep } from "node:timers/promises";
import { percentile } from "../../harness/statistics.ts";
import { useLightSockets } from "../light-sockets.ts";

export interface Load {
  /** The module that exports the system's `openRoom`. */
  readonly client: string;
  readonly url: string;
  readonly rooms: number;
  readonly warmUpMs: number;
  readonly timedMs: number;
  /** Left out, each player moves as soon as they may. */
  readonly movesPerSecond?: number;
}

export interface Played {
  readonly movesPerSecond: number;
  /** Every move that was seen, in the warm-up too. */
  readonly seen: number;
  readonly medianMs: number;
  readonly p99Ms: number;
}

const OPENING_AT_ONCE = 10;

export async function beginLoad() {
  process.on("disconnect", () => process.exit(1));
  useLightSockets();
  const load: Load = JSON.parse(process.argv[2]);
  const { openRoom } = await import(load.client);
  const delaysMs: number[] = [];

  return {
    load,
    openRoom,
    countMove: (delayMs: number) => void delaysMs.push(delayMs),

    async openTables<Table extends { ready: Promise<void> }>(open: () => Table): Promise<Table[]> {
      const tables: Table[] = [];
      while (tables.length < load.rooms) {
        tables.push(...Array.from({ length: Math.min(OPENING_AT_ONCE, load.rooms - tables.length) }, open));
        await Promise.all(tables.map(({ ready }) => ready));
      }
      return tables;
    },

    /** Tells the parent when the timed part begins, and then what it saw. */
    async report(): Promise<void> {
      await sleep(load.warmUpMs);
      process.send?.("timing");
      const [before, startedAtMs] = [delaysMs.length, performance.now()];
      await sleep(load.timedMs);
      const timed = delaysMs.slice(before);
      const played: Played = {
        movesPerSecond: (1000 * timed.length) / (performance.now() - startedAtMs),
        seen: delaysMs.length,
        medianMs: percentile(timed, 0.5) ?? 0,
        p99Ms: percentile(timed, 0.99) ?? 0,
      };
      process.send?.(played);
    },
  };
}
