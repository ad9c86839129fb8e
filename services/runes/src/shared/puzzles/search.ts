import { type Choice, Direction, type Mage, Terrain } from "@orrery/protocol/runes/v1/arena";
import { footprint, inRange } from "../aiming.ts";
import { castingAt } from "../effects.ts";
import { legalSteps } from "../steps.ts";
import { advance, intentsAt, type Position, verdictOn } from "./position.ts";

/**
 * Every choice that can matter. Left out are spells that land on nothing but chasm, and in the last turn those that
 * touch no due rune, since they fire too late: either is as good as casting none.
 */
export function choicesAt({ arena, hand, turnsLeft }: Position): Choice[] {
  const { size, terrain, runes } = arena;
  const player = arena.mages[0] as Mage;
  const casting = castingAt(arena, player.cell);
  const matters = (cell: number): boolean =>
    turnsLeft > 1 ? terrain[cell] !== Terrain.CHASM : runes.some((rune) => rune.cell === cell && rune.countdown === 1);
  const casts = hand.flatMap((spell) =>
    [...terrain.keys()]
      .map((target) => ({ origin: player.cell, target, size }))
      .filter((aim) => inRange(spell, casting, aim) && footprint(spell, aim).some(matters))
      .map(({ target }) => ({ spellId: spell.spellId, target })),
  );
  return [Direction.UNSPECIFIED, ...legalSteps(arena, player)].flatMap((step) =>
    [{ spellId: "", target: 0 }, ...casts].map((cast) => ({ step, ...cast })),
  );
}

/** Weighs one choice for each call, so that a page can draw in between. It gives those that lead to a solution. */
export function* weighChoices(position: Position): Generator<Choice | undefined> {
  const intents = intentsAt(position);
  for (const choice of choicesAt(position)) yield solve(advance(position, choice, intents)) && choice;
}

/** A way to solve the puzzle from here through turns that are all `isAllowed`. Undefined proves that there is none. */
export function solve(
  position: Position,
  isAllowed: (before: Position, after: Position) => boolean = () => true,
): Choice[] | undefined {
  const verdict = verdictOn(position);
  if (verdict) return verdict === "solved" ? [] : undefined;
  const intents = intentsAt(position);
  for (const choice of choicesAt(position)) {
    const after = advance(position, choice, intents);
    const rest = isAllowed(position, after) ? solve(after, isAllowed) : undefined;
    if (rest) return [choice, ...rest];
  }
  return undefined;
}
