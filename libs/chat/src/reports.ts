import type { ChatReportsServiceDefinition } from "@orrery/protocol/platform/v1/chat";
import { type Handlers, RefusalError } from "@orrery/runtime";
import { sql } from "kysely";
import { MAX_LISTED_REPORTS, MAX_REPORTS_PER_WINDOW, REPORT_WINDOW_MS } from "./limits.ts";
import { findLine } from "./reading.ts";
import type { Db } from "./tables.ts";
import { lockPlayer, type Writer } from "./writing.ts";

/** A report is a copy, so it outlives the line and its room. */
export async function report(writer: Writer, lineId: string): Promise<void> {
  const { db, scope, playerId, grants } = writer;
  const { channel, author_id, text } = await findLine(db, scope, lineId, grants);
  await lockPlayer(writer);
  const recent = await db
    .selectFrom("chat_reports")
    .select("line_id")
    .where("reporter_id", "=", playerId)
    .where("at_ms", ">", Date.now() - REPORT_WINDOW_MS)
    .execute();
  if (recent.length >= MAX_REPORTS_PER_WINDOW) {
    throw new RefusalError("too_many_reports", `You can report at most ${MAX_REPORTS_PER_WINDOW} lines a day.`);
  }
  await db
    .insertInto("chat_reports")
    .values({ line_id: lineId, reporter_id: playerId, scope, channel, author_id, text })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export function reportHandlers(db: Db): Handlers<typeof ChatReportsServiceDefinition> {
  return {
    listReports: async () => ({
      reports: await db
        .selectFrom("chat_reports")
        .select(["line_id as lineId", "scope", "channel", "author_id as authorId", "text"])
        .select([
          sql<string[]>`array_agg(reporter_id order by at_ms)`.as("reporterIds"),
          sql<number>`max(at_ms)`.as("atMs"),
        ])
        .groupBy(["line_id", "scope", "channel", "author_id", "text"])
        .orderBy("atMs", "desc")
        .limit(MAX_LISTED_REPORTS)
        .execute(),
    }),
    async dismissReport({ lineId }) {
      const { numDeletedRows } = await db.deleteFrom("chat_reports").where("line_id", "=", lineId).executeTakeFirst();
      return { found: numDeletedRows > 0n };
    },
  };
}
