import type { Tagged } from "@orrery/rules";
import type { Action, Channel, Match, MatchRules, Viewer } from "./definition.ts";
import { seatOf } from "./state.ts";

export const SEES_EVERYTHING: Viewer = { seat: undefined, sees: () => true };

/** Without a seat, a spectator. */
export function viewerAt(seat: number | undefined): Viewer {
  return { seat, sees: (other) => seat !== undefined && other === seat };
}

/** All that leaves a match. `view` and `chat` are undefined for someone who may not see it. */
export interface Sight<Played, View, Frame> {
  view(match: Played, playerId: string): View | undefined;
  chat(match: Played, playerId: string): readonly Channel[] | undefined;
  exported(match: Played, playerId: string): object | undefined;
  readonly replay: {
    isOver(match: Played): boolean;
    seats(match: Played): readonly string[];
    seatView(match: Played, seat: number): Frame;
    spectatorView?(match: Played): Frame;
    fullView(match: Played): Frame;
    beginsMove(event: Tagged): boolean;
    chapter(match: Played): number;
  };
}

export function sightOf<State, Settings, View, Frame>(
  game: MatchRules<State, Action, Settings, unknown, View, Frame>,
): Sight<Match<State, Settings> | null, View, Frame> {
  type Played = Match<State, Settings>;
  const { replay } = game;

  function admitting<Seen>(show: (match: Played, viewer: Viewer, playerId: string) => Seen) {
    return (match: Played | null, playerId: string): Seen | undefined => {
      const seat = match ? seatOf(match, playerId) : undefined;
      return match && (seat !== undefined || game.allowsSpectators) ? show(match, viewerAt(seat), playerId) : undefined;
    };
  }
  // Whoever holds a replay's link reads its frames, and these ids open more than the replay.
  const frame = (match: Played | null, viewer: Viewer): Frame =>
    replay.frame({ ...(match as Played), matchId: "", roomId: "" }, viewer);
  const view = admitting(game.view);

  return {
    view,
    chat: admitting(game.chat ?? (() => [])),
    exported: (match, playerId) => (match ? game.exported(match, view(match, playerId)) : undefined),
    replay: {
      isOver: (match) => match?.ending !== undefined,
      seats: (match) => (match ? (replay.names?.(match.state) ?? match.seats.map(({ playerId }) => playerId)) : []),
      seatView: (match, seat) => frame(match, viewerAt(seat)),
      ...(game.allowsSpectators && { spectatorView: (match) => frame(match, viewerAt(undefined)) }),
      fullView: (match) => frame(match, SEES_EVERYTHING),
      beginsMove: (event) => replay.beginsMove?.(event) ?? false,
      chapter: (match) => (match && replay.chapter?.(match.state)) ?? 0,
    },
  };
}
