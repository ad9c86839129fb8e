/**
 * Commits a batch in which no two commands share a stream, a receipt or a unique key, and returns those it left out.
 *
 * The lock is a statement of its own, so the checks after it see every earlier commit, and positions follow commit
 * order. Sequential scans are off because a plan cached while the log was empty would otherwise keep using them.
 */
export const append = `
create function append(batch jsonb)
returns table (command integer, outcome text, known_body_hash bytea, known_answer bytea)
language plpgsql security definer set search_path from current set enable_seqscan = off as $$
declare
  before head;
begin
  select * into before from head for update;

  return query
  with judged as materialized (
    select c.*, receipt.body_hash as receipt_body_hash, receipt.answer as receipt_answer,
      case
        when receipt.answer is not null then 'repeated'
        when c.version <> coalesce((select max(e.version) from events e where e.stream = c.stream), 0) then 'conflict'
        when c.keys is not null and exists (select from events e where e.unique_key = any (c.keys)) then 'duplicate'
      end as verdict
    from jsonb_to_recordset(batch) as c (
      number integer, stream text, version integer, at_ms bigint, traceparent text, keys text[],
      caller text, command_id text, body_hash text, answer text, events jsonb, timers jsonb
    )
    left join lateral (
      select r.body_hash, r.answer from receipts r where r.caller = c.caller and r.command_id = c.command_id limit 1
    ) receipt on true
  ),
  accepted as (select * from judged where verdict is null),
  written as (
    insert into events (position, stream, version, type, data, at_ms, public_sequence, unique_key, traceparent)
    select before.position + row_number() over in_order, c.stream, e.version, e.type, decode(e.data, 'base64'), c.at_ms,
      case when e.is_public then before.public_sequence + count(*) filter (where e.is_public) over in_order end,
      e.key, case when e.is_public then c.traceparent end
    from accepted c, jsonb_to_recordset(c.events) as e (version integer, type text, data text, is_public boolean, key text)
    window in_order as (order by c.number, e.version)
    returning position, public_sequence
  ),
  moved as (
    update head set position = last.position, public_sequence = coalesce(last.public_sequence, before.public_sequence)
    from (select max(position) as position, max(public_sequence) as public_sequence from written) last
    where last.position is not null
  ),
  receipted as (
    insert into receipts (caller, command_id, body_hash, answer)
    select c.caller, c.command_id, decode(c.body_hash, 'base64'), decode(c.answer, 'base64')
    from accepted c where c.command_id is not null
  ),
  cancelled as (
    delete from timers t using accepted c where c.timers is not null and t.stream = c.stream and not c.timers ? t.step
  ),
  scheduled as (
    insert into timers (stream, step, due_at_ms, fire_at_ms)
    select c.stream, t.key, t.value::bigint, t.value::bigint from accepted c, jsonb_each_text(c.timers) t
    on conflict (stream, step) do update set due_at_ms = excluded.due_at_ms, fire_at_ms = excluded.fire_at_ms
    where timers.due_at_ms <> excluded.due_at_ms
  )
  select j.number, j.verdict, j.receipt_body_hash, j.receipt_answer from judged j where j.verdict is not null;
end $$;
`;
