import type { ReplayFrame } from "@orrery/protocol/runes/v1/runes";
import type { MatchState } from "./state.ts";
import { matchView } from "./view.ts";

export function seatsOf(match: MatchState): string[] {
  return match?.table.arena.mages.map(({ playerId }) => playerId) ?? [];
}

export function seatFrame(match: MatchState, seat: number): ReplayFrame {
  const view = matchView(match, seatsOf(match)[seat] ?? "");
  return { views: view ? [{ ...view, roomId: "" }] : [] };
}

/** Choices are the only secret, so all the seats' views together are everything. */
export function fullFrame(match: MatchState): ReplayFrame {
  return { views: seatsOf(match).flatMap((_, seat) => seatFrame(match, seat).views) };
}
