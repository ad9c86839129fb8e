import type { ChatLine, ChatPage } from "@orrery/protocol/platform/v1/chat";
import { RefusalError } from "@orrery/runtime";
import { sql } from "kysely";
import type { Grant } from "./grant.ts";
import type { Hearing } from "./hearing.ts";
import { PAGE_LINES } from "./limits.ts";
import type { Db, LineRow } from "./tables.ts";

type Mutes = readonly { readonly player_id: string; readonly signer: string }[];

/** Whom a reader takes a line to be from. Empty for an unsigned one. */
export function signerOf({ author_id, signature }: LineRow): string {
  return signature === null ? `player ${author_id}` : signature && `signature ${signature}`;
}

export function grantFor(grants: readonly Grant[], channel: string): Grant {
  const grant = grants.find((each) => each.channel === channel);
  if (!grant) throw new RefusalError("channel_not_found", "You are in no such channel.");
  return grant;
}

/** A line that the player may not read is refused exactly as one that does not exist. */
export async function findLine(db: Db, scope: string, lineId: string, grants: readonly Grant[]): Promise<LineRow> {
  const line = /^\w+$/.test(lineId)
    ? await db
        .selectFrom("chat_lines")
        .selectAll()
        .where("scope", "=", scope)
        .where("id", "=", lineId)
        .executeTakeFirst()
    : undefined;
  if (line && grants.some((grant) => covers(grant, line))) return line;
  throw new RefusalError("line_not_found", "There is no such line in this chat.");
}

export function readMutes(db: Db, scope: string): Promise<Mutes> {
  return db.selectFrom("chat_mutes").select(["player_id", "signer"]).where("scope", "=", scope).execute();
}

export interface Latest {
  readonly revision: number;
  /** For each channel, a page and one line more, oldest first. */
  readonly rows: readonly LineRow[];
  readonly mutes: Mutes;
}

/** A scope in which nothing was ever said is left out. */
export async function readLatest(db: Db, scopes: readonly string[]): Promise<Map<string, Latest>> {
  // A planner that could count the scopes would plan again for each call, which costs more than the reading.
  const { rows } = await sql<Latest & { scope: string }>`
    select wanted as scope, revision,
      (select coalesce(json_agg(line order by position), '[]')
        from (select distinct channel from chat_lines where scope = wanted) channels, lateral (
          select * from chat_lines where scope = wanted and channel = channels.channel
          order by position desc limit ${sql.lit(PAGE_LINES + 1)}
        ) line) as rows,
      (select coalesce(json_agg(mute), '[]') from chat_mutes mute where scope = wanted) as mutes
    from unnest((select ${scopes}::text[])) as wanted,
      lateral (select revision from chat_scopes where scope = wanted limit 1) known`.execute(db);
  return new Map(rows.map((latest) => [latest.scope, latest]));
}

export async function readBefore(db: Db, { scope, channel, position }: LineRow): Promise<LineRow[]> {
  const rows = await db
    .selectFrom("chat_lines")
    .selectAll()
    .where("scope", "=", scope)
    .where("channel", "=", channel)
    .where("position", "<", position)
    .orderBy("position", "desc")
    .limit(PAGE_LINES + 1)
    .execute();
  return rows.reverse();
}

/** The one filter that every line passes on its way to a player. */
export function pageOf(
  rows: readonly LineRow[],
  grant: Grant,
  viewerId: string,
  mutes: Mutes,
  hears: Hearing,
): ChatPage {
  const mutedSigners = new Set(mutes.filter((mute) => mute.player_id === viewerId).map(({ signer }) => signer));
  const readable = rows.filter((row) => covers(grant, row));
  const lines = readable.slice(-PAGE_LINES).map((row): ChatLine => {
    const mine = row.author_id === viewerId;
    const withheld = !mine && !hears(possibleWriters(row, grant));
    const muted = withheld || (!mine && mutedSigners.has(signerOf(row)));
    return {
      lineId: row.id,
      authorId: row.signature === null ? row.author_id : "",
      signature: row.signature ?? "",
      text: muted ? "" : row.text,
      atMs: row.at_ms,
      mine,
      muted,
      ...(withheld && { withheld }),
    };
  });
  return { lines, hasEarlier: readable.length > PAGE_LINES };
}

/** The real author is among them even if the game has left them out. An erased one has no id. */
function possibleWriters({ author_id, signature }: LineRow, { writerIds }: Grant): readonly string[] | undefined {
  if (signature === null) return [author_id];
  return writerIds && author_id ? [author_id, ...writerIds] : writerIds;
}

function covers({ channel, fromMs = 0 }: Grant, line: LineRow): boolean {
  return line.channel === channel && line.at_ms >= fromMs;
}
