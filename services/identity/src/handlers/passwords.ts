import { currentAddress } from "@orrery/process";
import type {
  AddPasswordRequest,
  ChangePasswordRequest,
  ResetPasswordRequest,
} from "@orrery/protocol/identity/v1/identity";
import { type Call, FairQueue, RefusalError } from "@orrery/runtime";
import { sql } from "kysely";
import { checkedPassword, checkedUsername, usernameKey } from "../rules/fields.ts";
import { lockAccount, lockAsOwner, makeLasting } from "./account.ts";
import { checkPassword, hashPassword } from "./password-hash.ts";
import { findPlayerId, profileTopic } from "./profiles.ts";
import type { Db, Identity } from "./tables.ts";

const MAX_WRONG_PASSWORDS = 10;
const ATTEMPT_MINUTES = 2;
const windowStart = sql<Date>`now() - make_interval(mins => ${ATTEMPT_MINUTES})`;

/** An address's tries at one username take turns, so a flood of them holds one place among its hashes. */
const tries = new FairQueue({
  slotsEach: 1,
  maxWaitingEach: 40,
  refusal: () => new RefusalError("rate_limited", "Too many are signing in to this account at once. Try again."),
});

/** A password that was right when it was checked. */
export interface CheckedPassword {
  readonly playerId: string;
  readonly passwordHash: string;
}

const wrongCredentials = (): RefusalError =>
  new RefusalError("wrong_credentials", "The username or the password is wrong.");
const noPassword = (): RefusalError => new RefusalError("no_password", "This account has no password yet.");

/** The player whose username and password these are. Attempts are counted before they are tried, on every replica. */
export async function authenticate(service: Identity, username: string, password: string): Promise<CheckedPassword> {
  using _turn = await tries.turn({ id: `${currentAddress().id} ${usernameKey(username)}` });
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
  const passwordHash = await checkPassword(password, found?.password_hash).catch(async (error) => {
    // It was never tried, and the client will send it again.
    await db.updateTable("password_attempts").set({ count: sql`count - 1` }).where("key_hash", "=", keyHash).execute();
    throw error;
  });
  if (!found || !passwordHash) throw wrongCredentials();
  await forgetAttempts(service, db, username);
  if (passwordHash !== found.password_hash) {
    await db
      .updateTable("players")
      .set({ password_hash: passwordHash })
      .where("id", "=", found.id)
      .where("password_hash", "=", found.password_hash)
      .execute();
  }
  return { playerId: found.id, passwordHash };
}

/** Checking a password is slow. This refuses one that has changed since, and keeps it until the transaction ends. */
export async function holdPassword(transaction: Db, { playerId, passwordHash }: CheckedPassword): Promise<void> {
  const player = transaction.selectFrom("players").select("password_hash").where("id", "=", playerId);
  if ((await player.forNoKeyUpdate().executeTakeFirst())?.password_hash !== passwordHash) throw wrongCredentials();
}

export async function forgetAttempts(service: Identity, db: Db, username: string): Promise<void> {
  const keyHash = service.keyedHash("attempts", usernameKey(username));
  await db.deleteFrom("password_attempts").where("key_hash", "=", keyHash).execute();
}

export async function checkOwnPassword(
  service: Identity,
  playerId: string,
  password: string,
): Promise<CheckedPassword> {
  const found = await service.db.selectFrom("players").select("username").where("id", "=", playerId).executeTakeFirst();
  if (!found?.username) throw noPassword();
  return authenticate(service, found.username, password);
}

export async function addPassword(service: Identity, request: AddPasswordRequest, call: Call<object>): Promise<object> {
  const username = checkedUsername(request.username);
  const passwordHash = await hashPassword(checkedPassword(request.password));
  await service.once(call, async (db) => {
    if ((await lockAccount(db, call.playerId))?.password_hash) {
      throw new RefusalError("already_has_password", "This account already has a password.");
    }
    await makeLasting(db, await lockAsOwner(db, call), call.sessionId, username);
    await db.updateTable("players").set({ password_hash: passwordHash }).where("id", "=", call.playerId).execute();
    return {};
  });
  service.changed(profileTopic(call.playerId));
  return {};
}

export async function changePassword(
  service: Identity,
  { currentPassword, newPassword, useConfirmation }: ChangePasswordRequest,
  call: Call<object>,
): Promise<object> {
  const { playerId, sessionId } = call;
  const password = checkedPassword(newPassword);
  const checked = useConfirmation ? undefined : await checkOwnPassword(service, playerId, currentPassword);
  const passwordHash = await hashPassword(password);
  return service.once(call, async (db) => {
    if (checked) await holdPassword(db, checked);
    else {
      const { username, password_hash } = await lockAsOwner(db, call);
      if (!username || !password_hash) throw noPassword();
      await forgetAttempts(service, db, username);
    }
    await db.updateTable("players").set({ password_hash: passwordHash }).where("id", "=", playerId).execute();
    await db.deleteFrom("sessions").where("player_id", "=", playerId).where("id", "<>", sessionId).execute();
    return {};
  });
}

export async function resetPassword(
  service: Identity,
  { player, newPassword }: ResetPasswordRequest,
  call: Call<{ playerId: string }>,
): Promise<{ playerId: string }> {
  const playerId = await findPlayerId(service.db, player);
  const passwordHash = await hashPassword(checkedPassword(newPassword));
  return service.once(call, async (db) => {
    const changed = await db
      .updateTable("players")
      .set({ password_hash: passwordHash })
      .where("id", "=", playerId)
      .returning("username")
      .executeTakeFirst();
    if (!changed?.username) throw noPassword();
    // Whoever had taken the account may have added a way in of their own.
    for (const table of ["sessions", "passkeys", "provider_links", "recovery_codes"] as const) {
      await db.deleteFrom(table).where("player_id", "=", playerId).execute();
    }
    // Whoever forgot their password has probably used up their tries.
    await forgetAttempts(service, db, changed.username);
    return { playerId };
  });
}

export async function forgetOldAttempts({ db }: Identity): Promise<void> {
  await db.deleteFrom("password_attempts").where("since", "<", windowStart).execute();
}
