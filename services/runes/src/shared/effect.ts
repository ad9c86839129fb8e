import type { Terrain } from "@orrery/protocol/runes/v1/arena";
import type { Element } from "@orrery/protocol/runes/v1/elements";
import type { Casting } from "@orrery/protocol/runes/v1/spells";
import type { Shift } from "./grid.ts";

/** What something does to a mage. A turn's impacts are added up before any applies, so their order never matters. */
export interface Impact {
  readonly damage?: number;
  /** More damage for each side of the mage that has rock or the wall. */
  readonly crush?: number;
  readonly healing?: number;
  /** No damage at all this turn. */
  readonly shields?: boolean;
  /** Taken from the turn's total damage. A negative armour adds to it. */
  readonly armour?: number;
  /** Gained after this turn's damage. */
  readonly ward?: number;
  /** Destroys a ward before it absorbs anything, and doubles the next blow from runes. */
  readonly corrodes?: boolean;
  /** Turns of poison, starting with the next. */
  readonly poison?: number;
  /** No step next turn. */
  readonly roots?: boolean;
  /** Ends poison and corrosion, and keeps them and roots from taking. */
  readonly cleanses?: boolean;
  /** Changes places with the one other mage who laid the rune. */
  readonly swaps?: boolean;
  /** Pushes away from that mage, unless the rune has a push of its own. A collision deals double. */
  readonly hurls?: boolean;
  /** Cells added to a push. */
  readonly momentum?: number;
  /** No push or swap at all. */
  readonly anchors?: boolean;
}

/** What each terrain becomes. Those left out stay. */
export type Reshaping = Readonly<Partial<Record<Terrain, Terrain>>>;

export interface Effect {
  readonly element: Element;
  /** On a mage who stands on this terrain, at power 1. */
  impact(terrain: Terrain): Impact;
  readonly reshapes: Reshaping;
  /** Takes away the runes beside it that are still counting down. */
  readonly washes?: boolean;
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
