import { isRefusal } from "@orrery/protocol";
import type { CheckSessionsResponse, ListSessionsResponse } from "@orrery/protocol/identity/v1/identity";
import { type Call, RefusalError } from "@orrery/runtime";
import { sql } from "kysely";
import type { Db, Identity } from "./tables.ts";

export async function checkSessions(db: Db, tokenHashes: readonly string[]): Promise<CheckSessionsResponse> {
  const rows = await db
    .selectFrom("sessions")
    .innerJoin("players", "players.id", "player_id")
    .select(["token_hash", "player_id as playerId", "sessions.id as sessionId", "roles"])
    .select(sql<boolean>`username is not null`.as("hasPassword"))
    .select(sql<boolean>`seen_at < now() - interval '1 hour'`.as("wasAway"))
    .where("token_hash", "=", sql<string>`any (${tokenHashes})`)
    .execute();
  const returningIds = rows.filter(({ wasAway }) => wasAway).map(({ playerId }) => playerId);
  // Gateways ask about every open socket, so a guest who only plays on one is seen too.
  if (returningIds.length > 0) {
    await sql`update players set seen_at = now() where id in (
      select id from players where id = any (${returningIds}) for no key update skip locked
    )`
      .execute(db)
      .catch((error) => {
        // The next check tries again. A database that cannot write is reported, and its operator must get in to see that.
        if (!isRefusal(error, "unavailable")) throw error;
      });
  }
  return { callers: Object.fromEntries(rows.map(({ token_hash, wasAway: _, ...caller }) => [token_hash, caller])) };
}

export async function listSessions(db: Db, playerId: string, currentId: string): Promise<ListSessionsResponse> {
  const rows = await db
    .selectFrom("sessions")
    .select(["id", "device", "started_at"])
    .where("player_id", "=", playerId)
    .orderBy("started_at", "desc")
    .execute();
  return {
    sessions: rows.map(({ id, device, started_at }) => ({
      sessionId: id,
      device,
      startedAtMs: started_at.getTime(),
      current: id === currentId,
    })),
  };
}

export function revokeSession(service: Identity, sessionId: string, call: Call<object>): Promise<object> {
  return service.once(call, async (db) => {
    const { numDeletedRows } = await db
      .deleteFrom("sessions")
      .where("id", "=", sessionId)
      .where("player_id", "=", call.playerId)
      .executeTakeFirstOrThrow();
    if (numDeletedRows === 0n) throw new RefusalError("session_not_found", "You have no such session.");
    return {};
  });
}
