import { EntryKind, type GetEarningsRequest, type GetEarningsResponse } from "@orrery/protocol/wallet/v1/wallet";
import { RefusalError } from "@orrery/runtime";
import { type Kysely, type RawBuilder, sql } from "kysely";
import { DAY_MS } from "../rules/allowance.ts";
import type { LedgerTables } from "./ledger.ts";

const DEFAULT_DAYS = 30;
const MAX_DAYS = 366;
const MAX_OFFSET_MINUTES = 14 * 60;
const CLOCK_MARGIN_MS = 6 * 3_600_000;

function total(kind: EntryKind): RawBuilder<number> {
  return sql<number>`coalesce(sum(coins) filter (where kind = ${kind}), 0)::float8`;
}

export async function sumEarnings(
  db: Kysely<LedgerTables>,
  playerId: string,
  { days, utcOffsetMinutes }: GetEarningsRequest,
): Promise<GetEarningsResponse> {
  if (days > MAX_DAYS) throw new RefusalError("invalid_days", `Earnings go back at most ${MAX_DAYS} days.`);
  if (Math.abs(utcOffsetMinutes) > MAX_OFFSET_MINUTES) {
    throw new RefusalError("invalid_offset", "A time zone is at most 14 hours from UTC.");
  }
  const count = days || DEFAULT_DAYS;
  const offsetMs = utcOffsetMinutes * 60_000;
  const firstDay = Math.floor((Date.now() + offsetMs) / DAY_MS) - count + 1;
  const fromMs = firstDay * DAY_MS - offsetMs;
  // Versions follow the clock, bar the replicas' disagreement, so the key's index spares reading the older entries.
  const lastOldVersion = db
    .selectFrom("entries")
    .select("version")
    .where("player_id", "=", playerId)
    .where("at_ms", "<", fromMs - CLOCK_MARGIN_MS)
    .orderBy("version", "desc")
    .limit(1);
  const rows = await db
    .selectFrom("entries")
    .select([
      sql<number>`((at_ms - ${fromMs}) / ${DAY_MS})::integer`.as("day"),
      total(EntryKind.EARN).as("earned"),
      total(EntryKind.BONUS).as("bonus"),
      total(EntryKind.SPEND).as("spent"),
    ])
    .where("player_id", "=", playerId)
    .where("version", ">", sql<number>`coalesce(${lastOldVersion}, 0)`)
    .where("at_ms", ">=", fromMs)
    .groupBy("day")
    .execute();
  const byDay = new Map(rows.map((row) => [row.day, row]));
  return {
    days: Array.from({ length: count }, (_, day) => {
      const { earned = 0, bonus = 0, spent = 0 } = byDay.get(day) ?? {};
      return { date: new Date((firstDay + day) * DAY_MS).toISOString().slice(0, 10), earned, bonus, spent };
    }),
  };
}
