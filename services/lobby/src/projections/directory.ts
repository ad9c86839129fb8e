import { Phase, type RoomSummary } from "@orrery/protocol/lobby/v1/room";
import type { Projection, Recorded } from "@orrery/runtime";
import { type Expression, type Kysely, type SqlBool, sql } from "kysely";
import type { RoomEvent } from "../rules/messages.ts";

export interface DirectoryTables {
  rooms: {
    room_id: string;
    code: string;
    game: string;
    host_id: string;
    is_public: boolean;
    seats: number;
    phase: Phase;
    position: number;
  };
  members: { room_id: string; player_id: string; seated: boolean };
}

type Db = Kysely<DirectoryTables>;

/** The newest are considered, and then ranked. */
const MAX_ROOMS_READ = 500;

/** The open rooms, and the people in them. */
export const directory: Projection<DirectoryTables, RoomEvent> = {
  name: "directory",
  version: 1,
  eventTypes: [
    ...["RoomOpened", "RoomConfigured", "RoomHostChanged", "RoomClosed"],
    ...["MemberJoined", "MemberLeft", "SeatingChanged"],
    ...["RoomStarted", "RoomMatchStarted", "RoomMatchRefused", "RoomMatchEnded"],
  ],
  tables: {
    rooms: {
      columns: `room_id text primary key, code text not null, game text not null, host_id text not null,
        is_public boolean not null, seats integer not null, phase text not null, position bigint not null`,
    },
    members: {
      columns: "room_id text, player_id text, seated boolean not null, primary key (room_id, player_id)",
      indexes: ["(player_id)"],
    },
  },
  async apply(db, events) {
    for (const event of events) await applyOne(db, event);
  },
};

async function applyOne(db: Db, { event, id: room_id, position }: Recorded<RoomEvent>): Promise<unknown> {
  const update = (change: Partial<DirectoryTables["rooms"]>): Promise<unknown> =>
    db
      .updateTable("rooms")
      .set({ room_id, ...change })
      .where("room_id", "=", room_id)
      .execute();
  const members = db.deleteFrom("members").where("room_id", "=", room_id);
  switch (event.type) {
    case "RoomOpened": {
      const { code, hostId: host_id, isPublic: is_public, game: { game = "", maxSeats: seats = 0 } = {} } = event;
      const row = { room_id, code, game, host_id, is_public, seats, phase: Phase.WAITING, position };
      return db.insertInto("rooms").values(row).execute();
    }
    case "RoomConfigured":
      return update({ seats: event.seats, is_public: event.isPublic });
    case "RoomHostChanged":
      return update({ host_id: event.hostId });
    case "RoomStarted":
      return update({ phase: Phase.STARTING });
    case "RoomMatchStarted":
      return update({ phase: Phase.PLAYING });
    case "RoomMatchRefused":
    case "RoomMatchEnded":
      return update({ phase: Phase.WAITING });
    case "RoomClosed":
      await members.execute();
      return db.deleteFrom("rooms").where("room_id", "=", room_id).execute();
    case "MemberJoined":
      return (
        event.bot ||
        db.insertInto("members").values({ room_id, player_id: event.playerId, seated: event.seated }).execute()
      );
    case "MemberLeft":
      return members.where("player_id", "=", event.playerId).execute();
    case "SeatingChanged":
      return db
        .updateTable("members")
        .set({ seated: event.seated })
        .where("room_id", "=", room_id)
        .where("player_id", "=", event.playerId)
        .execute();
    default:
      return undefined;
  }
}

export async function roomIdsOf(db: Db, playerId: string): Promise<string[]> {
  const rows = await db.selectFrom("members").select("room_id").where("player_id", "=", playerId).execute();
  return rows.map(({ room_id }) => room_id);
}

/** Newest first. An empty `game` means every game. */
export async function roomsOf(db: Db, playerId: string, game: string): Promise<RoomSummary[]> {
  return summaries(db, game, sql`room_id = any (${await roomIdsOf(db, playerId)})`);
}

/** Those that someone is in, or with `withHost` their host. The waiting come first, and then the fullest. */
export async function publicRooms(db: Db, game: string, { withHost = false } = {}): Promise<RoomSummary[]> {
  const isAttended = withHost
    ? sql`(room_id, host_id) in (select room_id, player_id from presence where until_ms > ${Date.now()})`
    : sql`room_id in (select room_id from presence where until_ms > ${Date.now()})`;
  const rooms = await summaries(db, game, sql`is_public and ${isAttended}`);
  const isOpen = ({ phase, players, seats }: RoomSummary): number => Number(phase === Phase.WAITING && players < seats);
  return rooms.sort((one, other) => isOpen(other) - isOpen(one) || other.players - one.players);
}

async function summaries(db: Db, game: string, condition: Expression<SqlBool>): Promise<RoomSummary[]> {
  const rooms = await db
    .selectFrom("rooms")
    .select(["room_id as roomId", "code", "game", "phase", "host_id as hostId", "seats"])
    .where(condition)
    .$if(game !== "", (query) => query.where("game", "=", game))
    .orderBy("position", "desc")
    .limit(MAX_ROOMS_READ)
    .execute();
  const counts = await db
    .selectFrom("members")
    .select(["room_id", sql<number>`count(*)`.as("players")])
    .where(sql<SqlBool>`seated and room_id = any (${rooms.map(({ roomId }) => roomId)})`)
    .groupBy("room_id")
    .execute();
  const players = new Map(counts.map((count) => [count.room_id, count.players]));
  return rooms.map((room) => ({ ...room, players: players.get(room.roomId) ?? 0 }));
}
