import type { AddPasswordRequest, ChangePasswordRequest } from "@orrery/protocol/identity/v1/identity";
import { type Call, RefusalError } from "@orrery/runtime";
import { sql } from "kysely";
import { hashPassword, passwordMatches } from "./password-hash.ts";
import { profileTopic } from "./profiles.ts";
import { checkedPassword, checkedUsername, usernameKey } from "./rules/fields.ts";
import type { Identity } from "./tables.ts";

const MAX_WRONG_PASSWORDS = 10;
const ATTEMPT_MINUTES = 2;
const windowStart = sql<Date>`now() - make_interval(mins => ${ATTEMPT_MINUTES})`;
const UNIQUE_VIOLATION = "23505";

/** The player whose username and password these are. Attempts are counted before they are tried, on every replica. */
export async function authenticate(service: Identity, username: string, password: string): Promise<string> {
  const { db } = service;
  const key = usernameKey(username);
  const keyHash = service.keyedHash("attempts", key);
  const isStale = sql`password_attempts.since < ${windowStart}`;
  const { count } = await db
    .insertInto("password_attempts")
    .values({ key_hash: keyHash, count: 1 })
    .onConflict((conflict) =>
      conflict.column("key_hash").doUpdateSet({
        count: sql`case when ${isStale} then 1 else password_attempts.count + 1 end`,
        since: sql`case when ${isStale} then now() else password_attempts.since end`,
      }),
    )
    .returning("count")
    .executeTakeFirstOrThrow();
  if (count > MAX_WRONG_PASSWORDS) {
    throw new RefusalError("rate_limited", `Too many wrong passwords. Try again in ${ATTEMPT_MINUTES} minutes.`);
  }
  const found = await db
    .selectFrom("players")
    .select(["id", "password_hash"])
    .where("username_key", "=", key)
    .executeTakeFirst();
  const matches = await passwordMatches(password, found?.password_hash).catch(async (error) => {
    // It was never tried, and the client will send it again.
    await db.updateTable("password_attempts").set({ count: sql`count - 1` }).where("key_hash", "=", keyHash).execute();
    throw error;
  });
  if (!found || !matches) throw new RefusalError("wrong_credentials", "The username or the password is wrong.");
  await db.deleteFrom("password_attempts").where("key_hash", "=", keyHash).execute();
  return found.id;
}

export async function addPassword(service: Identity, request: AddPasswordRequest, call: Call<object>): Promise<object> {
  const username = checkedUsername(request.username);
  const passwordHash = await hashPassword(checkedPassword(request.password));
  await service.once(call, async (db) => {
    const { numUpdatedRows } = await db
      .updateTable("players")
      .set({ username, username_key: usernameKey(username), password_hash: passwordHash, revision: sql`revision + 1` })
      .where("id", "=", call.playerId)
      .where("username", "is", null)
      .executeTakeFirstOrThrow()
      .catch((error) => {
        throw error.code === UNIQUE_VIOLATION
          ? new RefusalError("username_taken", "Someone has this username.")
          : error;
      });
    if (numUpdatedRows === 0n) throw new RefusalError("already_has_password", "This account already has a password.");
    return {};
  });
  service.changed(profileTopic(call.playerId));
  return {};
}

export async function changePassword(
  service: Identity,
  request: ChangePasswordRequest,
  call: Call<object>,
): Promise<object> {
  const { playerId, sessionId } = call;
  const password = checkedPassword(request.newPassword);
  const found = await service.db.selectFrom("players").select("username").where("id", "=", playerId).executeTakeFirst();
  if (!found?.username) throw new RefusalError("no_password", "This account has no password yet.");
  await authenticate(service, found.username, request.currentPassword);
  const passwordHash = await hashPassword(password);
  return service.once(call, async (db) => {
    await db.updateTable("players").set({ password_hash: passwordHash }).where("id", "=", playerId).execute();
    await db.deleteFrom("sessions").where("player_id", "=", playerId).where("id", "<>", sessionId).execute();
    return {};
  });
}

export async function forgetOldAttempts({ db }: Identity): Promise<void> {
  await db.deleteFrom("password_attempts").where("since", "<", windowStart).execute();
}
