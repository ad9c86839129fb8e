import type { Players } from "./profiles.ts";
import { listSessions } from "./sessions.ts";
import type { Db } from "./tables.ts";

/** Everything but the hashes of the password and the tokens. */
export async function exportAccount(db: Db, players: Players, playerId: string): Promise<object | undefined> {
  const row = await db
    .selectFrom("players")
    .select(["display_name as displayName", "username", "avatar", "settings", "roles", "joined_at", "seen_at"])
    .where("id", "=", playerId)
    .executeTakeFirst();
  if (!row) return undefined;
  const { joined_at, seen_at, ...profile } = row;
  const { avatars, isBanned } = await players.read(playerId);
  const { sessions } = await listSessions(db, playerId, "");
  return {
    ...profile,
    ownedAvatars: avatars,
    isBanned,
    joinedAtMs: joined_at.getTime(),
    seenAtMs: seen_at.getTime(),
    sessions: sessions.map(({ device, startedAtMs }) => ({ device, startedAtMs })),
  };
}
