import { Random } from "@orrery/rules";

/** Changes one outcome of chance and no other. The opening is step 0, and `draw` counts that step's draws from 0. */
export type Rig = { readonly step: number; readonly draw: number } & (
  | { /** The place of the outcome among those possible. */ readonly outcome: number }
  | { /** Two places of a shuffle. */ readonly swap: readonly [number, number] }
  | {
      /** The first place of a shuffle gets the item at the second as well. */ readonly repeat: readonly [
        number,
        number,
      ];
    }
);

export interface Draw {
  readonly method: "below" | "between" | "pick" | "chance" | "fraction" | "shuffled";
  /** How many outcomes there are, or how many items were shuffled. */
  readonly size: number;
  readonly value: unknown;
}

const FRACTIONS = 2 ** 32;

/** Draws what `fair` does, save for the rig, and notes each draw. */
export class RiggedRandom extends Random {
  readonly #fair: Random;
  readonly #draws: Draw[];
  readonly #rig: Rig | undefined;

  constructor(fair: Random, draws: Draw[], rig: Rig | undefined) {
    super("");
    [this.#fair, this.#draws, this.#rig] = [fair, draws, rig];
  }

  override fork(purpose: string | number): Random {
    return new RiggedRandom(this.#fair.fork(purpose), this.#draws, this.#rig);
  }

  override below(bound: number): number {
    return this.#drawn("below", bound, this.#fair.below(bound), (outcome) => outcome);
  }

  override between(lowest: number, highest: number): number {
    const size = highest - lowest + 1;
    return this.#drawn("between", size, this.#fair.below(size), (outcome) => lowest + outcome);
  }

  override fraction(): number {
    return this.#drawn("fraction", FRACTIONS, this.#fair.below(FRACTIONS), (outcome) => outcome / FRACTIONS);
  }

  override chance(probability: number): boolean {
    const happens = this.#fair.chance(probability);
    return probability > 0 && probability < 1 ? this.#drawn("chance", 2, Number(happens), Boolean) : happens;
  }

  override pick<Item>(items: readonly Item[]): Item {
    return this.#drawn("pick", items.length, this.#fair.below(items.length), (outcome) => items[outcome] as Item);
  }

  override shuffled<Item>(items: readonly Item[]): Item[] {
    const [result, rig] = [this.#fair.shuffled(items), this.#due()];
    const [to = 0, from = 0] = !rig || "outcome" in rig ? [] : "swap" in rig ? rig.swap : rig.repeat;
    if (Math.max(to, from) < result.length) {
      const replaced = result[to] as Item;
      result[to] = result[from] as Item;
      if (rig && "swap" in rig) result[from] = replaced;
    }
    this.#draws.push({ method: "shuffled", size: items.length, value: [...result] });
    return result;
  }

  #due(): Rig | undefined {
    return this.#rig?.draw === this.#draws.length ? this.#rig : undefined;
  }

  #drawn<Value>(method: Draw["method"], size: number, fair: number, toValue: (outcome: number) => Value): Value {
    const rig = this.#due();
    const value = toValue(rig && "outcome" in rig ? rig.outcome % size : fair);
    this.#draws.push({ method, size, value });
    return value;
  }
}
