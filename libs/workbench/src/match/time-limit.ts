import { createContext, Script } from "node:vm";

const LIMIT_SECONDS = 10;
const call = new Script("work()");
const context = createContext();

/** An endless loop in a rule would otherwise take the workbench with it. */
export function withinTimeLimit<Result>(work: () => Result, seconds = LIMIT_SECONDS): Result {
  context.work = work;
  try {
    return call.runInContext(context, { timeout: seconds * 1000, displayErrors: false });
  } catch (error) {
    if ((error as { code?: string })?.code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new Error(`A rule was still running after ${seconds} seconds. Look for a loop that never ends.`);
  }
}
