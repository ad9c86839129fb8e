import {
  MatchClosed,
  MatchOpened,
  SeatMoved,
  SeatTakenOver,
  TurnOpened,
  TurnProlonged,
} from "@orrery/protocol/platform/v1/match";
import { RewardEarned } from "@orrery/protocol/platform/v1/rewards";
import { RoomMatchEnded, type RoomSeat } from "@orrery/protocol/platform/v1/rooms";
import type { MessageOf, Tagged } from "@orrery/rules";

export const MATCH_EVENTS = {
  MatchOpened,
  TurnOpened,
  TurnProlonged,
  SeatMoved,
  SeatTakenOver,
  MatchClosed,
  RewardEarned,
  RoomMatchEnded,
};
export type MatchEvent = MessageOf<typeof MATCH_EVENTS>;

export interface Seat extends RoomSeat {
  /** Its present holder has made a move of their own. */
  readonly hasPlayed: boolean;
  readonly coins: number;
}

export interface Match<State> extends Omit<MatchOpened, "seats">, TurnOpened {
  readonly seats: readonly Seat[];
  /** Undefined until the end. */
  readonly winners: number[] | undefined;
  readonly aborted: boolean;
  readonly state: State;
}

interface OwnRules<State> {
  readonly initial: State;
  evolve(state: State, event: Tagged): State;
}

export function seatOf({ seats }: Match<unknown>, playerId: string): number | undefined {
  const seat = seats.findIndex((holder) => holder.playerId === playerId);
  return seat < 0 ? undefined : seat;
}

function newHolder({ playerId, bot }: RoomSeat): Seat {
  return { playerId, bot, hasPlayed: false, coins: 0 };
}

export function evolveMatch<State>(game: OwnRules<State>, match: Match<State> | null, tagged: Tagged): Match<State> {
  const event = tagged as MatchEvent;
  if (event.type === "MatchOpened") {
    const { type: _, seats, ...opened } = event;
    const noTurn = { turn: 0, waiting: [], dueAtMs: 0, botsAtMs: 0 };
    return {
      ...opened,
      ...noTurn,
      seats: seats.map(newHolder),
      winners: undefined,
      aborted: false,
      state: game.initial,
    };
  }
  if (!match) throw new Error(`${event.type} came before the match was opened`);
  const withSeat = (seat: number | undefined, change: Partial<Seat>): Seat[] =>
    match.seats.map((holder, at) => (at === seat ? { ...holder, ...change } : holder));

  switch (event.type) {
    case "TurnOpened":
      return { ...match, turn: event.turn, waiting: event.waiting, dueAtMs: event.dueAtMs, botsAtMs: event.botsAtMs };
    case "TurnProlonged":
      return { ...match, dueAtMs: event.dueAtMs };
    case "SeatMoved":
      return { ...match, waiting: event.waiting, seats: withSeat(event.seat, event.byBot ? {} : { hasPlayed: true }) };
    case "SeatTakenOver":
      return { ...match, seats: withSeat(event.seat, newHolder(event)) };
    case "MatchClosed":
      return { ...match, winners: event.winners, aborted: event.aborted, waiting: [], dueAtMs: 0 };
    case "RewardEarned":
      return { ...match, seats: withSeat(seatOf(match, event.playerId), { coins: event.coins }) };
    case "RoomMatchEnded":
      return match;
    default:
      return { ...match, state: game.evolve(match.state, tagged) };
  }
}
