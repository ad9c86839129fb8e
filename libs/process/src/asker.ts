import { AsyncLocalStorage } from "node:async_hooks";

/** Whom some work is done for. Queues are shared out by it. */
export interface Asker {
  /** A player, or the address of a visitor. */
  readonly id: string;
  readonly address?: string;
  /** Nobody waits for the result any more. */
  readonly hasLeft?: boolean;
}

/** The asker of a call that is being handled. */
export interface CallAsker extends Asker {
  /** It only reads, and no play waits for it. */
  readonly isQuery: boolean;
  readonly isAnswered: boolean;
  charge(costMs: number): void;
  /** Also keeps its turn for that long after its answer, so that such costs come spaced out and never in a burst. */
  chargeAndRest(costMs: number): void;
}

/** What takes longer more likely met an outage, or a pause of the whole process, than caused one. */
const MAX_COST_MS = 1000;

export const costSince = (startedAtMs: number): number => Math.min(MAX_COST_MS, performance.now() - startedAtMs);

const askers = new AsyncLocalStorage<CallAsker | undefined>();

/** Undefined in background work, and in calls from inside the cluster. */
export function currentAsker(): CallAsker | undefined {
  const asker = askers.getStore();
  // Timers that a call has set keep its context.
  return asker?.isAnswered ? undefined : asker;
}

/** Guests are free, so what is very dear is shared out among addresses. */
export function currentAddress(): Asker {
  const asker = currentAsker();
  return {
    id: asker?.address ?? "",
    get hasLeft(): boolean {
      return asker?.hasLeft === true;
    },
  };
}

/** Work that many wait for is done for nobody, or it would go at the pace of whoever asked first. */
export function onBehalfOf<Result>(asker: CallAsker | undefined, work: () => Result): Result {
  return askers.run(asker, work);
}
