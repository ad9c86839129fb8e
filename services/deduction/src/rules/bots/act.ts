import { BotFault, tolerate } from "@orrery/rules";
import { Draft } from "../draft.ts";
import { seatAt } from "../match.ts";
import type { Move } from "../messages.ts";
import { play } from "../moves.ts";
import { ROLES } from "../roles/index.ts";
import { viewFrom } from "../view/view.ts";
import { Mind } from "./mind.ts";

/**
 * A bot gets its seat's view and nothing else, and its moves are checked like anyone's. If one is refused or throws,
 * operators are told and none is made. Returns those that were made.
 */
export function act(draft: Draft, seat: number, think: (mind: Mind) => Move[]): Move[] {
  const attempt = new Draft(draft.match, draft);
  let move: Move | undefined;
  let cause: unknown;
  try {
    const moves = think(new Mind(viewFrom(draft.match, seatAt(draft.match, seat)), draft.random, ROLES));
    const made: Move[] = [];
    for (move of moves) {
      const refusal = play(attempt, seatAt(attempt.match, seat), move);
      if (!refusal) made.push(move);
      // A bot cannot see how much of its seat's ration is spent.
      if (refusal && !refusal.code.startsWith("too_many_")) cause = refusal.code;
      if (cause) break;
    }
    if (!cause) {
      draft.adopt(attempt);
      return made;
    }
  } catch (error) {
    cause = error;
  }
  tolerate(new BotFault(seat, move, cause), draft);
  return [];
}
