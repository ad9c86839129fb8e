import { hash, randomBytes } from "node:crypto";
import { type Call, commandIdReused } from "@orrery/runtime";
import { sql } from "kysely";
import { checkedDevice } from "../rules/fields.ts";
import type { Db, Identity } from "./tables.ts";

export interface SignedIn {
  readonly token: string;
  readonly playerId: string;
}

const RETRY_MINUTES = 5;
const retryStart = sql<Date>`now() - make_interval(mins => ${RETRY_MINUTES})`;
const MAX_SESSIONS_PER_PLAYER = 50;

export const newId = (): string => randomBytes(12).toString("hex");

/** Whoever repeats a visitor's command id is handed the token, so only an id that looks random is remembered. */
export function looksUnguessable(commandId: string): boolean {
  return commandId.length >= 20 && new Set(commandId).size >= 10;
}

/**
 * Starts a session for the player that `findPlayer` gives. A retry within five minutes gets the same token, which is
 * derived from the command id and a salt, and so is stored nowhere.
 */
export function startSession(
  service: Identity,
  call: Call<SignedIn>,
  typedDevice: string,
  findPlayer: (db: Db) => Promise<string>,
): Promise<SignedIn> {
  const device = checkedDevice(typedDevice);
  const key = looksUnguessable(call.commandId) ? call.commandId : undefined;
  const keyHash = key && service.keyedHash("retry", key);
  const tokenOf = (salt: string): string => service.keyedHash("token", `${salt} ${key}`).toString("base64url");

  return service.db.transaction().execute(async (db) => {
    const earlier = keyHash && (await findRetry(db, keyHash));
    if (earlier && Buffer.compare(earlier.body_hash, call.bodyHash) !== 0) throw commandIdReused();
    if (earlier) return { token: tokenOf(earlier.salt), playerId: earlier.player_id };

    const playerId = await findPlayer(db);
    const [id, salt] = [newId(), randomBytes(32).toString("base64")];
    const token = tokenOf(salt);
    await db
      .insertInto("sessions")
      .values({ id, token_hash: hash("sha256", token), player_id: playerId, device, confirmed_at: new Date() })
      .execute();
    await dropOldestSessions(db, playerId);
    if (keyHash) {
      await db.deleteFrom("sign_in_retries").where("key_hash", "=", keyHash).execute();
      await db
        .insertInto("sign_in_retries")
        .values({ key_hash: keyHash, body_hash: call.bodyHash, salt, session_id: id })
        .execute();
    }
    return { token, playerId };
  });
}

export async function forgetOldRetries({ db }: Identity): Promise<void> {
  await db.deleteFrom("sign_in_retries").where("at", "<", retryStart).execute();
}

async function findRetry(
  db: Db,
  keyHash: Buffer,
): Promise<{ body_hash: Uint8Array; salt: string; player_id: string } | undefined> {
  // Makes a retry on another replica wait for the first try.
  await sql`select pg_advisory_xact_lock(${keyHash.readBigInt64BE()})`.execute(db);
  return db
    .selectFrom("sign_in_retries")
    .innerJoin("sessions", "sessions.id", "session_id")
    .select(["body_hash", "salt", "player_id"])
    .where("key_hash", "=", keyHash)
    .where("at", ">=", retryStart)
    .executeTakeFirst();
}

async function dropOldestSessions(db: Db, playerId: string): Promise<void> {
  const newestFirst = db
    .selectFrom("sessions")
    .select("id")
    .where("player_id", "=", playerId)
    .orderBy("started_at", "desc");
  await db.deleteFrom("sessions").where("id", "in", newestFirst.offset(MAX_SESSIONS_PER_PLAYER)).execute();
}
