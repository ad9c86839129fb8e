/**
 * Nearly every batch is written whole. So this one leaves receipts and unique keys to their constraints, instead of
 * looking each up first. If anything is in the way, its work is undone and `append_columns` judges each command.
 *
 * Moving the head takes the lock. Receipts go in before events, so that a repeat leaves no dead rows in the log.
 */
export const appendBatch = `
create function append_batch(
  streams text[], versions integer[], callers text[], command_ids text[], body_hashes bytea[], answers bytea[],
  event_commands integer[], event_streams text[], event_versions integer[], event_types text[], event_data bytea[],
  event_times_ms bigint[], event_are_public boolean[], event_keys text[], event_traceparents text[],
  timer_commands integer[], timer_streams text[], timer_sets jsonb[], event_public_places integer[]
)
returns table (command integer, outcome text, known_body_hash bytea, known_answer bytea)
language plpgsql security definer set search_path from current
set enable_seqscan = off set plan_cache_mode = force_generic_plan as $$
declare
  added integer := cardinality(event_commands);
  added_public integer := cardinality(array_remove(event_are_public, false));
  before record;
begin
  update head set position = position + added, public_sequence = public_sequence + added_public
  returning position - added as position, public_sequence - added_public as public_sequence into before;

  perform from (select unnest(streams), unnest(versions)) as c (stream, version)
  where c.version <> coalesce((
    select e.version from events e where e.stream = c.stream and e.version >= c.version order by 1 desc limit 1
  ), 0);
  if found then raise unique_violation; end if;

  insert into receipts (caller, command_id, body_hash, answer)
  select * from (select unnest(callers), unnest(command_ids) as id, unnest(body_hashes), unnest(answers)) c
  where c.id is not null;

  insert into events (position, stream, version, type, data, at_ms, public_sequence, unique_key, traceparent)
  select before.position + generate_series(1, added), unnest(event_streams), unnest(event_versions),
    unnest(event_types), unnest(event_data), unnest(event_times_ms),
    before.public_sequence + unnest(event_public_places), unnest(event_keys), unnest(event_traceparents);

  if cardinality(timer_commands) > 0 then
    with timed (stream, timers) as (select unnest(timer_streams), unnest(timer_sets)),
    cancelled as (
      delete from timers t using timed c
      where t.stream = any (timer_streams) and t.stream = c.stream and not c.timers ? t.step
    )
    insert into timers (stream, step, due_at_ms, fire_at_ms)
    select c.stream, t.key, t.value::bigint, t.value::bigint from timed c, jsonb_each_text(c.timers) t
    on conflict (stream, step) do update set due_at_ms = excluded.due_at_ms, fire_at_ms = excluded.fire_at_ms
    where timers.due_at_ms <> excluded.due_at_ms;
  end if;
exception when unique_violation then
  return query select * from append_columns(
    streams, versions, callers, command_ids, body_hashes, answers, event_commands, event_streams, event_versions,
    event_types, event_data, event_times_ms, event_are_public, event_keys, event_traceparents, timer_commands,
    timer_streams, timer_sets
  );
end $$;
`;
