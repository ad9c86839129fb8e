import { findReceipt, type Store } from "@orrery/event-store";
import { isFinalRefusal, isRefusal } from "@orrery/protocol";
import type { Call } from "./call.ts";

/**
 * A repeat is found out when its receipt is written, and a reaction's refusal writes none. So an event that comes twice,
 * and is refused because of what it did the first time, has to look for its first answer. So has work that throws, as when
 * two replicas do it at once and the second runs into the first's rows.
 */
export async function firstAnswerOr<Response>(error: unknown, db: Store, call: Call<Response>): Promise<Response> {
  const mayBeRepeat = !isRefusal(error) || (isFinalRefusal(error) && !call.receiptFor(error));
  if (!call.commandId || !mayBeRepeat) throw error;
  return answerOnRecordOr(error, db, call);
}

/** Gives the call's first answer if it has had one, and otherwise throws the error. */
export async function answerOnRecordOr<Response>(error: unknown, db: Store, call: Call<Response>): Promise<Response> {
  const receipt = await findReceipt(db, call.scope, call.commandId);
  if (!receipt) throw error;
  return call.answerFrom(receipt);
}
