import type { ReplayFrame } from "@orrery/protocol/runes/v1/runes";
import type { MatchEvent, MatchState } from "./state.ts";
import { matchView } from "./view.ts";

/** What the replays need to know of a match. */
export const replayed = {
  isOver: (match: MatchState) => match?.ending !== undefined,
  seats: seatsOf,
  seatView: seatFrame,
  fullView: fullFrame,
  // The last choice of a turn resolves it, and would otherwise never be seen.
  beginsMove: ({ type }: MatchEvent) => type === "TurnResolved",
  chapter: (match: MatchState) => match?.table.reportNumber ?? 0,
};

function seatsOf(match: MatchState): string[] {
  return match?.table.arena.mages.map(({ playerId }) => playerId) ?? [];
}

function seatFrame(match: MatchState, seat: number): ReplayFrame {
  const view = matchView(match, seatsOf(match)[seat] ?? "");
  return { views: view ? [{ ...view, roomId: "" }] : [] };
}

/** Choices are the only secret, so all the seats' views together are everything. */
function fullFrame(match: MatchState): ReplayFrame {
  return { views: seatsOf(match).flatMap((_, seat) => seatFrame(match, seat).views) };
}
