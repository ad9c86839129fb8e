import { mageOf } from "../table.ts";
import type { MatchState } from "./state.ts";
import { matchView } from "./view.ts";

/** A match in a player's download of their data. */
export function exportedMatch(match: MatchState, playerId: string): object {
  return {
    seat: match ? mageOf(match.table, playerId)?.seat : undefined,
    outcome: matchView(match, playerId)?.outcome,
  };
}
