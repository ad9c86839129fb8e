import { type Position, solve } from "../../src/shared/puzzles/index.ts";
import { t as arenaWords } from "../text/arena.ts";
import { elementNames } from "../text/elements.ts";
import { t } from "./messages.ts";

export interface Hint {
  readonly note: string;
  readonly spellId?: string;
  readonly cell?: number;
}

/** Found by search, so that it fits whatever the player has done so far. */
export function nextMoveAt(position: Position): Hint {
  const [choice] = solve(position) ?? [];
  if (!choice) return { note: t.deadEnd };
  const element = position.hand.find(({ spellId }) => spellId === choice.spellId)?.element;
  const note = `${arenaWords.steps[choice.step]}. ${element ? t.castThere(elementNames[element]) : t.castNothing}`;
  return { note, spellId: choice.spellId, cell: element && choice.target };
}
