import type { Terrain } from "@orrery/protocol/runes/v1/arena";
import type { Element } from "@orrery/protocol/runes/v1/elements";
import type { Casting } from "@orrery/protocol/runes/v1/spells";
import type { Shift } from "./grid.ts";

/** What something does to a mage. A turn's impacts are added up before any applies, so their order never matters. */
export interface Impact {
  readonly damage?: number;
  readonly healing?: number;
  /** Taken from the turn's total damage. A negative armour adds to it. */
  readonly armour?: number;
  /** Gained after this turn's damage. */
  readonly ward?: number;
  /** Destroys a ward before it absorbs anything. */
  readonly corrodes?: boolean;
  /** Turns of poison, starting with the next. */
  readonly poison?: number;
  /** No step next turn. */
  readonly roots?: boolean;
  /** Ends poison, and keeps new poison and roots from taking. */
  readonly cleanses?: boolean;
  /** Flowers of each base element that wilt. */
  readonly wilts?: number;
  /** Cells added to a push. */
  readonly momentum?: number;
  /** No push at all. */
  readonly anchors?: boolean;
}

/** What each terrain becomes. Those left out stay. */
export type Reshaping = Readonly<Partial<Record<Terrain, Terrain>>>;

export interface Effect {
  readonly element: Element;
  /** On a mage who stands on this terrain, at power 1. */
  impact(terrain: Terrain): Impact;
  readonly reshapes: Reshaping;
}

/** A triple strikes its cell and the four beside it, reshapes its whole region, and leaves this behind. */
export interface Biome extends Effect {
  /** On a mage who is here when runes fire, each turn. */
  readonly standing?: Impact;
  /** On a mage who begins the turn here. */
  readonly casting?: Partial<Casting>;
  /** A mage who begins the turn here regrows no flower. */
  readonly barren?: boolean;
  /** A push for a mage who is here when runes fire. */
  drift?(cell: number, size: number): Shift;
}

/** Each point of power past the first adds one to what a rune deals, heals or wards. */
export function atPower(impact: Impact, power: number): Impact {
  if (power <= 1) return impact;
  const raised = (amount: number | undefined): number => (amount ? amount + power - 1 : 0);
  return { ...impact, damage: raised(impact.damage), healing: raised(impact.healing), ward: raised(impact.ward) };
}
