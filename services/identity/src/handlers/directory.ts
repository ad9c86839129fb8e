import type { SearchPlayersResponse } from "@orrery/protocol/identity/v1/directory";
import { RefusalError } from "@orrery/runtime";
import { type Expression, type RawBuilder, sql } from "kysely";
import { usernameKey } from "../rules/fields.ts";
import type { Players } from "./profiles.ts";
import type { Db } from "./tables.ts";

const MAX_FOUND = 30;
const MAX_TEXT_LENGTH = 200;
const ACCENTS = "[\u0300-\u036f]";

function folded(text: Expression<unknown>): RawBuilder<string> {
  return sql`lower(regexp_replace(normalize(${text}, nfkd), ${ACCENTS}, '', 'g'))`;
}

export async function searchPlayers(db: Db, players: Players, typed: string): Promise<SearchPlayersResponse> {
  const text = typed.trim();
  if (text.length > MAX_TEXT_LENGTH) {
    throw new RefusalError("invalid_text", `Search for at most ${MAX_TEXT_LENGTH} characters.`);
  }
  const [key, wanted, name] = [usernameKey(text), folded(sql`${text}::text`), folded(sql.ref("display_name"))];
  const select = db
    .selectFrom("players")
    .select(["id as playerId", "display_name as displayName", "username", "avatar", "roles", "joined_at"]);
  const byId = await select.where("id", "=", text).execute();
  const rows =
    byId.length > 0
      ? byId
      : await select
          .where(sql<boolean>`strpos(username_key, ${key}) > 0 or strpos(${name}, ${wanted}) > 0`)
          .orderBy(sql`(username_key = ${key}) is true desc, ${name} = ${wanted} desc, joined_at desc`)
          .limit(MAX_FOUND)
          .execute();
  const listed = rows.map(async ({ username, joined_at, ...row }) => ({
    ...row,
    username: username ?? "",
    joinedAtMs: joined_at.getTime(),
    banned: (await players.read(row.playerId)).isBanned,
  }));
  return { players: await Promise.all(listed) };
}
