import { hash, randomUUID } from "node:crypto";
import { passwordFrom } from "@orrery/process";
import type { Call } from "@orrery/runtime";
import { codeKey } from "../../rules/codes.ts";
import { lockAsOwner } from "../account.ts";
import { looksUnguessable } from "../sign-in.ts";
import type { Db, Identity } from "../tables.ts";
import { type Evidence, wrongProof } from "./evidence.ts";

const CODES = 10;
/** 108 bits: too many to guess, even from a backup, so a code needs no username and no slow hash. */
const GROUPS = 6;

/** It has no key, so that codes outlive a change of the installation's secret. */
export const hashOfCode = (typed: string): string => hash("sha256", codeKey(typed));

/** A receipt would hold the codes. So they follow from the command's id, which is stored nowhere, and a retry agrees. */
export async function createRecoveryCodes(service: Identity, call: Call<unknown>): Promise<string[]> {
  const { playerId, sessionId, commandId } = call;
  const seed = `${sessionId} ${looksUnguessable(commandId) ? commandId : randomUUID()}`;
  const codes = Array.from({ length: CODES }, (_, index) => {
    const halves = [0, 1].map((half) => service.keyedHash("recovery", `${seed} ${index} ${half}`));
    return passwordFrom(Buffer.concat(halves), GROUPS);
  });
  const hashes = codes.map(hashOfCode);
  await service.db.transaction().execute(async (db) => {
    await lockAsOwner(db, call);
    await db.deleteFrom("recovery_codes").where("player_id", "=", playerId).where("hash", "not in", hashes).execute();
    await db
      .insertInto("recovery_codes")
      .values(hashes.map((each) => ({ hash: each, player_id: playerId })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  });
  return codes;
}

export async function checkRecoveryCode(db: Db, typed: string): Promise<Evidence> {
  const wrong = (): Error => wrongProof("This recovery code is wrong, or has been used.");
  const codeHash = hashOfCode(typed);
  const found = await db
    .selectFrom("recovery_codes")
    .select("player_id")
    .where("hash", "=", codeHash)
    .executeTakeFirst();
  if (!found) throw wrong();
  return {
    playerId: found.player_id,
    async spend(transaction) {
      const { numUpdatedRows } = await transaction
        .updateTable("recovery_codes")
        .set({ is_used: true })
        .where("hash", "=", codeHash)
        .where("is_used", "=", false)
        .executeTakeFirstOrThrow();
      if (numUpdatedRows === 0n) throw wrong();
    },
  };
}

export async function countRecoveryCodes(db: Db, playerId: string): Promise<number> {
  const unused = db.selectFrom("recovery_codes").where("player_id", "=", playerId).where("is_used", "=", false);
  return (await unused.select("hash").execute()).length;
}
