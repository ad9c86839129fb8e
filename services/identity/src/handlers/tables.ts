import type { Role } from "@orrery/protocol/platform/v1/options";
import type { Migrations, Service } from "@orrery/runtime";
import type { Generated, Kysely } from "kysely";
import { type PushTables, pushMigration } from "./push/tables.ts";

/** Personal data lives here, where it can be deleted, and never in the event log. */
export interface Tables extends PushTables {
  players: {
    id: string;
    display_name: string;
    /** Null for a guest, and set for as long as the account has a credential of any kind. */
    username: string | null;
    /** The username as it is compared. */
    username_key: string | null;
    password_hash: string | null;
    avatar: Generated<string>;
    settings: Generated<Record<string, string>>;
    roles: Generated<Role[]>;
    /** Raised by every change that the profile shows. */
    revision: Generated<number>;
    joined_at: Generated<Date>;
    /** To within an hour. */
    seen_at: Generated<Date>;
  };
  erased_players: { id: string; at: Generated<Date>; announcements: Generated<number> };
  sessions: {
    id: string;
    token_hash: string;
    player_id: string;
    device: string;
    started_at: Generated<Date>;
    /** When it last showed a credential. */
    confirmed_at: Date | null;
  };
  passkeys: {
    id: string;
    player_id: string;
    origin: string;
    public_key: Buffer;
    counter: number;
    transports: string[];
    device: string;
    added_at: Generated<Date>;
  };
  provider_links: { id: string; player_id: string; issuer: string; subject: string; added_at: Generated<Date> };
  recovery_codes: { hash: string; player_id: string; is_used: Generated<boolean> };
  move_codes: { hash: string; player_id: string; session_id: string; expires_at: Date };
  spent_tickets: { nonce: string; expires_at: Date };
  sign_in_retries: { key_hash: Buffer; body_hash: Uint8Array; salt: string; session_id: string; at: Generated<Date> };
  password_attempts: { key_hash: Buffer; count: number; since: Generated<Date> };
}

export type Db = Kysely<Tables>;
export type Identity = Service<Tables>;

export const migrations: Migrations = {
  "0001-players": `
    create table players (
      id text primary key,
      display_name text not null,
      username text,
      username_key text unique,
      password_hash text,
      avatar text not null default '',
      settings jsonb not null default '{}',
      revision integer not null default 1,
      joined_at timestamptz not null default now()
    );
    create table sessions (
      id text primary key,
      token_hash text not null unique,
      player_id text not null references players on delete cascade,
      device text not null,
      started_at timestamptz not null default clock_timestamp()
    );
    create index on sessions (player_id);
    create table sign_in_retries (
      key_hash bytea primary key,
      body_hash bytea not null,
      salt text not null,
      session_id text not null references sessions on delete cascade,
      at timestamptz not null default now()
    );
    create index on sign_in_retries (session_id);
    create table password_attempts (
      key_hash bytea primary key,
      count integer not null,
      since timestamptz not null default now()
    );`,
  "0002-roles": `
    alter table players add column roles text[] not null default '{}';
    create index on players (username_key) where roles <> '{}';`,
  "0003-erasure": `
    alter table players add column seen_at timestamptz not null default now();
    create index on players (seen_at) where username is null;
    create table erased_players (
      id text primary key,
      at timestamptz not null default now(),
      announcements integer not null default 0
    );
    create index on erased_players (at) where announcements < 2;
    create table days_open (day timestamptz primary key);`,
  "0004-credentials": `
    alter table sessions add column confirmed_at timestamptz;
    create table passkeys (
      id text primary key,
      player_id text not null references players on delete cascade,
      origin text not null,
      public_key bytea not null,
      counter bigint not null,
      transports text[] not null,
      device text not null,
      added_at timestamptz not null default now()
    );
    create index on passkeys (player_id);
    create table provider_links (
      id text primary key,
      player_id text not null references players on delete cascade,
      issuer text not null,
      subject text not null,
      added_at timestamptz not null default now(),
      unique (issuer, subject),
      unique (player_id, issuer)
    );
    create table recovery_codes (
      hash text primary key,
      player_id text not null references players on delete cascade,
      is_used boolean not null default false
    );
    create index on recovery_codes (player_id);
    create table move_codes (
      hash text primary key,
      player_id text not null unique references players on delete cascade,
      session_id text not null unique references sessions on delete cascade,
      expires_at timestamptz not null
    );
    create table spent_tickets (nonce text primary key, expires_at timestamptz not null);`,
  "0005-push": pushMigration,
};
