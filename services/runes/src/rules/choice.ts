import { type Choice, Direction, type Mage } from "@orrery/protocol/runes/v1/arena";
import type { SpellBook } from "@orrery/protocol/runes/v1/spells";
import { type Refused, refuse } from "@orrery/rules";
import {
  type Arena,
  canAfford,
  castingAt,
  costOf,
  inRange,
  isCell,
  legalSteps,
  rangeOf,
  spellOf,
} from "../shared/index.ts";

/** Why a step or an aim is illegal. It reads only what everyone can see, so a refusal tells nothing of a rival's choice. */
export function choiceProblem(arena: Arena, mage: Mage, choice: Choice, book: SpellBook): Refused | undefined {
  if (choice.step !== Direction.UNSPECIFIED && !legalSteps(arena, mage).includes(choice.step)) {
    return mage.rooted
      ? refuse("rooted", "You are pinned, and cannot step this turn.")
      : refuse("step_blocked", "A rock, a chasm or the wall is in the way of that step.");
  }
  if (choice.spellId === "") return undefined;
  const spell = spellOf(book, choice);
  if (!spell) return refuse("spell_not_found", "The spell book has no such spell.");
  if (!isCell(choice.target, arena.size)) return refuse("invalid_target", "The target is not a cell of the arena.");
  const casting = castingAt(arena, mage.cell);
  if (inRange(spell, casting, { origin: mage.cell, target: choice.target, size: arena.size })) return undefined;
  return refuse("out_of_range", `That spell reaches ${rangeOf(spell, casting)} steps from where you stand.`);
}

export function flowerProblem(arena: Arena, mage: Mage, choice: Choice, book: SpellBook): Refused | undefined {
  const spell = spellOf(book, choice);
  if (!spell || canAfford(mage.flowers, costOf(spell, castingAt(arena, mage.cell)))) return undefined;
  return refuse("not_enough_flowers", "Too few of the flowers that this spell needs are in bloom.");
}

export function turnProblem(named: number, current: number): Refused | undefined {
  return named === current
    ? undefined
    : refuse("wrong_turn", `That was meant for turn ${named}, but it is turn ${current}.`);
}
