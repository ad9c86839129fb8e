import type { ChatMute, ChatPost } from "@orrery/protocol/platform/v1/chat";
import { textProblem } from "@orrery/rules";
import { RefusalError } from "@orrery/runtime";
import { sql } from "kysely";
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
async function raiseRevision(db: Db, scope: string): Promise<number> {
  const { revision } = await db
    .insertInto("chat_scopes")
    .values({ scope, revision: Date.now() })
    .onConflict((conflict) =>
      conflict.column("scope").doUpdateSet({ revision: sql`greatest(chat_scopes.revision + 1, excluded.revision)` }),
    )
    .returning("revision")
    .executeTakeFirstOrThrow();
  return revision;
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
  const { rows } = await sql<{ isRepeat: boolean; recent: number }>`
    select exists (select from chat_lines where id = ${id}) as "isRepeat", count(*) as recent from chat_lines
    where author_id = ${playerId} and at_ms > ${nowMs - RATE_WINDOW_MS} and at_ms < ${nowMs + RATE_WINDOW_MS}`.execute(
    db,
  );
  const { isRepeat, recent } = rows[0] as (typeof rows)[number];
  // A repeat must reach its receipt, even when the player has since met the rate limit.
  if (isRepeat) return;
  if (recent >= MAX_LINES_PER_WINDOW) {
    throw new RefusalError(
      "rate_limited",
      `Send at most ${MAX_LINES_PER_WINDOW} lines in ${RATE_WINDOW_MS / 1000} seconds.`,
    );
  }

  const position = await raiseRevision(db, scope);
  // The deletion does not see the new line.
  await sql`
    with surplus as (
      delete from chat_lines where id = any (array(
        select id from chat_lines where scope = ${scope} and channel = ${channel}
        order by position desc offset ${sql.lit(MAX_LINES_PER_CHANNEL - 1)}
      ))
    )
    insert into chat_lines (id, scope, channel, position, author_id, signature, text, at_ms)
    values (${sql.join([id, scope, channel, position, playerId, signature, text, Date.now()])})`.execute(db);
}

export async function mute({ db, scope, playerId, grants }: Writer, { lineId, muted }: ChatMute): Promise<void> {
  const signer = signerOf(await findLine(db, scope, lineId, grants));
  if (!signer) throw new RefusalError("cannot_mute", "An unsigned line cannot be muted, but it can be reported.");
  await raiseRevision(db, scope);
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
