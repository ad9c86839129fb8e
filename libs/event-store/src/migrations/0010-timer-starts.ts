/**
 * A timer keeps the time of the command that set it, which shows when a clock has since been set back.
 *
 * `append_batch` commits a batch in which no two commands share a stream, a receipt or a unique key, and returns those it
 * left out. Replicas of 0.1.0 call it too during a rolling upgrade, with a last argument that it has no use for.
 *
 * The lock is a statement of its own, so the checks after it see every earlier commit, and positions follow commit
 * order. Sequential scans are off because a plan cached while the log was empty would otherwise keep using them.
 */
export const timerStarts = `
alter table timers add set_at_ms bigint;

create or replace function append_batch(
  streams text[], versions integer[], callers text[], command_ids text[], body_hashes bytea[], answers bytea[],
  event_commands integer[], event_streams text[], event_versions integer[], event_types text[], event_data bytea[],
  event_times_ms bigint[], event_are_public boolean[], event_keys text[], event_traceparents text[],
  timer_commands integer[], timer_streams text[], timer_sets jsonb[], event_public_places integer[] default null
)
returns table (command integer, outcome text, known_body_hash bytea, known_answer bytea)
language plpgsql security definer set search_path from current
set enable_seqscan = off set plan_cache_mode = force_generic_plan as $$
declare
  before head;
  left_out integer[] := '{}';
begin
  select * into before from head for update;

  for command, outcome, known_body_hash, known_answer in
    select c.number, case when receipt.answer is null then 'conflict' else 'repeated' end, receipt.*
    from unnest(streams, versions, callers, command_ids) with ordinality as c (stream, version, caller, id, number)
    left join lateral (
      select r.body_hash, r.answer from receipts r where r.caller = c.caller and r.command_id = c.id limit 1
    ) receipt on true
    where receipt.answer is not null or c.version <> coalesce((
      select e.version from events e where e.stream = c.stream and e.version >= c.version order by 1 desc limit 1
    ), 0)
  loop
    left_out := left_out || command;
    return next;
  end loop;

  if cardinality(array_remove(event_keys, null)) > 0 then
    for command, outcome, known_body_hash, known_answer in
      select distinct k.number, 'duplicate', null::bytea, null::bytea
      from unnest(event_commands, event_keys) as k (number, key)
      where k.key is not null and k.number <> all (left_out) and (select true from events e where e.unique_key = k.key)
    loop
      left_out := left_out || command;
      return next;
    end loop;
  end if;

  with written as (
    insert into events (position, stream, version, type, data, at_ms, public_sequence, unique_key, traceparent)
    select before.position + row_number() over in_order, e.stream, e.version, e.type, e.data, e.at_ms,
      case when e.is_public then before.public_sequence + count(*) filter (where e.is_public) over in_order end,
      e.key, e.traceparent
    from unnest(
      event_commands, event_streams, event_versions, event_types, event_data, event_times_ms, event_are_public,
      event_keys, event_traceparents
    ) with ordinality as e (number, stream, version, type, data, at_ms, is_public, key, traceparent, place)
    where e.number <> all (left_out)
    window in_order as (order by e.place rows unbounded preceding)
    returning position, public_sequence
  )
  update head set position = last.position, public_sequence = coalesce(last.public_sequence, before.public_sequence)
  from (select max(position) as position, max(public_sequence) as public_sequence from written) last
  where last.position is not null;

  insert into receipts (caller, command_id, body_hash, answer)
  select c.caller, c.id, c.body_hash, c.answer
  from unnest(callers, command_ids, body_hashes, answers) with ordinality as c (caller, id, body_hash, answer, number)
  where c.id is not null and c.number <> all (left_out);

  if cardinality(timer_commands) > 0 then
    with timed as (
      select * from unnest(timer_commands, timer_streams, timer_sets) as c (number, stream, timers)
      where c.number <> all (left_out)
    ),
    cancelled as (
      delete from timers t using timed c
      where t.stream = any (timer_streams) and t.stream = c.stream and not c.timers ? t.step
    )
    insert into timers (stream, step, due_at_ms, fire_at_ms, set_at_ms)
    select c.stream, t.key, t.value::bigint, t.value::bigint, event_times_ms[array_position(event_commands, c.number)]
    from timed c, jsonb_each_text(c.timers) t
    on conflict (stream, step) do update
    set due_at_ms = excluded.due_at_ms, fire_at_ms = excluded.fire_at_ms, set_at_ms = excluded.set_at_ms
    where timers.due_at_ms <> excluded.due_at_ms;
  end if;
end $$;
`;
