import type { ChatReportsServiceDefinition, NeighbouringLine, ReportedLine } from "@orrery/protocol/platform/v1/chat";
import type { Handlers } from "@orrery/runtime";
import { sql } from "kysely";
import { deleteLines, type KeepsSecrets } from "./forgetting.ts";
import { MAX_LISTED_REPORTS, NEIGHBOURS_EACH_WAY } from "./limits.ts";
import type { Db } from "./tables.ts";

/** For each of these lines that is reported and still there, it and those around it in its channel, oldest first. */
async function neighboursOf(db: Db, lineIds: readonly string[]): Promise<Map<string, NeighbouringLine[]>> {
  const inChannel = sql`select * from chat_lines where scope = reported.scope and channel = reported.channel`;
  const { rows } = await sql<NeighbouringLine & { reportedId: string }>`
    select reported.id as "reportedId", near.id as "lineId", near.author_id as "authorId",
      coalesce(near.signature, '') as signature, near.text, near.at_ms as "atMs"
    from chat_lines reported, lateral (
      (${inChannel} and position <= reported.position order by position desc limit ${NEIGHBOURS_EACH_WAY + 1})
      union all
      (${inChannel} and position > reported.position order by position limit ${NEIGHBOURS_EACH_WAY})
    ) near
    where reported.id = any (${lineIds}) and reported.id in (select line_id from chat_reports)
    order by near.position`.execute(db);
  return Map.groupBy(rows, ({ reportedId }) => reportedId);
}

function listReported(db: Db): Promise<Omit<ReportedLine, "neighbours" | "neighboursAreSecret" | "isGone">[]> {
  return db
    .selectFrom("chat_reports")
    .select(["line_id as lineId", "scope", "channel", "author_id as authorId", "text"])
    .select([
      sql<string[]>`array_agg(reporter_id order by at_ms)`.as("reporterIds"),
      sql<number>`max(at_ms)`.as("atMs"),
    ])
    .groupBy(["line_id", "scope", "channel", "author_id", "text"])
    .orderBy("atMs", "desc")
    .limit(MAX_LISTED_REPORTS)
    .execute();
}

export function moderationHandlers(
  db: Db,
  keepsSecrets: KeepsSecrets,
  refresh: (scope: string) => void,
): Handlers<typeof ChatReportsServiceDefinition> {
  return {
    async listReports() {
      const reported = await listReported(db);
      const around = await neighboursOf(
        db,
        reported.map(({ lineId }) => lineId),
      );
      const reports = reported.map(async (line) => {
        const neighbours = around.get(line.lineId);
        // An operator may be playing in that match.
        const neighboursAreSecret = neighbours !== undefined && (await keepsSecrets(line.scope));
        return {
          ...line,
          isGone: !neighbours,
          neighboursAreSecret,
          neighbours: neighboursAreSecret ? [] : (neighbours ?? []),
        };
      });
      return { reports: await Promise.all(reports) };
    },
    revealNeighbours: async ({ lineId }) => ({ neighbours: (await neighboursOf(db, [lineId])).get(lineId) ?? [] }),
    async removeLine({ lineId }) {
      const scopes = await deleteLines(db, sql`id = ${lineId}`);
      for (const scope of scopes) refresh(scope);
      return { found: scopes.length > 0 };
    },
    async dismissReport({ lineId }) {
      const { numDeletedRows } = await db.deleteFrom("chat_reports").where("line_id", "=", lineId).executeTakeFirst();
      return { found: numDeletedRows > 0n };
    },
  };
}
