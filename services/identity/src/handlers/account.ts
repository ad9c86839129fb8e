import { RefusalError } from "@orrery/runtime";
import { type Selectable, sql } from "kysely";
import { usernameKey } from "../rules/fields.ts";
import { usernamesFor } from "../rules/usernames.ts";
import type { Db, Tables } from "./tables.ts";

const CONFIRMED_MS = 5 * 60_000;

export type Account = Pick<Selectable<Tables["players"]>, "id" | "display_name" | "username" | "password_hash">;

export interface Owner {
  readonly playerId: string;
  readonly sessionId: string;
}

export const sessionEnded = (): RefusalError => new RefusalError("unauthenticated", "This session has ended.");

/** Whatever uses or changes a credential takes this lock first, so that none is used once it has been taken away. */
export function lockAccount(db: Db, playerId: string): Promise<Account | undefined> {
  return db
    .selectFrom("players")
    .select(["id", "display_name", "username", "password_hash"])
    .where("id", "=", playerId)
    .forNoKeyUpdate()
    .executeTakeFirst();
}

/** A device that was left signed in must not be enough to take a lasting account from its owner. */
export async function lockAsOwner(db: Db, { playerId, sessionId }: Owner): Promise<Account> {
  const account = await lockAccount(db, playerId);
  const session = await db.selectFrom("sessions").select("confirmed_at").where("id", "=", sessionId).executeTakeFirst();
  if (!account || !session) throw sessionEnded();
  if (account.username !== null && Date.now() - (session.confirmed_at?.getTime() ?? 0) > CONFIRMED_MS) {
    throw new RefusalError("confirmation_required", "Show one of your credentials again first, with ConfirmSession.");
  }
  return account;
}

export async function markConfirmed(db: Db, sessionId: string): Promise<void> {
  await db.updateTable("sessions").set({ confirmed_at: new Date() }).where("id", "=", sessionId).execute();
}

export async function confirmOnly(db: Db, { playerId, sessionId }: Owner): Promise<void> {
  await db.updateTable("sessions").set({ confirmed_at: null }).where("player_id", "=", playerId).execute();
  await markConfirmed(db, sessionId);
}

/** Left to the unique index, a clash would put the username in PostgreSQL's log, where no erasure reaches. */
async function claimUsername(db: Db, playerId: string, username: string): Promise<boolean> {
  const key = usernameKey(username);
  await sql`select pg_advisory_xact_lock(hashtextextended('username ' || ${key}, 0))`.execute(db);
  const holder = await db.selectFrom("players").select("id").where("username_key", "=", key).executeTakeFirst();
  return !holder || holder.id === playerId;
}

export async function usernameFor(db: Db, { id, display_name, username }: Account): Promise<string> {
  if (username !== null) return username;
  for (const candidate of usernamesFor(display_name, id)) if (await claimUsername(db, id, candidate)) return candidate;
  throw new RefusalError("username_taken", "Someone has each username that your name gives. Change it first.");
}

/** Follows each new credential. Having a username is what tells a lasting account from a guest's, everywhere. */
export async function makeLasting(db: Db, account: Account, sessionId: string, chosen?: string): Promise<void> {
  if (chosen && !(await claimUsername(db, account.id, chosen))) {
    throw new RefusalError("username_taken", "Someone has this username.");
  }
  const username = chosen ?? (await usernameFor(db, account));
  await db
    .updateTable("players")
    .set({ username, username_key: usernameKey(username), revision: sql`revision + 1` })
    .where("id", "=", account.id)
    .execute();
  if (account.username !== null) return;
  await db.deleteFrom("move_codes").where("player_id", "=", account.id).execute();
  // A guest's other sessions have shown nothing.
  await confirmOnly(db, { playerId: account.id, sessionId });
}
