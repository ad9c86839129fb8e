export const operators = `
create table operator_actions (
  key text primary key,
  action_id text collate "C" not null unique,
  at_ms bigint not null,
  operator_id text not null,
  command_id text not null,
  method text not null,
  facts jsonb not null
);
create trigger append_only before update or delete or truncate on operator_actions execute function forbid_change();

create table operator_outcomes (
  key text not null,
  outcome text not null,
  at_ms bigint not null,
  facts jsonb not null,
  primary key (key, outcome)
);
create trigger append_only before update or delete or truncate on operator_outcomes execute function forbid_change();

create table latest_rebuild (
  is_only boolean primary key default true check (is_only),
  state text not null,
  task text not null,
  done bigint not null,
  total bigint not null,
  at_ms bigint not null
);

create index on events (position) where version = 1;
`;
