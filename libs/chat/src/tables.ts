import type { Generated, Kysely } from "kysely";

export interface LineRow {
  id: string;
  scope: string;
  channel: string;
  /** Counts every channel of the scope, so it never leaves the service. */
  position: number;
  author_id: string;
  /** Null for a line that shows its author. */
  signature: string | null;
  text: string;
  at_ms: number;
}

export interface ChatTables {
  chat_scopes: { scope: string; revision: number };
  chat_lines: LineRow;
  chat_mutes: { scope: string; player_id: string; signer: string };
  /** A friend of the player, or else someone whom they have blocked. */
  chat_ties: { player_id: string; other_id: string; is_friend: boolean };
  chat_reports: Pick<LineRow, "scope" | "channel" | "author_id" | "text"> & {
    line_id: string;
    reporter_id: string;
    at_ms: Generated<number>;
  };
}

export type Db = Kysely<ChatTables>;

const lines = `
  create table chat_scopes (scope text primary key, revision bigint not null);
  create index on chat_scopes (revision);
  create table chat_lines (
    id text primary key,
    scope text not null references chat_scopes on delete cascade,
    channel text not null,
    position bigint not null,
    author_id text not null,
    signature text,
    text text not null,
    at_ms bigint not null
  );
  create index on chat_lines (scope, channel, position);
  create index on chat_lines (author_id, at_ms);
  create table chat_mutes (
    scope text references chat_scopes on delete cascade,
    player_id text,
    signer text,
    primary key (scope, player_id, signer)
  );
  create table chat_reports (
    line_id text,
    reporter_id text,
    scope text not null,
    channel text not null,
    author_id text not null,
    text text not null,
    at_ms bigint not null default extract(epoch from now()) * 1000,
    primary key (line_id, reporter_id)
  );
  create index on chat_reports (reporter_id, at_ms);`;

const ties = `
  create table chat_ties (player_id text, other_id text, is_friend boolean not null, primary key (player_id, other_id));`;

/** One of the service's `migrations`. */
export const chatMigration = [lines, ties];
