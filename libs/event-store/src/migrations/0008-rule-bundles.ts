/** A service's role may add rules, and never vouch for them. Unlike a grant, a policy is not undone by an older pod. */
export const ruleBundles = `
create table rule_bundles (
  hash text not null,
  kind text not null,
  place bigserial,
  body bytea not null,
  signature bytea not null,
  is_restored boolean not null default false,
  primary key (hash, signature)
);
alter table rule_bundles enable row level security;
create policy reading on rule_bundles for select using (true);
create policy adding on rule_bundles for insert with check (not is_restored);
`;
