import type { Choice } from "@orrery/protocol/runes/v1/arena";
import type { SpellBook } from "@orrery/protocol/runes/v1/spells";
import type { Arena } from "../arena.ts";
import { Draft } from "./draft.ts";
import { countDown, fire } from "./firing.ts";
import { castSpells } from "./laying.ts";
import { push, takeSteps } from "./movement.ts";
import { swap } from "./swapping.ts";

/** The phases that a match and a sandbox share, from legal choices by seat. A match then shrinks. */
export function playTurn(arena: Arena, turn: number, choices: readonly (Choice | undefined)[], book: SpellBook): Draft {
  const draft = new Draft(arena, turn);
  takeSteps(draft, choices);
  castSpells(draft, choices, book);
  const due = countDown(draft);
  const jolts = fire(draft, due);
  push(draft, swap(draft, jolts));
  return draft;
}
