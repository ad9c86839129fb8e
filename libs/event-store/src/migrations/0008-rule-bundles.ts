export const ruleBundles = `
create table rule_bundles (
  hash text primary key,
  kind text not null,
  place bigserial,
  body bytea not null,
  signature bytea not null,
  is_restored boolean not null default false
);
`;
