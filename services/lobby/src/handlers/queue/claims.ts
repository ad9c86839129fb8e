import { type Kysely, type SqlBool, sql } from "kysely";
import { MAX_TICKETS_PER_ROUND } from "../../rules/queue/limits.ts";
import type { Table } from "../../rules/queue/matching.ts";
import type { Waiting } from "../../rules/queue/parties.ts";
import type { Tables } from "../tables.ts";
import { inOrder, isClaimed, isThere, type TicketRow } from "./table.ts";

type Db = Kysely<Tables>;
type Held = Waiting & { readonly ticketId: string };

/** Parties that lack someone are left out, or they could fill every round. */
export function readWaiting(db: Db, game: string, nowMs: number): Promise<Held[]> {
  return db
    .selectFrom("tickets as own")
    .select(["player_id as playerId", "ticket_id as ticketId", "party_ids as partyIds", "rating"])
    .select(["is_lasting as isLasting", "accepts_bots as acceptsBots", "since_ms as sinceMs"])
    .where("game", "=", game)
    .where(isThere(nowMs))
    .where(
      sql<SqlBool>`(cardinality(party_ids) = 1 or cardinality(party_ids) = (
        select count(*) from tickets
        where player_id = any (own.party_ids) and party_ids = own.party_ids and game = own.game and ${isThere(nowMs)}
      ))`,
    )
    .orderBy("since_ms")
    .limit(MAX_TICKETS_PER_ROUND)
    .execute();
}

/** Gives a table its room only if all its tickets are still as they were read, so no ticket is ever claimed twice. */
export async function claim(
  db: Db,
  tables: readonly (Table & { readonly roomId: string })[],
  waiting: readonly Held[],
): Promise<void> {
  const ticketIds = new Map(waiting.map(({ playerId, ticketId }) => [playerId, ticketId]));
  const seats = tables.flatMap(({ roomId, playerIds, bots }) =>
    playerIds.map((id) => ({ id, ticket: ticketIds.get(id), room: roomId, people: playerIds.length, robots: bots })),
  );
  const nowMs = Date.now();
  await sql`
    with free as materialized (
      select seat.* from json_to_recordset(${JSON.stringify(seats)})
        as seat (id text, ticket text, room text, people integer, robots integer)
      join tickets on player_id = seat.id and ticket_id = seat.ticket
      where ${isThere(nowMs)} for update of tickets skip locked
    ), counted as (select *, count(*) over (partition by room) as locked from free)
    update tickets set room_id = room, bots = robots, claimed_at_ms = ${nowMs}
    from counted where player_id = counted.id and locked = people`.execute(db);
}

/** By room. They are any replica's, since one that died leaves its own unfinished. */
export async function readClaims(db: Db): Promise<Map<string, TicketRow[]>> {
  return Map.groupBy(await db.selectFrom("tickets").selectAll().where(isClaimed).execute(), (row) => row.room_id);
}

/** With no code the room never opened, and its tickets wait again. */
export async function settle(db: Db, roomId: string, code: string): Promise<void> {
  await db
    .updateTable("tickets")
    .set(code ? { code } : { room_id: "" })
    .where(inOrder(sql`${isClaimed} and room_id = ${roomId}`))
    .execute();
}
