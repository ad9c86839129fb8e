import { type Asker, type CallAsker, FairQueue, onBehalfOf } from "@orrery/process";
import { RefusalError } from "@orrery/protocol";

const QUERY_NAME = /^(Get|List|Find|Search)(?![a-z])/;
const QUERIES_AT_ONCE = 2;
const COMMANDS_AT_ONCE = 8;
/** The visitors at one address may be a whole class. */
const VISITORS_AT_ONCE = 8;
const VISITORS_COST = 4;
const MAX_WAITING_EACH = 1024;
const MAX_WAITING = 20_000;
/** Less than a gateway waits, so the caller hears why. */
const MAX_WAIT_MS = 20_000;
const MAX_REST_MS = 1000;

export type Lane = "queries" | "views" | "commands";

/** A live method's answer is what a player needs in order to move, so it never waits behind queries. */
export function laneOf(methodName: string, isLive: boolean): Lane {
  if (isLive) return "views";
  return QUERY_NAME.test(methodName) ? "queries" : "commands";
}

class LaneAsker implements CallAsker {
  readonly id: string;
  readonly address: string;
  readonly isQuery: boolean;
  isAnswered = false;
  restMs = 0;
  readonly #asker: Asker;
  readonly #queue: FairQueue;

  constructor(asker: Asker, lane: Lane, queue: FairQueue) {
    this.id = asker.id;
    this.address = asker.address ?? "";
    this.isQuery = lane === "queries";
    this.#asker = asker;
    this.#queue = queue;
  }

  get hasLeft(): boolean {
    return this.#asker.hasLeft === true;
  }

  charge(costMs: number): void {
    this.#queue.charge(this.id, costMs);
  }

  chargeAndRest(costMs: number): void {
    this.charge(costMs);
    this.restMs = Math.min(MAX_REST_MS, this.restMs + costMs);
  }
}

function queuesFor(atOnce: number, costMsPerSecond: number): Record<Lane, FairQueue> {
  const queue = (slotsEach: number, code: string): FairQueue =>
    new FairQueue({
      slotsEach: slotsEach * atOnce,
      costMsPerSecond,
      maxWaiting: MAX_WAITING,
      maxWaitingEach: MAX_WAITING_EACH,
      maxWaitMs: MAX_WAIT_MS,
      refusal: () => new RefusalError(code, "You are asking for too much at once. Wait a moment, then try again."),
    });
  // Any other code would end a watch for good, or say of a repeated command that it had changed nothing.
  const play = (): FairQueue => queue(COMMANDS_AT_ONCE, "unavailable");
  return { queries: queue(QUERIES_AT_ONCE, "rate_limited"), views: play(), commands: play() };
}

/** Holds each asker to a few calls at once and to a cost, in each lane apart. Whoever is within both never waits. */
export class Lanes {
  readonly #players: Record<Lane, FairQueue>;
  readonly #visitors: Record<Lane, FairQueue>;

  constructor(costMsPerSecond: number) {
    this.#players = queuesFor(1, costMsPerSecond);
    this.#visitors = queuesFor(VISITORS_AT_ONCE, costMsPerSecond * VISITORS_COST);
  }

  async run<Result>(lane: Lane, asker: Asker, isPlayer: boolean, work: () => Promise<Result>): Promise<Result> {
    const queue = (isPlayer ? this.#players : this.#visitors)[lane];
    const turn = await queue.turn(asker);
    const admitted = new LaneAsker(asker, lane, queue);
    try {
      return await onBehalfOf(admitted, work);
    } finally {
      admitted.isAnswered = true;
      if (admitted.restMs > 0) setTimeout(() => turn[Symbol.dispose](), admitted.restMs);
      else turn[Symbol.dispose]();
    }
  }
}
