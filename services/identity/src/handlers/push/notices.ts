import { type RawBuilder, type SqlBool, sql } from "kysely";
import type { Db } from "../tables.ts";
import type { Subject } from "./tables.ts";

/** Time for a page in sight to say so, and for a backlog of events to show that the turn has passed. */
export const PAUSE_MS = 5000;
export const DAY_MS = 24 * 60 * 60_000;
export const NOTICES_TOPIC = "notices ";

export interface Notice {
  readonly tag: string;
  readonly subject: Subject;
  readonly playerIds: readonly string[];
  readonly turn?: number;
  readonly expiresAtMs: number;
}

/** Takes the rows' locks in one order on every replica, so that two writes never wait on each other. */
export function inOrder(condition: RawBuilder<unknown>): RawBuilder<SqlBool> {
  return sql`(session_id, tag) in (
    select session_id, tag from notices where ${condition} order by session_id, tag for update)`;
}

/** For each of these players' devices, unless it has this turn already. Gives the players who have any. */
export async function openNotice(
  db: Db,
  { tag, subject, playerIds, turn = 0, expiresAtMs }: Notice,
): Promise<string[]> {
  const isKnown = sql`notices.turn = excluded.turn and not notices.is_over`;
  const { rows } = await sql<{ player_id: string }>`
    insert into notices (session_id, tag, player_id, turn, subject, expires_at_ms, send_at_ms)
    select session_id, ${tag}, player_id, ${turn}, ${JSON.stringify(subject)}::jsonb, ${expiresAtMs}, ${Date.now() + PAUSE_MS}
    from push_subscriptions where player_id = any (${playerIds}) order by session_id for key share
    on conflict (session_id, tag) do update set
      send_at_ms = case when ${isKnown} then notices.send_at_ms else excluded.send_at_ms end,
      tries = case when ${isKnown} then notices.tries else 0 end,
      turn = excluded.turn, expires_at_ms = excluded.expires_at_ms, is_over = false
    returning player_id`.execute(db);
  return rows.map(({ player_id }) => player_id);
}

/** What was not sent never will be, and what was is to be replaced. Gives the players whom that concerns. */
export async function closeNotice(db: Db, tag: string, exceptIds: readonly string[] = []): Promise<string[]> {
  const closed = await db
    .updateTable("notices")
    .set({ is_over: true, tries: 0, send_at_ms: Date.now() + PAUSE_MS, expires_at_ms: Date.now() + DAY_MS })
    .where(inOrder(sql`tag = ${tag} and not is_over and player_id <> all (${exceptIds})`))
    .returning("player_id")
    .execute();
  if (closed.length > 0)
    await db.deleteFrom("notices").where(sql<SqlBool>`tag = ${tag} and is_over and not is_shown`).execute();
  return closed.map(({ player_id }) => player_id);
}
