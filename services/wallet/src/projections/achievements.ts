import { type Achievement, EntryKind } from "@orrery/protocol/wallet/v1/wallet";
import { type Kysely, sql } from "kysely";
import { CORRECTION_REASON } from "../rules/account.ts";
import { FESTIVAL_REASON } from "../rules/festival.ts";
import type { LedgerTables } from "./ledger.ts";

/** Far more than every game's together. */
const MAX_ACHIEVEMENTS = 1000;

/** Every BONUS is one, but for those that the wallet itself gives. */
export function achievementsOf(db: Kysely<LedgerTables>, playerId: string): Promise<Achievement[]> {
  return db
    .selectFrom("entries")
    .select([
      "reason",
      sql<number>`count(*)`.as("times"),
      sql<number>`sum(coins)::float8`.as("coins"),
      sql<number>`min(at_ms)`.as("firstAtMs"),
    ])
    .where("player_id", "=", playerId)
    .where("kind", "=", EntryKind.BONUS)
    .where("reason", "not in", [FESTIVAL_REASON, CORRECTION_REASON])
    .groupBy("reason")
    .orderBy(sql`min(version)`, "desc")
    .limit(MAX_ACHIEVEMENTS)
    .execute();
}
