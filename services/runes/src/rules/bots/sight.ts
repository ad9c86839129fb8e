import type { Mage } from "@orrery/protocol/runes/v1/arena";
import type { GetMatchResponse } from "@orrery/protocol/runes/v1/runes";
import type { Casting, Spell, SpellBook } from "@orrery/protocol/runes/v1/spells";
import { type Arena, canAfford, costOf, isStanding, PLAIN_CASTING, readField } from "../../shared/index.ts";

/** A view, unpacked. A bot is given nothing else. */
export interface Sight {
  readonly arena: Arena;
  readonly turn: number;
  readonly self: Mage;
  readonly rivals: readonly Mage[];
  readonly casting: Casting;
  readonly affordable: readonly Spell[];
}

export function sightOf({ arena: view }: GetMatchResponse, book: SpellBook): Sight {
  const self = view?.mages[view.seat];
  if (!view?.field || !self) throw new Error("A bot was given a view with no arena");
  const casting = view.casting ?? PLAIN_CASTING;
  return {
    arena: { ...readField(view.field), mages: view.mages },
    turn: view.turn,
    self,
    rivals: view.mages.filter((mage) => mage !== self && isStanding(mage)),
    casting,
    affordable: book.spells.filter((spell) => canAfford(self.flowers, costOf(spell, casting))),
  };
}
