import type { Reason } from "@orrery/protocol/deduction/v1/play";

/** The weight of knowing that a player is a wolf. Every other weight is on this scale. */
export const CERTAIN = 10;

/** Something that can be held against a player aloud. */
export interface Ground {
  readonly reason: Reason;
  readonly witness: number | undefined;
  readonly weight: number;
}

/** What speaks for and against each seat. */
export class Ledger {
  readonly suspicion: number[];
  readonly #grounds: Ground[][];

  constructor(seats: number) {
    this.suspicion = Array<number>(seats).fill(0);
    this.#grounds = this.suspicion.map(() => []);
  }

  /** A weight that no bot would give as its reason. */
  shift(seat: number, weight: number): void {
    this.suspicion[seat] = (this.suspicion[seat] ?? 0) + weight;
  }

  blame(seat: number, weight: number, reason: Reason, witness?: number): void {
    this.shift(seat, weight);
    if (weight > 0) this.#grounds[seat]?.push({ reason, witness, weight });
  }

  /** The weightiest, and of those the latest. */
  groundAgainst(seat: number): Ground | undefined {
    let best: Ground | undefined;
    for (const ground of this.#grounds[seat] ?? []) if (ground.weight >= (best?.weight ?? 0)) best = ground;
    return best;
  }

  holds(seat: number, reason: Reason): boolean {
    return this.#grounds[seat]?.some((ground) => ground.reason === reason) ?? false;
  }
}
