import { type RawBuilder, type SqlBool, sql } from "kysely";
import { KEEP_PLACE_MS, MAX_WAIT_MS } from "../../rules/queue/limits.ts";

/** A ticket waits, is claimed for a room (`room_id`), and is seated once that room is open (`code`). */
export interface TicketRow {
  player_id: string;
  ticket_id: string;
  game: string;
  party_ids: string[];
  rating: number;
  is_lasting: boolean;
  accepts_bots: boolean;
  since_ms: number;
  /** Its player is there until then. */
  until_ms: number;
  room_id: string;
  claimed_at_ms: number;
  bots: number;
  code: string;
}

export const queueMigration = `
  create table tickets (
    player_id text collate "C" primary key,
    ticket_id text not null,
    game text not null,
    party_ids text[] not null,
    rating integer not null,
    is_lasting boolean not null,
    accepts_bots boolean not null,
    since_ms bigint not null,
    until_ms bigint not null,
    room_id text not null,
    claimed_at_ms bigint not null,
    bots integer not null,
    code text not null
  ) with (fillfactor = 70);
  create index on tickets (game, since_ms) where room_id = '';
  create index on tickets (room_id) where room_id <> '' and code = '';
  create index on tickets using gin (party_ids) where cardinality(party_ids) > 1;`;

export type Condition = RawBuilder<SqlBool>;

export const isClaimed: Condition = sql`room_id <> '' and code = ''`;

/** It has no room yet, and has not lapsed. */
export function isWaiting(nowMs: number): Condition {
  return sql`(room_id = '' and until_ms > ${nowMs - KEEP_PLACE_MS} and since_ms > ${nowMs - MAX_WAIT_MS})`;
}

export function isThere(nowMs: number): Condition {
  return sql`(${isWaiting(nowMs)} and until_ms > ${nowMs})`;
}

/** Takes the rows' locks in one order on every replica, so that two writes never wait on each other. */
export function inOrder(condition: Condition): Condition {
  return sql`player_id = any (array(select player_id from tickets where ${condition} order by player_id for update))`;
}

export const ticketTopicOf = (playerId: string): string => `ticket ${playerId}`;
