import { beginLoad } from "../race/load.ts";
import { Table } from "./table.ts";

const { load, openRoom, countMove, openTables, report } = await beginLoad();
const periodMs = load.movesPerSecond ? (1000 * load.rooms) / load.movesPerSecond : 0;
/** When each table's move was due. A move held up by the one before it is charged for that wait. */
const dueAtMs = new Map<Table, number>();

function onSeen(table: Table): void {
  const [nowMs, wasDueAtMs] = [performance.now(), dueAtMs.get(table) as number];
  countMove(nowMs - wasDueAtMs);
  dueAtMs.set(table, periodMs ? wasDueAtMs + periodMs : nowMs);
  if (wasDueAtMs + periodMs <= nowMs) table.move();
}

function moveWhereDue(): void {
  const nowMs = performance.now();
  for (const [table, atMs] of dueAtMs) if (atMs <= nowMs && !table.isWaiting) table.move();
}

const tables = await openTables(() => new Table(openRoom, load.url, onSeen));
for (const [at, table] of tables.entries()) dueAtMs.set(table, performance.now() + (periodMs * at) / load.rooms);
moveWhereDue();
if (periodMs) setInterval(moveWhereDue, 1);
await report();
