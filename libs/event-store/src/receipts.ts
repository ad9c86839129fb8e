import { sql } from "kysely";
import type { Store } from "./tables.ts";

export interface StoredReceipt {
  readonly bodyHash: Uint8Array;
  readonly answer: Uint8Array;
}

export interface Receipt extends StoredReceipt {
  readonly caller: string;
  readonly commandId: string;
}

const RECEIPT_DAYS = 30;
const MAX_DELETED_AT_ONCE = 10_000;

export function findReceipt(db: Store, caller: string, commandId: string): Promise<StoredReceipt | undefined> {
  return db
    .selectFrom("receipts")
    .select(["body_hash as bodyHash", "answer"])
    .where("caller", "=", caller)
    .where("command_id", "=", commandId)
    .executeTakeFirst();
}

/** For a command that appends no event. False when the command already has a receipt. */
export async function addReceipt(db: Store, { caller, commandId, bodyHash, answer }: Receipt): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto("receipts")
    .values({ caller, command_id: commandId, body_hash: bodyHash, answer })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  return numInsertedOrUpdatedRows === 1n;
}

/** True when there may be more to delete. */
export async function deleteOldReceipts(db: Store): Promise<boolean> {
  const { numAffectedRows } = await sql`
    delete from receipts where ctid = any (array(
      select ctid from receipts where at < now() - make_interval(days => ${RECEIPT_DAYS}) limit ${MAX_DELETED_AT_ONCE}
    ))`.execute(db);
  return Number(numAffectedRows) === MAX_DELETED_AT_ONCE;
}
