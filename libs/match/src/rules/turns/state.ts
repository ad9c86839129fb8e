import { SeatMoved, SeatTakenOver, TurnOpened, TurnProlonged } from "@orrery/protocol/platform/v1/match";
import { frozen, type MessageOf, type Tagged } from "@orrery/rules";
import { LIFECYCLE_EVENTS } from "../lifecycle/state.ts";
import type { AnyGame } from "./game.ts";

export const TURN_EVENTS = { TurnOpened, TurnProlonged, SeatMoved, SeatTakenOver };
export type TurnEvent = MessageOf<typeof TURN_EVENTS>;

/** The present turn, around the game's own state. */
export interface Turn<State> extends TurnOpened {
  /** The seats that it began by waiting for. */
  readonly movers: readonly number[];
  /** Its moves so far. */
  readonly moves: readonly Pick<SeatMoved, "seat" | "outOfTurn">[];
  /** The seats whose present holders have made a move of their own in this match. */
  readonly played: readonly number[];
  readonly game: State;
}

export function firstTurn<State>(game: State): Turn<State> {
  return { ...TurnOpened.create(), movers: [], moves: [], played: [], game };
}

export function awaited<State>(game: AnyGame<State>, turn: Turn<State>): number[] {
  const listed = game.toMove(turn.game);
  return turn.waiting.filter((seat) => listed.includes(seat));
}

export function evolveTurn<State>(game: AnyGame<State>, before: Turn<State>, event: Tagged): Turn<State> {
  const turn = evolveAround(before, event as TurnEvent);
  const isKits = event.type in TURN_EVENTS || event.type in LIFECYCLE_EVENTS;
  if (isKits && !(event.type in game.events)) return turn;
  // A decision looks ahead through here without passing the lifecycle.
  return { ...turn, game: frozen(game.evolve(frozen(turn.game), frozen(event))) };
}

function evolveAround<State>(turn: Turn<State>, event: TurnEvent): Turn<State> {
  switch (event.type) {
    case "TurnOpened": {
      const { type: _, ...opened } = event;
      return { ...turn, botPauseMs: undefined, ...opened, movers: event.waiting, moves: [] };
    }
    case "TurnProlonged":
      return { ...turn, dueAtMs: event.dueAtMs };
    case "SeatMoved": {
      const { seat, outOfTurn, waiting } = event;
      const played = event.byBot || turn.played.includes(seat) ? turn.played : [...turn.played, seat];
      return { ...turn, waiting, played, moves: [...turn.moves, { seat, outOfTurn }] };
    }
    case "SeatTakenOver": {
      const isAwaited = (seat: number): boolean =>
        turn.waiting.includes(seat) || (turn.revisable && seat === event.seat);
      return {
        ...turn,
        waiting: turn.movers.filter(isAwaited),
        moves: turn.moves.filter(({ seat }) => seat !== event.seat),
        played: turn.played.filter((seat) => seat !== event.seat),
      };
    }
    default:
      return turn;
  }
}
