import { sql } from "kysely";
import type { Store } from "./tables.ts";
import { UNFLUSHED } from "./unflushed.ts";

export interface Timer {
  readonly stream: string;
  readonly step: string;
  readonly dueAtMs: number;
}

/** How long other replicas leave a claimed timer alone. The version check, not this, makes it fire once. */
const CLAIM_MS = 2000;

export async function claimDueTimers(db: Store, nowMs: number, limit: number): Promise<Timer[]> {
  const { rows } = await sql<Timer>`
    update timers set fire_at_ms = ${nowMs + CLAIM_MS}
    where (stream, step) in (
      select stream, step from timers where fire_at_ms <= ${nowMs} order by fire_at_ms limit ${limit}
      for update skip locked
    ) and ${UNFLUSHED}
    returning stream, step, due_at_ms as "dueAtMs"`.execute(db);
  return rows;
}

/** Replicas' clocks may differ by this much. */
const SKEW_MS = 2000;

/** Timers that were set at a time which has yet to come begin their wait again. Gives the time at which each now fires. */
export async function restartFutureTimers(db: Store, nowMs: number): Promise<(Timer & { fireAtMs: number })[]> {
  const { rows } = await sql<Timer & { fireAtMs: number }>`
    update timers set fire_at_ms = ${nowMs} + fire_at_ms - set_at_ms, set_at_ms = ${nowMs}
    where (stream, step) in (
      select stream, step from timers where set_at_ms > ${nowMs + SKEW_MS} for update skip locked
    )
    returning stream, step, due_at_ms as "dueAtMs", fire_at_ms as "fireAtMs"`.execute(db);
  return rows;
}

export async function nextTimerAtMs(db: Store): Promise<number | undefined> {
  const next = await db.selectFrom("timers").select("fire_at_ms").orderBy("fire_at_ms").limit(1).executeTakeFirst();
  return next?.fire_at_ms;
}

/** A stream's due times by step, and the version that they were written for. */
export async function readTimers(
  db: Store,
  stream: string,
): Promise<{ version: number; timers: Record<string, number> }> {
  const { rows } = await sql<{ version: number; timers: Record<string, number> }>`
    select (select max(version) from events where stream = ${stream}) as version,
      (select coalesce(jsonb_object_agg(step, due_at_ms), '{}') from timers where stream = ${stream}) as timers
  `.execute(db);
  return rows[0] ?? { version: 0, timers: {} };
}
