export const faults = `
create table faults (
  stream text collate "C" not null,
  step text not null,
  at_ms bigint not null,
  seat integer,
  move text not null,
  cause text not null,
  outcome text not null,
  primary key (stream, step)
);
create index on faults (at_ms);
`;
