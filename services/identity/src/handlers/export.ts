import { countRecoveryCodes } from "./credentials/recovery-codes.ts";
import type { Players } from "./profiles.ts";
import { listSessions } from "./sessions.ts";
import type { Db } from "./tables.ts";

/** Everything but keys, and the hashes of the password, the codes and the tokens. */
export async function exportAccount(db: Db, players: Players, playerId: string): Promise<object | undefined> {
  const row = await db
    .selectFrom("players")
    .select(["display_name as displayName", "username", "avatar", "settings", "roles", "joined_at", "seen_at"])
    .select((player) => player("password_hash", "is not", null).as("hasPassword"))
    .where("id", "=", playerId)
    .executeTakeFirst();
  if (!row) return undefined;
  const { joined_at, seen_at, ...profile } = row;
  const { avatars, isBanned } = await players.read(playerId);
  const { sessions } = await listSessions(db, playerId, "");
  const passkeys = await db.selectFrom("passkeys").selectAll().where("player_id", "=", playerId).execute();
  const links = await db.selectFrom("provider_links").selectAll().where("player_id", "=", playerId).execute();
  return {
    ...profile,
    ownedAvatars: avatars,
    isBanned,
    joinedAtMs: joined_at.getTime(),
    seenAtMs: seen_at.getTime(),
    sessions: sessions.map(({ device, startedAtMs }) => ({ device, startedAtMs })),
    passkeys: passkeys.map(({ device, origin, added_at }) => ({ device, origin, addedAtMs: added_at.getTime() })),
    providers: links.map(({ issuer, subject, added_at }) => ({ issuer, subject, addedAtMs: added_at.getTime() })),
    recoveryCodesLeft: await countRecoveryCodes(db, playerId),
  };
}
