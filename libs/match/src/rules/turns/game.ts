import type { Context, Decision, MessageOf, Random, Refused } from "@orrery/rules";
import type { Basics, Channel, EventTable, HostSettings, Match, Viewer } from "../lifecycle/definition.ts";
import type { Result } from "../result.ts";

export interface Range {
  readonly min: number;
  readonly max: number;
}

/** A field that the host leaves unset takes its default. One called `turnSeconds` is the length of a turn. */
export interface GameSettings<Settings> extends HostSettings<Settings> {
  /** For numbers. The room's form offers only those that have one. */
  readonly ranges?: { readonly [Field in keyof Settings]?: Range };
}

export interface GameContext<Settings = unknown, Content = undefined> extends Context<Content> {
  /** The host's, with the defaults filled in. */
  readonly settings: Settings;
}

/** A stretch of play with its own turn number and clock. */
export interface Window {
  /** Everybody is told. */
  readonly name: string;
  /** Tells apart two windows of one name that follow each other, such as a challenge to a challenge. */
  readonly key?: string | number;
  /** In place of the table's length of a turn. */
  readonly seconds?: number;
  /** In place of the game's, as to leave time for reading what has just happened. */
  readonly botPauseMs?: number;
  /** A seat that has moved may move again, for as long as the window waits for another. */
  readonly revisable?: boolean;
}

/** For `orrery check`, which otherwise works a game's secrets out from its `view`. */
export interface Secrets<State> {
  /** What this viewer must know nothing of now, in any shape. */
  keptFrom?(state: State, viewer: Viewer): unknown;
  /** What tells of a secret on purpose: fields of the view, as in `places[].total`, or `$turn`, `$refusal`, `$chat`. */
  readonly revealedBy?: readonly string[];
}

/** All that a game of turns has to say. Seats count from 0. No function may change its arguments. */
export interface Game<State, Events extends EventTable, Move, View, Settings = unknown, Content = undefined>
  extends Basics<State> {
  /** Unless the room's host chooses another length. */
  readonly turnSeconds: number;
  /** How long into a turn the bots move. */
  readonly botPauseMs?: number;
  readonly events: Events;
  /** Without them, the host chooses only the length of a turn. */
  readonly settings?: GameSettings<Settings>;
  /** Why a match cannot start, if it cannot. The whole room is told. */
  tableProblem?(seats: number, settings: Settings, content: Content): Refused | undefined;
  /** The first events, such as a deal. `match` is for a contract whose own messages name players or content. */
  start(
    seats: number,
    context: GameContext<Settings, Content> & { readonly match: Pick<Match<unknown>, "seats" | "contentHash"> },
  ): readonly MessageOf<Events>[];
  /**
   * Who must move now. Everybody is told. A turn lasts until each has moved once, or is no longer listed. Another
   * begins at once when a move adds a seat to the list, or changes the `window`.
   */
  toMove(state: State): readonly number[];
  window?(state: State): Window | undefined;
  /** What happens when nobody is to move and the match goes on, such as the next deal. */
  step?(state: State, context: GameContext<Settings, Content>): readonly MessageOf<Events>[];
  /** Any seat that is not out may make such a move, such as conceding, and it does not use up their turn. */
  isOutOfTurn?(move: Move): boolean;
  /** Only called for a seat that may move. */
  decide(state: State, seat: number, move: Move, context: GameContext<Settings, Content>): Decision<MessageOf<Events>>;
  /** What happens when these players run out of time. Without it, or if it gives undefined, the bot moves for them. */
  timeOut?(
    state: State,
    seats: readonly number[],
    context: GameContext<Settings, Content>,
  ): readonly MessageOf<Events>[] | undefined;
  evolve(state: State, event: MessageOf<Events>): State;
  /** Undefined while the match goes on, and empty for a draw. A game has this or `result`. */
  winners?(state: State): readonly number[] | undefined;
  /** Undefined while the match goes on. */
  result?(state: State): Result | undefined;
  /** The only part of the state that leaves the service. */
  view(state: State, viewer: Viewer): View;
  readonly secrets?: Secrets<State>;
  /** The channels of the match's chat that a viewer may read. */
  chat?(state: State, viewer: Viewer): readonly Channel[];
  /** For a seat that is to move, the safest first: that one is made for a `bot` that fails. */
  legalMoves?(view: View, content: Content): readonly Move[];
  /** A legal move. Without it, bots draw from `legalMoves`. */
  bot?(view: View, random: Random, content: Content): Move;
}

/** As the kit handles any game. */
export type AnyGame<State, Move = unknown, View = unknown> = Game<State, EventTable, Move, View, unknown, unknown>;
