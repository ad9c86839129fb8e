import { gathered } from "@orrery/process";
import type { GetNamesRequest, GetNamesResponse } from "@orrery/protocol/identity/v1/identity";
import { RefusalError } from "@orrery/runtime";
import { sql } from "kysely";
import type { Db } from "./tables.ts";

type Name = GetNamesResponse["names"][number];

const NEUTRAL_NAME = "Former player";
const MAX_NAMES_PER_CALL = 200;
const MAX_NAMES_PER_QUERY = 1000;

async function readNames(db: Db, playerIds: readonly string[]): Promise<Name[]> {
  const isWanted = sql<boolean>`id = any (${playerIds})`;
  const names = await db
    .selectFrom("players")
    .select(["id as playerId", "display_name as displayName", "avatar"])
    .where(isWanted)
    .execute();
  if (names.length === playerIds.length) return names;
  const gone = await db.selectFrom("erased_players").select("id").where(isWanted).execute();
  return [...names, ...gone.map(({ id }) => ({ playerId: id, displayName: NEUTRAL_NAME, avatar: "", erased: true }))];
}

/** Everyone who enters a room asks for much the same names, so they share a query. */
export function namesFrom(db: Db): (request: GetNamesRequest) => Promise<GetNamesResponse> {
  const nameOf = gathered(
    async (playerIds: string[]) => new Map((await readNames(db, playerIds)).map((name) => [name.playerId, name])),
    MAX_NAMES_PER_QUERY,
    { isCharged: true },
  );
  return async ({ playerIds }) => {
    if (playerIds.length > MAX_NAMES_PER_CALL) {
      throw new RefusalError("invalid_player_ids", `Ask for at most ${MAX_NAMES_PER_CALL} names at a time.`);
    }
    const names = await Promise.all(Array.from(new Set(playerIds), nameOf));
    return { names: names.filter((name) => name !== undefined) };
  };
}
