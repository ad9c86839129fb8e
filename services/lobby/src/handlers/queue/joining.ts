import type { JoinQueueRequest } from "@orrery/protocol/lobby/v1/queue";
import type { GameRegistered } from "@orrery/protocol/platform/v1/rooms";
import { type Call, type ReadModel, RefusalError } from "@orrery/runtime";
import { type Kysely, type SqlBool, sql } from "kysely";
import type { ResultTables } from "../../projections/results.ts";
import { MAX_WAITING_PER_GAME } from "../../rules/queue/limits.ts";
import { memberOf } from "../../rules/state.ts";
import { ratingIn } from "../ratings.ts";
import { PLAYER_ID } from "../relations.ts";
import type { Rooms, Tables } from "../tables.ts";
import type { MatchmakerParts } from "./matchmaker.ts";
import { callParty, quitParties } from "./party-invitations.ts";
import { isWaiting, type TicketRow } from "./table.ts";

export interface QueueParts extends MatchmakerParts {
  readonly rooms: Rooms;
  readonly results: ReadModel<ResultTables>;
}

const stillPlaying = (): RefusalError =>
  new RefusalError("still_playing", "You have a seat in a match that the queue found. Finish it or leave it first.");

/** Resolves with the parties that have changed: the one that they left, and the one that they joined. */
export async function joinQueue(
  parts: QueueParts,
  { game: name, withPlayerIds }: JoinQueueRequest,
  call: Call<object>,
): Promise<Pick<TicketRow, "party_ids">[]> {
  const { service, access, results } = parts;
  const { playerId } = call;
  const game = await access.gameNamed(name);
  const party_ids = await checkedParty(parts, game, playerId, withPlayerIds);
  await access.checkMayStart(playerId);
  const last = await service.db.selectFrom("tickets").selectAll().where("player_id", "=", playerId).executeTakeFirst();
  if (last?.room_id) await leaveLastRoom(parts, last, call);
  const rating = await results.read((db) => ratingIn(db, name, playerId));

  const ticket = { player_id: playerId, ticket_id: call.newId(), game: name, party_ids, rating };
  await service.once(call, async (db) => {
    await putTicket(db, { ...ticket, is_lasting: call.hasPassword }, last?.room_id ?? "");
    return {};
  });
  if (last && last.party_ids.length > 1) await quitParties(parts, playerId, ticket);
  if (party_ids.length > 1) await callParty(parts, playerId, ticket);
  return [ticket, ...(last ? [last] : [])];
}

async function checkedParty(
  { relations, switches }: QueueParts,
  { maxSeats }: GameRegistered,
  playerId: string,
  withPlayerIds: readonly string[],
): Promise<string[]> {
  const partyIds = [...new Set([playerId, ...withPlayerIds])].sort();
  if (partyIds.length > maxSeats) throw new RefusalError("party_too_large", `This game seats at most ${maxSeats}.`);
  if (partyIds.length === 1) {
    if (switches.publicRooms) return partyIds;
    throw new RefusalError("public_rooms_off", "This server does not seat strangers together.");
  }
  // It would never be seated, and its waiting with everyone there would tell of the block.
  if ((await relations.idsOf(playerId, ["blocked"])).some((id) => partyIds.includes(id)))
    throw new RefusalError("player_blocked", "You have blocked a player of this party.");
  const friendIds = await relations.friendIdsOf(playerId);
  if (partyIds.every((id) => PLAYER_ID.test(id)) && partyIds.some((id) => friendIds.includes(id))) return partyIds;
  throw new RefusalError("not_friends", "A party must have a friend of yours in it.");
}

/** Otherwise each match would leave one more room on their home screen. */
async function leaveLastRoom({ rooms, access }: QueueParts, last: TicketRow, call: Call<object>): Promise<void> {
  if (!last.code) throw stillPlaying();
  const room = await rooms.read(last.room_id);
  const member = memberOf(room, call.playerId);
  if (member?.seated && !room.hostId) throw stillPlaying();
  if (member && !room.match) await access.leave(call.step("last room"), room.roomId, call.playerId);
}

type NewTicket = Pick<TicketRow, "player_id" | "ticket_id" | "game" | "party_ids" | "rating" | "is_lasting">;

/** It replaces a ticket that waits, or the one for the room that they were seen to be done with, and no other. */
async function putTicket(db: Kysely<Tables>, ticket: NewTicket, doneRoomId: string): Promise<void> {
  const nowMs = Date.now();
  const { player_id, game, party_ids } = ticket;
  const { rows } = await sql<{ waiting: number; is_banned: boolean; since_ms: number | null }>`
    select count(*) filter (where player_id <> ${player_id}) as waiting,
      min(since_ms) filter (where player_id = ${player_id} and party_ids = ${party_ids}) as since_ms,
      exists (select from banned_players where player_id = ${player_id}) as is_banned
    from tickets where game = ${game} and ${isWaiting(nowMs)}`.execute(db);
  const { waiting = 0, is_banned, since_ms } = rows[0] ?? {};
  if (is_banned) throw new RefusalError("banned", "This account is banned.");
  if (waiting >= MAX_WAITING_PER_GAME)
    throw new RefusalError("queue_full", `${MAX_WAITING_PER_GAME} players are waiting already. Try again shortly.`);

  const unclaimed = { accepts_bots: false, room_id: "", claimed_at_ms: 0, bots: 0, code: "" };
  const row = { ...ticket, ...unclaimed, since_ms: since_ms ?? nowMs, until_ms: nowMs };
  const put = await db
    .insertInto("tickets")
    .values(row)
    .onConflict((conflict) =>
      conflict.column("player_id").doUpdateSet(row).where(sql<SqlBool>`tickets.room_id in ('', ${doneRoomId})`),
    )
    .returning("player_id")
    .executeTakeFirst();
  if (!put) throw stillPlaying();
}
