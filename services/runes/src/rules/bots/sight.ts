import { Direction, type Mage } from "@orrery/protocol/runes/v1/arena";
import type { GetMatchResponse } from "@orrery/protocol/runes/v1/runes";
import type { Casting, Spell, SpellBook } from "@orrery/protocol/runes/v1/spells";
import {
  type Arena,
  canAfford,
  castingAt,
  costOf,
  distance,
  isStanding,
  legalSteps,
  readField,
} from "../../shared/index.ts";
import { Dangers } from "./harm.ts";

/** What everybody can see, from one seat. A bot is given nothing else. */
export interface Sight {
  readonly arena: Arena;
  readonly turn: number;
  readonly book: SpellBook;
  readonly dangers: Dangers;
  readonly self: Mage;
  readonly rivals: readonly Mage[];
  readonly casting: Casting;
  /** Staying is first. */
  readonly steps: readonly Direction[];
  readonly affordable: readonly Spell[];
}

export function sightOf({ arena: view }: GetMatchResponse, book: SpellBook): Sight {
  const self = view?.mages[view.seat];
  if (!view?.field || !self) throw new Error("A bot was given a view with no arena");
  const arena = { ...readField(view.field), mages: view.mages };
  return seenBy(self, { arena, turn: view.turn, book, dangers: new Dangers(arena, view.turn) });
}

/** The same arena through any mage's eyes, which is how a bot guesses at a rival. */
export function seenBy(
  self: Mage,
  { arena, turn, book, dangers }: Pick<Sight, "arena" | "turn" | "book" | "dangers">,
): Sight {
  const casting = castingAt(arena, self.cell);
  return {
    arena,
    turn,
    book,
    dangers,
    self,
    rivals: arena.mages.filter((mage) => mage !== self && isStanding(mage)),
    casting,
    steps: [Direction.UNSPECIFIED, ...legalSteps(arena, self)],
    affordable: book.spells.filter((spell) => canAfford(self.flowers, costOf(spell, casting))),
  };
}

export function nearestRival({ arena: { size }, self, rivals }: Sight): Mage | undefined {
  return rivals.toSorted(
    (one, other) => distance(self.cell, one.cell, size) - distance(self.cell, other.cell, size),
  )[0];
}
