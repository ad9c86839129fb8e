import type { Codec } from "@orrery/protocol";
import type { Context, Decision, MessageOf, Random } from "@orrery/rules";

/** A game's generated event messages, by name. */
export type EventTable = Readonly<Record<string, Codec>>;

export interface Viewer {
  /** Undefined for a spectator, and in a replay that shows everything. */
  readonly seat: number | undefined;
  /** Whether a seat's secrets may be shown: one's own, or every seat's in a replay that shows everything. */
  sees(seat: number): boolean;
}

/** All that a game of turns has to say. Seats count from 0. No function may change its arguments. */
export interface Game<State, Events extends EventTable, Move, View> {
  /** Raise it when new matches play differently. A replica with older rules then leaves them to a newer one. */
  readonly version: number;
  /** `againstBots` is the size of a match for someone who plays alone. */
  readonly seats: { readonly min: number; readonly max: number; readonly againstBots: number };
  /** Unless the room's host chooses another length. */
  readonly turnSeconds: number;
  /** For each winner. */
  readonly coins: number;
  /** Lets a room's other members watch, seeing no seat's secrets. */
  readonly allowsSpectators?: boolean;
  /** Lets nobody write in the room's chat during a match. */
  readonly closesChat?: boolean;
  readonly events: Events;
  readonly initial: State;
  /** The first events, such as a deal. */
  start(seats: number, context: Context): readonly MessageOf<Events>[];
  /** Who must move now. Everybody is told. A turn lasts until each has moved once, or is no longer listed. */
  toMove(state: State): readonly number[];
  /** Only called for a seat whose move is awaited. */
  decide(state: State, seat: number, move: Move, context: Context): Decision<MessageOf<Events>>;
  evolve(state: State, event: MessageOf<Events>): State;
  /** Undefined while the match goes on, and empty for a draw. */
  winners(state: State): readonly number[] | undefined;
  /** The only part of the state that leaves the service. */
  view(state: State, viewer: Viewer): View;
  /** A legal move, for a bot or for a player who ran out of time. */
  bot(view: View, random: Random): Move;
}
