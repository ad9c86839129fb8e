import { type Kysely, type RawBuilder, sql } from "kysely";

/** Among a leaderboard's tables. Its rows come from the service's own log, so that a rebuild has them. */
export interface BannedTable {
  banned: { player_id: string };
}

export const bannedTable = { banned: { columns: `player_id text collate "C" primary key` } };

export async function recordBan<Tables>(db: Kysely<Tables>, playerId: string, isBanned: boolean): Promise<void> {
  const banned = sql.table("banned");
  await (isBanned
    ? sql`insert into ${banned} values (${playerId}) on conflict do nothing`
    : sql`delete from ${banned} where player_id = ${playerId}`
  ).execute(db);
}

/** For `readStandings`, as `without`. */
export const bannedIds: RawBuilder<unknown> = sql`select player_id from ${sql.table("banned")}`;
