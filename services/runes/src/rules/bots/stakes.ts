import { type Rune, Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import {
  type Arena,
  burstOf,
  elementOf,
  powerOf,
  rankOf,
  reachOf,
  runesByCell,
  terrainAt,
} from "../../shared/index.ts";
import { FATAL, harmOf } from "./harm.ts";
import type { Sight } from "./sight.ts";

/** A bot minds its own wounds a little more than it enjoys a rival's. */
const CAUTION = 1.2;
/** It minds them more for each point of health under this, or it would trade last blows. */
const FRAILTY = { health: 6, caution: 1.2 };
/** Whoever sees a rune coming will mostly be elsewhere when it fires. By countdown, from 2. */
const CHANCE_TO_STAY = [0.3, 0.2, 0.1];
/** A mage with no way out of a spell can still counter it. */
const CHANCE_TO_TRAP = 0.6;

/** By cell: how likely a rival is to be there, less how likely the bot is. */
interface Presence {
  readonly cells: Map<number, number>;
  /** The same, summed over what a triple on each cell would strike. */
  readonly bursts: Map<number, number>;
}

/** What a rune is worth to a bot, given where it will step and where its rivals may. */
export class Stakes {
  readonly runes: ReadonlyMap<number, Rune>;
  readonly #arena: Arena;
  readonly #now: Presence;
  readonly #later: Presence;
  readonly #escapes: { readonly weight: number; readonly options: readonly number[] }[] = [];

  constructor({ arena, dangers, self, rivals }: Sight, destination: number) {
    this.#arena = arena;
    this.runes = runesByCell(arena.runes);
    const now = new Map([[destination, -CAUTION - FRAILTY.caution * Math.max(0, FRAILTY.health - self.health)]]);
    for (const rival of rivals) {
      const options = rival.rooted ? [rival.cell] : dangers.optionsFrom(rival.cell);
      const odds = options.map((cell) => Math.exp(-dangers.at(cell)));
      const total = odds.reduce((sum, odd) => sum + odd, 0);
      for (const [index, cell] of options.entries()) add(now, cell, (odds[index] as number) / total);
    }
    const later = new Map<number, number>();
    for (const [cell, weight] of now) {
      const options = dangers.optionsFrom(cell);
      this.#escapes.push({ weight, options });
      for (const option of options) add(later, option, weight / options.length);
    }
    this.#now = this.#withBursts(now);
    this.#later = this.#withBursts(later);
  }

  worth(cell: number, element: Element, power: number, countdown: number): number {
    const { cells, bursts } = countdown === 1 ? this.#now : this.#later;
    const chance = countdown === 1 ? 1 : (CHANCE_TO_STAY[countdown - 2] ?? 0);
    if (element === Element.VOID) {
      const swallowed = reachOf(element, cell, this.#arena);
      return chance * FATAL * swallowed.reduce((sum, near) => sum + (cells.get(near) ?? 0), 0);
    }
    const wide = rankOf(element) === 3;
    const weight = (wide ? bursts : cells).get(cell);
    return weight ? chance * weight * harmOf(element, power, wide ? Terrain.GROUND : terrainAt(this.#arena, cell)) : 0;
  }

  /** Of covering every cell that a mage could step to next turn. */
  trapWorth(cells: readonly number[], element: Element): number {
    let trapped = 0;
    for (const { weight, options } of this.#escapes) {
      if (options.length <= cells.length && options.every((option) => cells.includes(option))) trapped += weight;
    }
    return trapped === 0 ? 0 : CHANCE_TO_TRAP * trapped * harmOf(element, 1, Terrain.GROUND);
  }

  worthOf(rune: Rune | undefined): number {
    return rune ? this.worth(rune.cell, elementOf(rune), powerOf(rune), rune.countdown) : 0;
  }

  #withBursts(cells: Map<number, number>): Presence {
    const bursts = new Map<number, number>();
    for (const [cell, weight] of cells) for (const near of burstOf(cell, this.#arena.size)) add(bursts, near, weight);
    return { cells, bursts };
  }
}

function add(weights: Map<number, number>, cell: number, weight: number): void {
  weights.set(cell, (weights.get(cell) ?? 0) + weight);
}
