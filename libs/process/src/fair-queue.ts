import { type Asker, currentAsker } from "./asker.ts";
import { USAGE_SECONDS, Usage } from "./usage.ts";

/** A limit that is left out does not apply. */
export interface FairQueueLimits {
  /** Turns that may be held at once: in all, and by one asker. */
  readonly slots?: number;
  readonly slotsEach?: number | ((id: string) => number);
  /** When all are taken, the asker with the most gives one up. */
  readonly maxWaiting?: number;
  readonly maxWaitingEach?: number;
  readonly maxWaitMs?: number;
  /** An asker who has been costing more than this gets no turn until that has faded. */
  readonly costMsPerSecond?: number;
  /** What is thrown at whoever gets no turn. */
  refusal(): Error;
}

interface Waiter extends PromiseWithResolvers<Disposable> {
  readonly asker: Asker;
  readonly giveUpAtMs: number;
}

const NOBODY: Asker = { id: "" };
const NO_LIMIT = Number.POSITIVE_INFINITY;
const REVIEW_MS = 50;
/** So that no cost, however great, shuts its asker out for more than about eight seconds. */
const MAX_OVERDRAFT = 1.5;

/** Shares something scarce. The next turn goes to whoever has cost least lately, and none to an asker who has left. */
export class FairQueue {
  readonly #limits: Required<FairQueueLimits>;
  readonly #maxUsageMs: number;
  readonly #usage = new Usage();
  readonly #held = new Map<string, number>();
  readonly #lines = new Map<string, Waiter[]>();
  #holding = 0;
  #waiting = 0;
  #review: NodeJS.Timeout | undefined;

  constructor(limits: FairQueueLimits) {
    const waits = { maxWaiting: NO_LIMIT, maxWaitingEach: NO_LIMIT, maxWaitMs: NO_LIMIT };
    this.#limits = { slots: NO_LIMIT, slotsEach: NO_LIMIT, costMsPerSecond: NO_LIMIT, ...waits, ...limits };
    this.#maxUsageMs = this.#limits.costMsPerSecond * USAGE_SECONDS;
  }

  /** Does the work in a turn of the present call's asker, whose cost is the time that it takes. */
  async run<Result>(work: () => Result | Promise<Result>, asker: Asker = currentAsker() ?? NOBODY): Promise<Result> {
    using _turn = await this.turn(asker);
    const startedAtMs = performance.now();
    try {
      return await work();
    } finally {
      this.charge(asker.id, performance.now() - startedAtMs);
    }
  }

  /** A turn costs only what is charged. */
  async turn(asker: Asker): Promise<Disposable> {
    const { id } = asker;
    const { slots, maxWaiting, maxWaitingEach, maxWaitMs, refusal } = this.#limits;
    const line = this.#lines.get(id) ?? [];
    if (asker.hasLeft || line.length >= maxWaitingEach) throw refusal();
    if (line.length === 0 && this.#holding < slots && this.#isWithinShare(id)) return this.#grant(id);

    const waiter = { ...Promise.withResolvers<Disposable>(), asker, giveUpAtMs: performance.now() + maxWaitMs };
    line.push(waiter);
    this.#lines.set(id, line);
    if (++this.#waiting > maxWaiting) this.#shortenLongestLine(id);
    this.#review ??= setInterval(() => this.#reviewLines(), REVIEW_MS);
    return waiter.promise;
  }

  charge(id: string, costMs: number): void {
    this.#usage.add(id, costMs, this.#maxUsageMs * MAX_OVERDRAFT);
  }

  #isWithinShare(id: string): boolean {
    const { slotsEach } = this.#limits;
    const share = typeof slotsEach === "number" ? slotsEach : slotsEach(id);
    return (this.#held.get(id) ?? 0) < share && this.#usage.of(id) <= this.#maxUsageMs;
  }

  #grant(id: string): Disposable {
    this.#hold(id, 1);
    return {
      [Symbol.dispose]: () => {
        this.#hold(id, -1);
        this.#serve();
      },
    };
  }

  #hold(id: string, change: number): void {
    const held = (this.#held.get(id) ?? 0) + change;
    this.#holding += change;
    if (held > 0) this.#held.set(id, held);
    else this.#held.delete(id);
  }

  #serve(): void {
    while (this.#waiting > 0 && this.#holding < this.#limits.slots) {
      const id = this.#next();
      if (id === undefined) return;
      const { asker, resolve, reject } = this.#take(id, 0);
      if (asker.hasLeft) reject(this.#limits.refusal());
      else resolve(this.#grant(id));
    }
  }

  #next(): string | undefined {
    const nowMs = performance.now();
    let [next, leastMs]: [string | undefined, number] = [undefined, NO_LIMIT];
    for (const id of this.#lines.keys()) {
      const usageMs = this.#usage.of(id, nowMs);
      if (usageMs < leastMs && this.#isWithinShare(id)) [next, leastMs] = [id, usageMs];
    }
    return next;
  }

  #take(id: string, place: number): Waiter {
    const line = this.#lines.get(id) as Waiter[];
    if (line.length === 1) this.#lines.delete(id);
    this.#waiting--;
    return line.splice(place, 1)[0] as Waiter;
  }

  #shortenLongestLine(newcomerId: string): void {
    const lengthOf = (id: string): number => this.#lines.get(id)?.length ?? 0;
    const longest = this.#lines.keys().reduce((most, id) => (lengthOf(id) > lengthOf(most) ? id : most), newcomerId);
    this.#take(longest, -1).reject(this.#limits.refusal());
  }

  /** Askers leave, waits run out and costs fade with no event to say so. */
  #reviewLines(): void {
    const nowMs = performance.now();
    for (const [id, line] of this.#lines) {
      for (let place = line.length - 1; place >= 0; place--) {
        const { asker, giveUpAtMs } = line[place] as Waiter;
        if (asker.hasLeft || giveUpAtMs <= nowMs) this.#take(id, place).reject(this.#limits.refusal());
      }
    }
    this.#serve();
    if (this.#waiting > 0) return;
    clearInterval(this.#review);
    this.#review = undefined;
  }
}
