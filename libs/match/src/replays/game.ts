import type { Codec } from "@orrery/protocol";

/**
 * What a game says of its replays. A view gets the state after a move, and that move's events. Whoever holds a link
 * reads the frames, so leave out the match's id and its room's, which open more than the replay.
 */
export interface ReplayedGame<State, Event, Frame> {
  readonly frame: Codec<Frame>;
  /** False too for a stream with no events. */
  isOver(state: State): boolean;
  /** For a match that is over, but whose replay would tell of another that is not. */
  isSealed?(state: State): Promise<boolean>;
  /** By seat, the id of its player. */
  seats(state: State): readonly string[];
  seatView(state: State, seat: number, events: readonly Event[]): Frame | Promise<Frame>;
  /** For a game that anyone who knows a match's id may watch. */
  spectatorView?(state: State, events: readonly Event[]): Frame | Promise<Frame>;
  fullView(state: State, events: readonly Event[]): Frame | Promise<Frame>;
  /** A move is the events that were written in one millisecond. This starts another within it. */
  beginsMove?(event: Event): boolean;
  /** The turn, floor or the like. The scrubber can skip to where it changes. */
  chapter?(state: State): number;
}
