/** Replicas of 0.1.0 go on moving `cursors.sequence` during a rolling upgrade, and leave the rest alone. */
export const rewinds = `
alter table cursors
  add by_type jsonb not null default '{}',
  add furthest jsonb,
  add rewinds integer not null default 0,
  add rewound_after_ms bigint;

create table starts (id uuid primary key default gen_random_uuid(), at timestamptz not null default now());
`;
