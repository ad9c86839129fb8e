import { Phase, type RoomSummary } from "@orrery/protocol/lobby/v1/room";
import { jsonRows, type Projection } from "@orrery/runtime";
import { type Expression, type Kysely, type SqlBool, sql } from "kysely";
import type { RoomEvent } from "../rules/messages.ts";
import { followListing, type Listing } from "./listing.ts";
import { followMatches, type RunningTable, runningTable } from "./running-matches.ts";

export interface DirectoryTables extends RunningTable {
  rooms: Listing["room"];
  members: Listing["members"][number];
}

type Db = Kysely<DirectoryTables>;

/** The newest are considered, and then ranked. */
const MAX_ROOMS_READ = 500;

/** The open rooms, the people in them, and the matches under way. */
export const directory: Projection<DirectoryTables, RoomEvent> = {
  name: "directory",
  version: 2,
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
    ...runningTable,
  },
  async apply(db, events) {
    const roomIds = [...new Set(events.map(({ id }) => id))];
    const isTouched = sql<SqlBool>`room_id = any (${roomIds})`;
    const rooms = await db.deleteFrom("rooms").where(isTouched).returningAll().execute();
    const members = await db.deleteFrom("members").where(isTouched).returningAll().execute();
    const membersOf = Map.groupBy(members, ({ room_id }) => room_id);
    const listings = new Map<string, Listing | undefined>(
      rooms.map((room) => [room.room_id, { room, members: membersOf.get(room.room_id) ?? [] }]),
    );
    for (const recorded of events) listings.set(recorded.id, followListing(listings.get(recorded.id), recorded));

    const open = [...listings.values()].filter((listing) => listing !== undefined);
    const rows = { rooms: open.map(({ room }) => room), members: open.flatMap((listing) => listing.members) };
    await sql`
      with added as (insert into ${sql.table("rooms")} select * from ${jsonRows("rooms", rows.rooms)})
      insert into ${sql.table("members")} select * from ${jsonRows("members", rows.members)}`.execute(db);
    await followMatches(db, events);
  },
};

export const roomIdsOf = (db: Db, playerId: string): Promise<string[]> => roomIdsOfAny(db, [playerId]);

export async function roomIdsOfAny(db: Db, playerIds: readonly string[]): Promise<string[]> {
  const rows = await db.selectFrom("members").select("room_id").where("player_id", "in", playerIds).execute();
  return rows.map(({ room_id }) => room_id);
}

export async function countHosted(db: Db, hostId: string): Promise<number> {
  const { count } = await db
    .selectFrom("members")
    .innerJoin("rooms", (join) =>
      join.on(sql<SqlBool>`${sql.table("rooms")}.room_id = ${sql.table("members")}.room_id`),
    )
    .select(sql<number>`count(*)`.as("count"))
    .where(sql<SqlBool>`player_id = ${hostId} and host_id = player_id`)
    .executeTakeFirstOrThrow();
  return count;
}

export async function roomIdsOfGame(db: Db, game: string): Promise<string[]> {
  const rows = await db.selectFrom("rooms").select("room_id").where("game", "=", game).execute();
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
