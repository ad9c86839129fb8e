import { randomBytes } from "node:crypto";
import { passwordFrom } from "@orrery/process";
import { RefusalError } from "@orrery/runtime";
import { lockAccount, lockAsOwner, type Owner } from "../account.ts";
import type { Db } from "../tables.ts";
import { type Evidence, wrongProof } from "./evidence.ts";
import { hashOfCode } from "./recovery-codes.ts";

const MOVE_MS = 5 * 60_000;

/** The old session goes on, since a guest whose new device failed at the last moment would have no other way back. */
export async function createMoveCode(db: Db, owner: Owner): Promise<{ code: string; expiresAtMs: number }> {
  const { playerId: player_id, sessionId: session_id } = owner;
  const [code, expiresAtMs] = [passwordFrom(randomBytes(32)), Date.now() + MOVE_MS];
  await db.transaction().execute(async (transaction) => {
    if ((await lockAccount(transaction, player_id))?.username) {
      throw new RefusalError("not_a_guest", "A lasting account signs in on its other devices.");
    }
    await lockAsOwner(transaction, owner);
    await transaction.deleteFrom("move_codes").where("player_id", "=", player_id).execute();
    await transaction
      .insertInto("move_codes")
      .values({ hash: hashOfCode(code), player_id, session_id, expires_at: new Date(expiresAtMs) })
      .execute();
  });
  return { code, expiresAtMs };
}

export async function checkMoveCode(db: Db, typed: string): Promise<Evidence> {
  const wrong = (): Error => wrongProof("This code is wrong, used or too old. Show a new one on the other device.");
  const hash = hashOfCode(typed);
  const found = await db
    .selectFrom("move_codes")
    .select("player_id")
    .where("hash", "=", hash)
    .where("expires_at", ">", new Date())
    .executeTakeFirst();
  if (!found) throw wrong();
  return {
    playerId: found.player_id,
    async spend(transaction) {
      const deleted = await transaction.deleteFrom("move_codes").where("hash", "=", hash).executeTakeFirstOrThrow();
      if (deleted.numDeletedRows === 0n) throw wrong();
    },
  };
}

export async function forgetOldMoveCodes(db: Db): Promise<void> {
  await db.deleteFrom("move_codes").where("expires_at", "<", new Date()).execute();
}
