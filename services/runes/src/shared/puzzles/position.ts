import type { Choice, Mage } from "@orrery/protocol/runes/v1/arena";
import type { TurnReport } from "@orrery/protocol/runes/v1/report";
import type { Spell } from "@orrery/protocol/runes/v1/spells";
import { type Arena, afterTurn, isStanding } from "../arena.ts";
import { legalSteps, PASS } from "../steps.ts";
import type { Draft } from "../turn/draft.ts";
import { playTurn } from "../turn/resolve.ts";
import { FIRST_SHRINK_TURN, shrink } from "../turn/shrinking.ts";
import type { Puzzle } from "./puzzle.ts";
import { arenaOf, handOf } from "./setting-up.ts";

export interface Position {
  readonly puzzle: Puzzle;
  readonly arena: Arena;
  readonly turnsLeft: number;
  readonly hand: Spell[];
  /** What led here. */
  readonly report?: TurnReport;
}

/** By seat, with nothing for the player. */
export type Intents = readonly (Choice | undefined)[];

export function openingOf(puzzle: Puzzle): Position {
  return { puzzle, arena: arenaOf(puzzle), turnsLeft: puzzle.turns, hand: handOf(puzzle) };
}

/** The turn of a match that this one stands for, which decides when the edge falls. */
export function turnOf({ puzzle, turnsLeft }: Position): number {
  return (puzzle.edgeFalls ? FIRST_SHRINK_TURN : puzzle.turns) + 1 - turnsLeft;
}

function play(position: Position, choices: Intents): Draft {
  const draft = playTurn(position.arena, turnOf(position), choices, { spells: position.hand });
  shrink(draft);
  return draft;
}

/** A wary rival ends the turn where they would be healthiest if the player passed. Staying wins a tie, then north, east, south. */
export function intentsAt(position: Position): Intents {
  const { arena, puzzle } = position;
  return arena.mages.map((mage) => {
    if (!puzzle.mages[mage.playerId]?.isWary) return undefined;
    const healthAfter = (choice: Choice): number => {
      const choices = arena.mages.map((other) => (other === mage ? choice : undefined));
      const after = play(position, choices).mages[mage.seat] as Mage;
      return isStanding(after) ? after.health : 0;
    };
    const options = [PASS, ...legalSteps(arena, mage).map((step) => ({ ...PASS, step }))];
    const healths = options.map(healthAfter);
    return options[healths.indexOf(Math.max(...healths))];
  });
}

/** One turn by the rules of a match. */
export function advance(position: Position, choice: Choice, intents: Intents): Position & { report: TurnReport } {
  const outcome = play(position, [choice, ...intents.slice(1)]).outcome();
  return {
    puzzle: position.puzzle,
    arena: afterTurn(position.arena, outcome),
    turnsLeft: position.turnsLeft - 1,
    hand: position.hand.filter(({ spellId }) => spellId !== choice.spellId),
    report: outcome.report,
  };
}

export function verdictOn({ arena, turnsLeft }: Position): "solved" | "fallen" | "late" | undefined {
  const [player, ...rivals] = arena.mages;
  if (!player || !isStanding(player)) return "fallen";
  if (rivals.length > 0 ? !rivals.some(isStanding) : turnsLeft === 0) return "solved";
  return turnsLeft === 0 ? "late" : undefined;
}
