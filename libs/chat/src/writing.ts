import type { ChatMute, ChatPost } from "@orrery/protocol/platform/v1/chat";
import { textProblem } from "@orrery/rules";
import { RefusalError } from "@orrery/runtime";
import { type RawBuilder, sql } from "kysely";
import type { Grant } from "./grant.ts";
import {
  MAX_LINE_CHARACTERS,
  MAX_LINES_PER_CHANNEL,
  MAX_LINES_PER_WINDOW,
  MAX_MUTES_PER_PLAYER,
  RATE_WINDOW_MS,
} from "./limits.ts";
import { findLine, grantFor, readMutes, signerOf } from "./reading.ts";
import type { Db } from "./tables.ts";

/** A player at work in one room or match, inside a transaction. */
export interface Writer {
  readonly db: Db;
  readonly scope: string;
  readonly playerId: string;
  readonly grants: readonly Grant[];
}

/** Also locks the scope. A revision is never behind the clock, so it still grows after the scope is deleted. */
function raisedRevision(scope: string, condition: RawBuilder<unknown> = sql`true`): RawBuilder<unknown> {
  return sql`
    insert into chat_scopes select ${scope}, ${Date.now()} where ${condition}
    on conflict (scope) do update set revision = greatest(chat_scopes.revision + 1, excluded.revision)
    returning revision`;
}

/** Makes a player's limits hold across replicas, by taking their commands one at a time. */
export async function lockPlayer({ db, playerId }: Writer): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtextextended(current_schema() || ' chat ' || ${playerId}, 0))`.execute(db);
}

function checkedSignature({ signatures = [] }: Grant, asked: string): string | null {
  if (asked === "" && signatures.length <= 1) return signatures[0] ?? null;
  if (signatures.includes(asked)) return asked;
  throw new RefusalError("invalid_signature", "You cannot sign a line that way in this channel.");
}

export async function post(writer: Writer, id: string, { channel, ...typed }: ChatPost): Promise<void> {
  const { db, scope, playerId } = writer;
  const grant = grantFor(writer.grants, channel);
  if (!grant.canPost) throw new RefusalError("channel_closed", "You cannot write in this channel now.");
  const signature = checkedSignature(grant, typed.signature);
  const text = typed.text.trim();
  const problem = textProblem(text, MAX_LINE_CHARACTERS);
  if (problem) throw new RefusalError("invalid_text", `The line ${problem}.`);

  await lockPlayer(writer);
  const nowMs = Date.now();
  // Lines from before the clock was set back are not recent.
  // The deletion sees neither the new line nor one posted at the same time, which the next post makes up for.
  const { rows } = await sql<{ is_repeat: boolean; is_flood: boolean }>`
    with verdict as (
      select exists (select from chat_lines where id = ${id}) as is_repeat,
        count(*) >= ${sql.lit(MAX_LINES_PER_WINDOW)} as is_flood
      from chat_lines
      where author_id = ${playerId} and at_ms > ${nowMs - RATE_WINDOW_MS} and at_ms < ${nowMs + RATE_WINDOW_MS}
    ),
    raised as (${raisedRevision(scope, sql`(select not (is_repeat or is_flood) from verdict)`)}),
    surplus as (
      delete from chat_lines where exists (select from raised) and id = any (array(
        select id from chat_lines where scope = ${scope} and channel = ${channel}
        order by position desc offset ${sql.lit(MAX_LINES_PER_CHANNEL - 1)}
      ))
    ),
    added as (
      insert into chat_lines (position, id, scope, channel, author_id, signature, text, at_ms)
      select revision, ${sql.join([id, scope, channel, playerId, signature, text, nowMs])} from raised
    )
    select * from verdict`.execute(db);
  // A repeat must reach its receipt, even when the player has since met the rate limit.
  if (rows[0]?.is_flood && !rows[0].is_repeat) {
    throw new RefusalError(
      "rate_limited",
      `Send at most ${MAX_LINES_PER_WINDOW} lines in ${RATE_WINDOW_MS / 1000} seconds.`,
    );
  }
}

export async function mute({ db, scope, playerId, grants }: Writer, { lineId, muted }: ChatMute): Promise<void> {
  const signer = signerOf(await findLine(db, scope, lineId, grants));
  if (!signer) throw new RefusalError("cannot_mute", "An unsigned line cannot be muted, but it can be reported.");
  await raisedRevision(scope).execute(db);
  const row = { scope, player_id: playerId, signer };
  await db
    .deleteFrom("chat_mutes")
    .where((where) => where.and(row))
    .execute();
  if (!muted) return;
  const mutes = (await readMutes(db, scope)).filter((each) => each.player_id === playerId);
  if (mutes.length >= MAX_MUTES_PER_PLAYER) {
    throw new RefusalError("too_many_mutes", `You can mute at most ${MAX_MUTES_PER_PLAYER} names here.`);
  }
  await db.insertInto("chat_mutes").values(row).execute();
}
