import { chatMigration } from "@orrery/chat";
import type { Migrations, Service, Streams } from "@orrery/runtime";
import { sql } from "kysely";
import type { RoomCommand, RoomEvent } from "../rules/messages.ts";
import type { Room } from "../rules/state.ts";
import { queueMigration, type TicketRow } from "./queue/table.ts";

/** Those whom every leaderboard leaves out. */
export const BANNED = sql`select player_id from banned_players`;

export interface Tables {
  presence: { room_id: string; player_id: string; replica: string; until_ms: number };
  banned_players: { player_id: string };
  tickets: TicketRow;
  turns: { room_id: string; player_ids: string[]; due_at_ms: number };
  friend_codes: { player_id: string; code: string };
  online: { player_id: string; replica: string; until_ms: number };
}

export type Lobby = Service<Tables>;
export type Rooms = Streams<Room, RoomCommand, RoomEvent>;

export const migrations: Migrations = {
  "0001-lobby": `
    create table presence (
      room_id text,
      player_id text,
      replica text,
      until_ms bigint not null,
      primary key (room_id, player_id, replica)
    );
    create table banned_players (player_id text primary key);`,
  "0002-chat": chatMigration,
  "0003-friends": `
    create table friend_codes (player_id text primary key, code text not null unique);
    create table online (player_id text, replica text, until_ms bigint not null, primary key (player_id, replica));`,
  "0004-queue": queueMigration,
  "0005-turns": "create table turns (room_id text primary key, player_ids text[] not null, due_at_ms bigint not null);",
};
