export const log = `
create table head (
  is_only boolean primary key default true check (is_only),
  position bigint not null,
  public_sequence bigint not null
);
insert into head (position, public_sequence) values (0, 0);

create table events (
  position bigint primary key,
  stream text collate "C" not null,
  version integer not null,
  type text not null,
  data bytea not null,
  at_ms bigint not null,
  public_sequence bigint,
  unique_key text collate "C",
  traceparent text,
  unique (stream, version)
);
create unique index on events (public_sequence) where public_sequence is not null;
create unique index on events (unique_key) where unique_key is not null;

create function forbid_change() returns trigger language plpgsql as $$
begin
  raise exception 'The event log is append-only';
end $$;
create trigger append_only before update or delete or truncate on events execute function forbid_change();

create table receipts (
  caller text collate "C" not null,
  command_id text collate "C" not null,
  body_hash bytea not null,
  answer bytea not null,
  at timestamptz not null default now(),
  primary key (caller, command_id)
);
create index on receipts (at);

create table timers (
  stream text collate "C" not null,
  step text not null,
  due_at_ms bigint not null,
  fire_at_ms bigint not null,
  primary key (stream, step)
);
create index on timers (fire_at_ms);

create table snapshots (
  stream text collate "C" primary key,
  version integer not null,
  code_hash text not null,
  state bytea not null
);

create table contents (hash text primary key, body bytea not null);

create table projections (
  generation integer generated always as identity primary key,
  name text not null,
  version integer not null,
  is_live boolean not null,
  position bigint not null default 0,
  touched_at timestamptz not null default now()
);
create unique index on projections (name, version) where is_live;

create table cursors (
  source text primary key,
  sequence bigint not null default 0,
  holder text not null,
  held_until timestamptz not null
);

create table parked_events (
  source text not null,
  sequence bigint not null,
  type text not null,
  data bytea not null,
  at_ms bigint not null,
  reason text not null,
  primary key (source, sequence)
);
`;
