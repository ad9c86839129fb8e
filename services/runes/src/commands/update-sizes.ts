import { createDelta } from "@orrery/protocol/delta";
import { GetMatchResponse } from "@orrery/protocol/runes/v1/runes";
import { matchRules } from "../rules/match/match.ts";
import type { Match } from "../rules/match/state.ts";

export const UPDATE_BUDGET_BYTES = 2000;

/** What the first seat is sent for each turn of a match: the difference from the view before. */
export function updateSizes(turns: readonly Match[]): number[] {
  const views = turns.map((match) => {
    const view = matchRules.view(match, match.seats[0]?.playerId ?? "");
    return GetMatchResponse.encode(view as GetMatchResponse).finish();
  });
  return views.slice(1).map((view, index) => createDelta(views[index] as Uint8Array, view).length);
}
