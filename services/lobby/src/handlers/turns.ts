import type { ListRoomsResponse } from "@orrery/protocol/lobby/v1/lobby";
import { Phase } from "@orrery/protocol/lobby/v1/room";
import { RoomTurnChanged } from "@orrery/protocol/platform/v1/rooms";
import { type SqlBool, sql } from "kysely";
import type { Lobby } from "./tables.ts";

/** Keeps whom each slow match waits for. The receipt stops an event that comes again from undoing a later one. */
export function followTurns(service: Lobby): void {
  service.react(
    RoomTurnChanged,
    ({ roomId: room_id, playerIds: player_ids, dueAtMs: due_at_ms }, call) =>
      service.once(call, async (db) => {
        if (player_ids.length === 0)
          return void (await db.deleteFrom("turns").where("room_id", "=", room_id).execute());
        await db
          .insertInto("turns")
          .values({ room_id, player_ids, due_at_ms })
          .onConflict((conflict) => conflict.column("room_id").doUpdateSet({ player_ids, due_at_ms }))
          .execute();
      }),
    { laneOf: ({ roomId }) => roomId },
  );
}

/** Only the player's own rooms say it. */
export async function withTurns({ db }: Lobby, list: ListRoomsResponse): Promise<ListRoomsResponse> {
  const roomIds = list.mine.filter(({ phase }) => phase === Phase.PLAYING).map(({ roomId }) => roomId);
  if (roomIds.length === 0) return list;
  const turns = await db.selectFrom("turns").selectAll().where(sql<SqlBool>`room_id = any (${roomIds})`).execute();
  const mine = list.mine.map((room) => {
    const turn = turns.find(({ room_id }) => room_id === room.roomId);
    return turn ? { ...room, turn: { playerIds: turn.player_ids, dueAtMs: turn.due_at_ms } } : room;
  });
  return { ...list, mine };
}
