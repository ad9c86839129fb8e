// The load generator: one process, the same for every system. It tells its parent when the timed part begins.
import { setTimeout as sleep } from "node:timers/promises";
import { percentile } from "../../harness/statistics.ts";
import { useLightSockets } from "../light-sockets.ts";
import type { OpenRoom } from "./board.ts";
import { Table } from "./table.ts";

export interface Load {
  /** The module that exports the system's `openRoom`. */
  readonly client: string;
  readonly url: string;
  readonly rooms: number;
  readonly warmUpMs: number;
  readonly timedMs: number;
  /** Left out, each player moves on seeing the rival's move. */
  readonly movesPerSecond?: number;
}

export interface Played {
  readonly movesPerSecond: number;
  /** Every move that a rival saw, in the warm-up too. */
  readonly seen: number;
  readonly medianMs: number;
  readonly p99Ms: number;
}

const OPENING_AT_ONCE = 10;

useLightSockets();
const load: Load = JSON.parse(process.argv[2]);
const { openRoom }: { openRoom: OpenRoom } = await import(load.client);
const periodMs = load.movesPerSecond ? (1000 * load.rooms) / load.movesPerSecond : 0;
/** When each table's move was due. A move held up by the one before it is charged for that wait. */
const dueAtMs = new Map<Table, number>();
let delaysMs: number[] = [];

function onSeen(table: Table): void {
  const [nowMs, wasDueAtMs] = [performance.now(), dueAtMs.get(table) as number];
  delaysMs.push(nowMs - wasDueAtMs);
  dueAtMs.set(table, periodMs ? wasDueAtMs + periodMs : nowMs);
  if (wasDueAtMs + periodMs <= nowMs) table.move();
}

function moveWhereDue(): void {
  const nowMs = performance.now();
  for (const [table, atMs] of dueAtMs) if (atMs <= nowMs && !table.isWaiting) table.move();
}

process.on("disconnect", () => process.exit(1));
const tables: Table[] = [];
while (tables.length < load.rooms) {
  const length = Math.min(OPENING_AT_ONCE, load.rooms - tables.length);
  tables.push(...Array.from({ length }, () => new Table(openRoom, load.url, onSeen)));
  await Promise.all(tables.map(({ ready }) => ready));
}
for (const [at, table] of tables.entries()) dueAtMs.set(table, performance.now() + (periodMs * at) / load.rooms);
moveWhereDue();
if (periodMs) setInterval(moveWhereDue, 1);

await sleep(load.warmUpMs);
process.send?.("timing");
delaysMs = [];
const startedAtMs = performance.now();
await sleep(load.timedMs);
const seconds = (performance.now() - startedAtMs) / 1000;
const played: Played = {
  movesPerSecond: delaysMs.length / seconds,
  seen: tables.reduce((sum, { turn }) => sum + turn, 0),
  medianMs: percentile(delaysMs, 0.5),
  p99Ms: percentile(delaysMs, 0.99),
};
process.send?.(played);
