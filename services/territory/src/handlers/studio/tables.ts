import type { Assignment } from "@orrery/protocol/territory/v1/assignment";
import type { Question, Title } from "@orrery/protocol/territory/v1/content";
import type { BankRef } from "@orrery/protocol/territory/v1/events";
import type { Plan } from "@orrery/protocol/territory/v1/plan";
import type { Visibility } from "@orrery/protocol/territory/v1/studio";
import { type Migrations, type Service, uploadsMigration } from "@orrery/runtime";
import type { Generated, Kysely, Selectable } from "kysely";
import type { Edition } from "../../rules/publishing.ts";
import { typedAnswersMigration } from "../typed-answers.ts";

/** A draft as it was when it was published or previewed. */
export type Release = Edition & { readonly bank: BankRef };

/** Organisers' worlds. They are typed text, so they live in tables from which they can be deleted. */
export interface StudioTables {
  worlds: {
    world_id: string;
    organiser_id: string;
    created_at: Generated<Date>;
    /** Raised by every change that the organiser sees. */
    revision: Generated<number>;
    title: Title;
    plan: Plan;
    chart_hash: Generated<string>;
    cell_count: Generated<number>;
    question_count: Generated<number>;
    has_changes: Generated<boolean>;
    visibility: Visibility;
    names_hidden: boolean;
    live: Release | null;
    published_at: Date | null;
    /** Raised by every change that players see. */
    live_revision: Generated<number>;
    reopened_at_ms: Generated<number>;
    preview_id: string | null;
    preview: Release | null;
    /** Raised when a pupil joins, and by each change to the four below. The draft has not changed then. */
    class_revision: Generated<number>;
    pin: string | null;
    pin_ends_at_ms: Generated<number>;
    assignment: Assignment | null;
    class_list: Generated<string[]>;
  };
  /** The file that a draft's map came from, to cover again with larger or smaller cells. */
  outlines: { world_id: string; file: Uint8Array; encoding: Generated<string> };
  draft_questions: { world_id: string; question_id: number; fingerprint: string; words: string; question: Question };
  /** Each published question as it was before an edition changed or dropped it. */
  past_questions: { serial: Generated<number>; world_id: string; identity: string; question: Question };
  /** What has been published `is_kept`, since journeys name it, and outlives a world that is removed. */
  authored: { hash: string; world_id: string; organiser_id: string; bytes: number; is_kept: boolean };
  /** A world's go with it. Those with no world came from the command line. */
  pictures: {
    hash: string;
    world_id: string | null;
    data: Uint8Array;
    is_kept: Generated<boolean>;
    added_at: Generated<Date>;
  };
  members: {
    world_id: string;
    player_id: string;
    alias: Generated<string>;
    /** What they joined as. Empty once the organiser has named them, or has given them their place. */
    typed_name: Generated<string>;
    removed: Generated<boolean>;
    /** Their place has gone to another account. They are then `removed` too. */
    moved: Generated<boolean>;
    joined_at_ms: number | null;
    place_code: string | null;
    place_code_ends_at_ms: Generated<number>;
  };
  /** By a keyed hash of the address. A row with a world says that it has reached that one, and the other counts its misses. */
  pin_guesses: { address: string; world_id: string; misses: number; ends_at_ms: number };
}

export type WorldRow = Selectable<StudioTables["worlds"]>;
export type Db = Kysely<StudioTables>;
export type StudioService = Service<StudioTables>;

export const studioMigrations: Migrations = {
  "0001-studio": `
    create table worlds (
      world_id text primary key,
      organiser_id text not null,
      created_at timestamptz not null default now(),
      revision integer not null default 1,
      title jsonb not null,
      plan jsonb not null,
      chart_hash text not null default '',
      cell_count integer not null default 0,
      question_count integer not null default 0,
      has_changes boolean not null default true,
      visibility text not null,
      live jsonb,
      published_at timestamptz,
      live_revision integer not null default 1,
      preview_id text unique,
      preview jsonb
    );
    create index on worlds (organiser_id);
    create index on worlds (published_at) where visibility = 'VISIBILITY_LISTED';
    create table outlines (
      world_id text primary key references worlds on delete cascade,
      file bytea not null
    );
    create table draft_questions (
      world_id text references worlds on delete cascade,
      question_id integer,
      fingerprint text not null,
      words text not null,
      question jsonb not null,
      primary key (world_id, question_id),
      unique (world_id, fingerprint)
    );
    create table members (
      world_id text references worlds on delete cascade,
      player_id text,
      alias text not null default '',
      removed boolean not null default false,
      primary key (world_id, player_id)
    );
    ${uploadsMigration}`,
  "0002-authored": `
    create table authored (hash text primary key, world_id text not null, organiser_id text not null);
    create index on authored (organiser_id);
    create index on members (player_id);`,
  "0003-names-hidden": "alter table worlds add column names_hidden boolean not null default false",
  "0004-past-questions": `
    create table past_questions (
      serial bigint generated always as identity,
      world_id text references worlds on delete cascade,
      identity text not null,
      question jsonb not null,
      primary key (world_id, serial)
    );`,
  "0005-outline-encoding": "alter table outlines add column encoding text not null default ''",
  "0006-reopened": "alter table worlds add column reopened_at_ms bigint not null default 0",
  // Nothing says which earlier content was published, so all of it is kept. A trigger also sees what older replicas publish.
  "0007-storage": `
    alter table authored add column bytes integer not null default 0, add column is_kept boolean not null default true;
    create index on authored (world_id) where not is_kept;
    create function hashes_of(release jsonb) returns text[] language sql immutable as $$
      select array[release ->> 'titleHash', release ->> 'chartHash', release ->> 'planHash', release #>> '{bank,hash}']
    $$;
    create function keep_published() returns trigger language plpgsql set search_path from current as $$
    begin
      update authored set is_kept = true where hash = any (hashes_of(new.live)) and not is_kept;
      return null;
    end $$;
    create trigger keep_published after update of live on worlds for each row execute function keep_published();`,
  "0008-typed-answers": typedAnswersMigration,
  "0008-pictures": `
    create table pictures (
      hash text not null,
      world_id text references worlds on delete cascade,
      data bytea not null,
      is_kept boolean not null default false,
      added_at timestamptz not null default now(),
      unique nulls not distinct (hash, world_id)
    );
    create index on pictures (world_id);`,
  "0012-geocoder": `
    create table geocoder_answers (key text primary key, towns jsonb not null, found_at timestamptz not null default now());
    create table geocoder_turn (is_only boolean primary key default true check (is_only), free_at timestamptz not null);`,
  "0013-class": `
    alter table worlds add column class_revision integer not null default 0, add column pin text unique,
      add column pin_ends_at_ms bigint not null default 0, add column assignment jsonb,
      add column class_list text[] not null default '{}';
    alter table members add column moved boolean not null default false, add column joined_at_ms bigint,
      add column typed_name text not null default '',
      add column place_code text unique, add column place_code_ends_at_ms bigint not null default 0;
    create table pin_guesses (
      address text,
      world_id text,
      misses integer not null,
      ends_at_ms bigint not null,
      primary key (address, world_id)
    );`,
};

/** The rest of the service has no ordinary tables, and so no type for them. */
export const withStudioTables = (service: Service): StudioService => service as unknown as StudioService;
