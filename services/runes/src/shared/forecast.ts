import type { Choice, Field, Mage } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { Hit, Move } from "@orrery/protocol/runes/v1/report";
import type { ArenaView } from "@orrery/protocol/runes/v1/runes";
import type { SpellBook } from "@orrery/protocol/runes/v1/spells";
import { isStanding } from "./arena.ts";
import { elementOf } from "./blend.ts";
import { readField } from "./field.ts";
import { playTurn } from "./turn/resolve.ts";
import { shrink } from "./turn/shrinking.ts";

/** What a turn holds for one mage. */
export interface Prospect {
  readonly before: Mage;
  readonly after: Mage;
  readonly step: Move | undefined;
  readonly hit: Hit | undefined;
  readonly push: Move | undefined;
}

interface Terms {
  readonly book: SpellBook;
  readonly shrinks: boolean;
  /** By seat. Only a puzzle's rivals show theirs. */
  readonly intents?: readonly (Choice | undefined)[];
}

/**
 * Plays the turn on a copy of a view, with the viewer's choice, and every rival passing unless `intents` tells
 * their choice. It is "unknown" when that choice
 * sets off something that the player must try for themselves: its effects would tell, and leaving them out would lie.
 */
export function forecastTurn(
  { field, mages, seat, turn }: ArenaView,
  choice: Choice,
  { book, shrinks, intents }: Terms,
): Prospect[] | "unknown" {
  const arena = { ...readField(field as Field), mages };
  const choices = mages.map((mage) => (mage.seat === seat ? choice : intents?.[mage.seat]));
  const draft = playTurn(arena, turn, choices, book);
  if (shrinks) shrink(draft);

  const { firings, steps, hits, pushes } = draft.report;
  const inPlainSight = arena.runes.filter((rune) => elementOf(rune) === Element.VOID).map(({ cell }) => cell);
  const voids = firings.find(({ element }) => element === Element.VOID)?.cells ?? [];
  if (voids.some((cell) => !inPlainSight.includes(cell))) return "unknown";

  return mages.filter(isStanding).map((before) => {
    const own = (told: { seat: number }): boolean => told.seat === before.seat;
    const after = draft.mages[before.seat] as Mage;
    return { before, after, step: steps.find(own), hit: hits.find(own), push: pushes.find(own) };
  });
}
