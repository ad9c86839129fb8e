import type { MatchView } from "@orrery/protocol/platform/v1/match";
import type { Viewer } from "./game.ts";
import type { Match } from "./state.ts";

/** The answer of a game's `GetMatch`. */
export interface Seen<View> {
  readonly match: MatchView;
  readonly view: View;
}

export const SEES_EVERYTHING: Viewer = { seat: undefined, sees: () => true };

/** Without a seat, a spectator. */
export function viewerAt(seat: number | undefined): Viewer {
  return { seat, sees: (other) => seat !== undefined && other === seat };
}

export function seenBy<State, View>(
  game: { view(state: State, viewer: Viewer): View },
  match: Match<State>,
  viewer: Viewer,
): Seen<View> {
  const { roomId, seats, turn, waiting, dueAtMs, turnSeconds, winners } = match;
  const { seat } = viewer;
  const holder = seats.find((_, at) => at === seat);
  return {
    match: {
      roomId,
      seats: seats.map(({ playerId, bot }) => ({ playerId, bot })),
      seat,
      turn,
      waiting,
      dueAtMs,
      turnSeconds,
      over: winners !== undefined,
      winners: winners ?? [],
      aborted: match.aborted,
      coins: holder?.coins ?? 0,
      wonIdly: seat !== undefined && winners?.includes(seat) ? !holder?.hasPlayed : undefined,
    },
    view: game.view(match.state, viewer),
  };
}
