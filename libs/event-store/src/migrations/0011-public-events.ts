/** Shows a service what another in the same database has put on the bus, and nothing else of its log. */
export const publicEvents = `
create function public_events_of(source text, after bigint, most integer) returns table (at_ms bigint, data bytea)
language plpgsql security definer set search_path = pg_catalog, pg_temp as $$
begin
  perform from pg_catalog.pg_tables where schemaname = source and tablename = 'events' and tableowner = current_user;
  if not found then return; end if;
  return query execute format(
    'select at_ms, data from %I.events where public_sequence > $1 order by public_sequence limit $2', source
  ) using after, most;
end $$;
`;
