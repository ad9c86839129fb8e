import { AsyncLocalStorage } from "node:async_hooks";
import type { Gate } from "./gate.ts";

/** One go of a table at one match. When history goes back it is aborted, and another resumes the match of that time. */
export interface Sitting {
  readonly signal: AbortSignal;
  readonly gate: Gate;
  /** In a resumed match, each bot's surviving commands in it. */
  readonly earlier?: ReadonlyMap<object, readonly object[]>;
}

/** It follows every branch of a script, so that none of an aborted one acts again. Empty outside a crowd. */
export const sitting = new AsyncLocalStorage<Sitting>();

export const isResumed = (): boolean => sitting.getStore()?.earlier !== undefined;

export function stopIfAborted(): void {
  sitting.getStore()?.signal.throwIfAborted();
}

/** No standby is cut off or promoted while `work` runs. It must not send a bot's `command`, which would wait for that. */
export function withinOneHistory<Result>(work: () => Promise<Result>): Promise<Result> {
  return sitting.getStore()?.gate.pass(work) ?? work();
}
