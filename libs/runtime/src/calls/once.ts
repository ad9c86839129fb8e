import { addReceipt, type Store } from "@orrery/event-store";
import { isFinalRefusal, type RefusalError } from "@orrery/protocol";
import type { Call } from "./call.ts";
import { answerOnRecordOr, firstAnswerOr } from "./first-answer.ts";

class AlreadyAnswered extends Error {}

/** Runs a command on ordinary tables. Its changes and its receipt are one transaction; a refusal undoes the changes. */
export async function once<Response>(
  db: Store,
  call: Call<Response>,
  work: (transaction: Store) => Promise<Response>,
): Promise<Response> {
  const record = async (on: Store, outcome: Response | RefusalError): Promise<void> => {
    const receipt = call.receiptFor(outcome);
    if (receipt && !(await addReceipt(on, receipt))) throw new AlreadyAnswered();
  };
  try {
    return await db
      .transaction()
      .execute(async (transaction) => {
        const response = await work(transaction);
        // Last, so that the log's lock never waits on this transaction for long.
        await record(transaction, response);
        return response;
      })
      .catch(async (error) => {
        if (isFinalRefusal(error)) {
          await record(db, error);
          call.isSettled = true;
        }
        throw error;
      });
  } catch (error) {
    if (!(error instanceof AlreadyAnswered)) return firstAnswerOr(error, db, call);
    return answerOnRecordOr(error, db, call);
  }
}
