import {
  AnswerSealed,
  CardsDrawn,
  type Claim,
  ClaimCalled,
  ClaimChased,
  ClaimPassed,
  type News,
  type Pile,
  PileRaided,
  type Place,
  QuayOpened,
  TideCame,
} from "@orrery/protocol/quayside/v1/game";
import type { MessageOf } from "@orrery/rules";

export const HAND = 3;
export const FIRST_FISH = 3;
/** What the loser of a call throws back. */
export const FORFEIT = 2;
/** Each chase halves the haul, so this also keeps a turn short. */
export const SMALLEST_CHASE = 4;

export const events = {
  ...{ QuayOpened, CardsDrawn, TideCame },
  ...{ PileRaided, AnswerSealed, ClaimPassed, ClaimCalled, ClaimChased },
};
export type Event = MessageOf<typeof events>;

/** As in `seeds/quayside/quay.json`. */
export interface Content {
  /** `share` weighs the chance that a shoal lands on the animal's pile. */
  readonly animals: readonly { name: string; chasedBy: string; copies: number; share: number }[];
  /** The sizes that a shoal may have. One comes in before each raid. */
  readonly shoals: readonly number[];
}

export interface State extends Omit<QuayOpened, "piles"> {
  /** How many tides have come, and how many of their raids have been settled. */
  readonly tides: number;
  readonly settled: number;
  readonly piles: readonly Pile[];
  readonly places: readonly Place[];
  readonly claim: Claim | undefined;
  readonly news: readonly News[];
}

export const initial: State = {
  ...QuayOpened.create(),
  tides: 0,
  settled: 0,
  places: [],
  claim: undefined,
  news: [],
};

export const raiderOf = ({ first, settled, seats }: State): number => (first + settled) % seats;
export const roundOf = ({ settled, seats, rounds }: State): number => Math.min(rounds, Math.floor(settled / seats) + 1);
export const isOver = ({ settled, seats, rounds }: State): boolean => settled === seats * rounds;

export const deckSizeOf = (piles: readonly Pile[]): number => piles.reduce((cards, { copies }) => cards + copies, 0);

/** Without teams, each seat is a team of one. */
export function fishOf(places: readonly Place[], team: number): number {
  return places.reduce((sum, place) => sum + (place.team === team ? place.fish : 0), 0);
}

/** What a chased animal gets away with. */
export const keptOf = (haul: number): number => Math.ceil(haul / 2);

/** Every seat, from the one after `seat` round to `seat` itself. */
export function clockwise({ seats }: State, seat: number): number[] {
  return Array.from({ length: seats }, (_, step) => (seat + 1 + step) % seats);
}

/** Takes out one copy of each of `cards`. */
export function without(from: readonly string[], cards: readonly string[]): string[] {
  return cards.reduce((left, card) => left.filter((_, at) => at !== left.indexOf(card)), [...from]);
}
