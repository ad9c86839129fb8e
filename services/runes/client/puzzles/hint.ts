import type { Choice } from "@orrery/protocol/runes/v1/arena";
import { type Position, weighChoices } from "../../src/shared/puzzles/index.ts";
import { t as arenaWords } from "../text/arena.ts";
import { elementNames } from "../text/elements.ts";
import { t } from "./messages.ts";

export interface Hint {
  readonly note: string;
  readonly spellId?: string;
  readonly cell?: number;
}

const SLICE_MS = 10;

/** The longest search would hold a phone for some tenths of a second, so it pauses between choices. */
async function firstChoiceAt(position: Position): Promise<Choice | undefined> {
  let pauseAtMs = performance.now() + SLICE_MS;
  for (const choice of weighChoices(position)) {
    if (choice) return choice;
    if (performance.now() < pauseAtMs) continue;
    await new Promise((resume) => setTimeout(resume));
    pauseAtMs = performance.now() + SLICE_MS;
  }
  return undefined;
}

/** Found by search, so that it fits whatever the player has done so far. */
export async function nextMoveAt(position: Position): Promise<Hint> {
  const choice = await firstChoiceAt(position);
  if (!choice) return { note: t.deadEnd };
  const element = position.hand.find(({ spellId }) => spellId === choice.spellId)?.element;
  const note = `${arenaWords.steps[choice.step]}. ${element ? t.castThere(elementNames[element]) : t.castNothing}`;
  return { note, spellId: choice.spellId, cell: element && choice.target };
}
