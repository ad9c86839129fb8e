import { RefusalError } from "@orrery/runtime";
import { MAX_REPORTS_PER_WINDOW, REPORT_WINDOW_MS } from "./limits.ts";
import { findLine } from "./reading.ts";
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
