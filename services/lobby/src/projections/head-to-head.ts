import type { FriendRecord } from "@orrery/protocol/lobby/v1/friends";
import { Verdict } from "@orrery/protocol/lobby/v1/records";
import { type Kysely, sql } from "kysely";
import type { ResultTables } from "./results.ts";

type Db = Kysely<ResultTables>;

export async function havePlayed(db: Db, playerId: string, otherId: string): Promise<boolean> {
  const { rows } = await sql`
    select from ${sql.table("results")} where player_id = ${playerId} and ${otherId} = any (other_player_ids) limit 1
  `.execute(db);
  return rows.length > 0;
}

export async function recordsAgainst(db: Db, playerId: string, otherIds: readonly string[]): Promise<FriendRecord[]> {
  const { rows } = await sql<FriendRecord>`
    select theirs.player_id as "playerId", own.game, count(*) as matches,
      count(*) filter (where own.verdict = ${Verdict.WON} and theirs.verdict <> ${Verdict.WON}) as wins,
      count(*) filter (where own.verdict <> ${Verdict.WON} and theirs.verdict = ${Verdict.WON}) as losses
    from ${sql.table("results")} own
    join ${sql.table("results")} theirs on theirs.position = own.position and theirs.player_id = any (own.other_player_ids)
    where own.player_id = ${playerId} and own.finished and theirs.player_id = any (${otherIds})
    group by 1, 2 order by 1, 2`.execute(db);
  return rows;
}
