import { readSettings, wholeNumberSetting } from "@orrery/process";
import { type Expression, type SqlBool, sql } from "kysely";
import { DAY_MS, KEEP_CHAT_DAYS, KEEP_REPORTS_DAYS, MAX_KEPT_DAYS } from "./limits.ts";
import type { Db } from "./tables.ts";

/** Gives the scopes that lost a line. Their revisions rise, so that watchers lose it too. */
export async function deleteLines(db: Db, condition: Expression<SqlBool>): Promise<string[]> {
  const { rows } = await sql<{ scope: string }>`
    with deleted as (delete from chat_lines where ${condition} returning scope)
    update chat_scopes set revision = revision + 1 where scope in (select scope from deleted) returning scope
  `.execute(db);
  return rows.map(({ scope }) => scope);
}

/** Reads the settings at once, so that a wrong one stops the start. */
export function chatExpiry(db: Db): () => Promise<void> {
  const { ORRERY_CHAT_DAYS, ORRERY_CHAT_REPORT_DAYS } = readSettings({
    ORRERY_CHAT_DAYS: wholeNumberSetting(1, MAX_KEPT_DAYS).default(KEEP_CHAT_DAYS),
    ORRERY_CHAT_REPORT_DAYS: wholeNumberSetting(1, MAX_KEPT_DAYS).default(KEEP_REPORTS_DAYS),
  });
  return async () => {
    const [linesFromMs, reportsFromMs] = [ORRERY_CHAT_DAYS, ORRERY_CHAT_REPORT_DAYS].map(
      (days) => Date.now() - days * DAY_MS,
    ) as [number, number];
    await db.deleteFrom("chat_scopes").where("revision", "<", linesFromMs).execute();
    await deleteLines(db, sql`at_ms < ${linesFromMs}`);
    await db.deleteFrom("chat_reports").where("at_ms", "<", reportsFromMs).execute();
  };
}

/** Whether who wrote a scope's signed lines is still a secret, as it is while a match runs. */
export type KeepsSecrets = (scope: string) => Promise<boolean>;

const ERASED_AUTHOR = "";

/**
 * Deletes all that a player has written, reported copies included, and gives the scopes that changed. A signed line
 * that vanished along with their named ones would tell who wrote it, so those only lose their author here.
 */
export async function forgetPlayer(db: Db, playerId: string): Promise<string[]> {
  const own = db.updateTable("chat_lines").where("author_id", "=", playerId);
  await own.where("signature", "is not", null).set({ author_id: ERASED_AUTHOR }).execute();
  const scopes = await deleteLines(db, sql`author_id = ${playerId}`);
  await db.deleteFrom("chat_mutes").where("player_id", "=", playerId).execute();
  await db.deleteFrom("chat_reports").where("author_id", "=", playerId).execute();
  return scopes;
}

/** Deletes erased players' signed lines wherever that tells nothing, and gives the scopes that changed. */
export async function forgetSignedLines(db: Db, keepsSecrets: KeepsSecrets): Promise<string[]> {
  const rows = await db
    .selectFrom("chat_lines")
    .select("scope")
    .distinct()
    .where("author_id", "=", ERASED_AUTHOR)
    .execute();
  const scopes: string[] = [];
  for (const { scope } of rows) if (!(await keepsSecrets(scope))) scopes.push(scope);
  return scopes.length > 0 ? deleteLines(db, sql`author_id = ${ERASED_AUTHOR} and scope = any (${scopes})`) : [];
}

/** A report's text and author are another player's, and the author may be a secret. */
export async function exportPlayer(db: Db, playerId: string): Promise<object> {
  return {
    lines: await db
      .selectFrom("chat_lines")
      .select(["scope", "channel", "signature", "text", "at_ms as atMs"])
      .where("author_id", "=", playerId)
      .orderBy("at_ms")
      .execute(),
    mutes: await db.selectFrom("chat_mutes").select(["scope", "signer"]).where("player_id", "=", playerId).execute(),
    reportsMade: await db
      .selectFrom("chat_reports")
      .select(["scope", "channel", "line_id as lineId", "at_ms as atMs"])
      .where("reporter_id", "=", playerId)
      .orderBy("at_ms")
      .execute(),
  };
}
