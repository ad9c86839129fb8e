import type { Viewer } from "./game.ts";
import type { Match } from "./state.ts";
import { SEES_EVERYTHING, type Seen, seenBy, viewerAt } from "./view.ts";

interface Shown<State, View> {
  readonly allowsSpectators?: boolean;
  view(state: State, viewer: Viewer): View;
}

/** What the replays need to know of a match. Its frames are the views that its players had. */
export function replayed<State, View>(game: Shown<State, View>) {
  type Played = Match<State> | null;
  function frame(played: Played, viewer: Viewer): Seen<View> {
    const { match, view } = seenBy(game, played as Match<State>, viewer);
    // Whoever holds a replay's link reads its frames, and a room's id opens more than the replay.
    return { match: { ...match, roomId: "", dueAtMs: 0 }, view };
  }
  return {
    isOver: (played: Played) => played?.winners !== undefined,
    seats: (played: Played) => played?.seats.map(({ playerId }) => playerId) ?? [],
    seatView: (played: Played, seat: number) => frame(played, viewerAt(seat)),
    fullView: (played: Played) => frame(played, SEES_EVERYTHING),
    ...(game.allowsSpectators && { spectatorView: (played: Played) => frame(played, viewerAt(undefined)) }),
  };
}
