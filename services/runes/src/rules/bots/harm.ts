import { type Rune, Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import {
  type Arena,
  EFFECTS,
  elementOf,
  type Impact,
  isWalkable,
  MAX_HEALTH,
  neighboursOf,
  nextShrink,
  powerOf,
  rankOf,
  reachOf,
  ringOf,
  shifted,
  standingAt,
  terrainAt,
} from "../../shared/index.ts";

// A bot weighs everything in points of health.
export const FATAL = MAX_HEALTH;

const HARM_OF_EACH = { damage: 1, crush: 0.3, poison: 0.7, healing: -0.6, ward: -0.5, armour: -0.2 } as const;
const HARM_OF_TRAIT = { roots: 1.2, corrodes: 1.5, hurls: 2, swaps: 0.3, shields: -0.5 } as const;
const HARMS = Object.entries({ ...HARM_OF_EACH, ...HARM_OF_TRAIT }) as [keyof Impact, number][];

function harmOfImpact(impact: Impact): number {
  return HARMS.reduce((sum, [part, harm]) => sum + harm * Number(impact[part] ?? 0), 0);
}

const harmByTerrain = new Map(
  [...EFFECTS].map(([element, effect]) => {
    const harmOn = (terrain: Terrain): number =>
      effect.reshapes[terrain] === Terrain.CHASM ? FATAL : harmOfImpact(effect.impact(terrain));
    return [element, new Map(Object.values(Terrain).map((terrain) => [terrain, harmOn(terrain)]))];
  }),
);

/** What a rune does to a mage on this terrain. Negative when it helps. */
export function harmOf(element: Element, power: number, terrain: Terrain): number {
  const harm = harmByTerrain.get(element)?.get(terrain) ?? 0;
  return harm + Math.sign(harm) * (power - 1);
}

/** What standing on each cell would cost at the end of this turn, and of the next, if nobody cast anything. */
export class Dangers {
  readonly #arena: Arena;
  readonly #now = new Map<number, number>();
  readonly #next = new Map<number, number>();
  readonly #known = new Map<number, number>();
  readonly #shrinkRing: number;
  readonly #turnsToShrink: number;

  constructor(arena: Arena, turn: number) {
    const shrink = nextShrink(turn, arena.size);
    this.#arena = arena;
    this.#shrinkRing = shrink.ring;
    this.#turnsToShrink = shrink.turn - turn;
    for (const rune of arena.runes)
      if (rune.countdown <= 2) this.#add(rune, rune.countdown === 1 ? this.#now : this.#next);
  }

  /** Staying is first. */
  optionsFrom(cell: number): number[] {
    const open = neighboursOf(cell, this.#arena.size).filter((other) => isWalkable(terrainAt(this.#arena, other)));
    return [cell, ...open];
  }

  /** Of ending this turn here, and then taking the best way out. */
  at(cell: number): number {
    const danger = this.#known.get(cell) ?? this.#measure(cell);
    this.#known.set(cell, danger);
    return danger;
  }

  #measure(cell: number): number {
    const escapes = this.optionsFrom(cell).map((other) => (this.#next.get(other) ?? 0) + this.#edge(other, 1));
    const ground = standingAt(this.#arena, cell).reduce((sum, impact) => sum + harmOfImpact(impact), 0);
    return (
      (this.#now.get(cell) ?? 0) + this.#edge(cell, 0) + ground + 0.7 * Math.min(...escapes) - 0.1 * escapes.length
    );
  }

  #edge(cell: number, turnsAhead: number): number {
    const turnsLeft = this.#turnsToShrink - turnsAhead;
    if (turnsLeft < 0 || ringOf(cell, this.#arena.size) > this.#shrinkRing) return 0;
    return FATAL / (1 + turnsLeft) ** 2;
  }

  #add(rune: Rune, dangers: Map<number, number>): void {
    const arena = this.#arena;
    const worsen = (cell: number, harm: number): void => {
      dangers.set(cell, Math.max(dangers.get(cell) ?? harm, harm));
    };
    const element = elementOf(rune);
    for (const cell of rankOf(element) === 1 ? [] : reachOf(element, rune.cell, arena)) {
      worsen(cell, element === Element.VOID ? FATAL : harmOf(element, powerOf(rune), terrainAt(arena, cell)));
    }
    const landing = shifted(rune.cell, { x: rune.pushX, y: rune.pushY }, arena.size);
    if (landing !== undefined && terrainAt(arena, landing) === Terrain.CHASM) worsen(rune.cell, FATAL);
  }
}
