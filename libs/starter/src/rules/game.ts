// Each round, everybody seals one of their cards. The highest card that nobody else played takes the round's prize.
import type { Game } from "@orrery/match/rules";
import {
  CardSealed,
  type Move,
  type Place,
  PrizesShuffled,
  RoundScored,
  type View,
} from "@orrery/protocol/starter/v1/game";
import { accept, refuse } from "@orrery/rules";

const CARDS = [1, 2, 3, 4, 5];
const events = { PrizesShuffled, CardSealed, RoundScored };

interface State {
  /** This round's first. The order of the others is a secret from everybody. */
  readonly prizes: readonly number[];
  readonly places: readonly Place[];
}

function handOf(place: Place | undefined): number[] {
  return place ? CARDS.filter((card) => !place.played.includes(card) && card !== place.sealed) : [];
}

function highestAlone(cards: readonly number[]): number | undefined {
  const alone = cards.filter((card) => cards.indexOf(card) === cards.lastIndexOf(card));
  return alone.length > 0 ? cards.indexOf(Math.max(...alone)) : undefined;
}

export const game: Game<State, typeof events, Move, View> = {
  version: 1,
  seats: { min: 2, max: 5, againstBots: 3 },
  turnSeconds: 30,
  coins: 20,
  events,
  initial: { prizes: [], places: [] },

  start: (seats, { random }) => [{ type: "PrizesShuffled", seats, prizes: random.shuffled(CARDS) }],

  toMove: ({ places }) => places.flatMap(({ sealed }, seat) => (sealed ? [] : [seat])),

  decide({ places }, seat, { card }) {
    if (!handOf(places[seat]).includes(card)) return refuse("invalid_card", "You do not hold that card.");
    const sealed = { type: "CardSealed", seat, card } as const;
    const cards = places.map((place, at) => (at === seat ? card : place.sealed));
    return cards.includes(0) ? accept(sealed) : accept(sealed, { type: "RoundScored", winner: highestAlone(cards) });
  },

  evolve({ prizes, places }, event) {
    switch (event.type) {
      case "PrizesShuffled":
        return {
          prizes: event.prizes,
          places: Array.from({ length: event.seats }, () => ({ points: 0, played: [], sealed: 0 })),
        };
      case "CardSealed":
        return {
          prizes,
          places: places.map((place, seat) => (seat === event.seat ? { ...place, sealed: event.card } : place)),
        };
      case "RoundScored": {
        const [prize = 0, ...later] = prizes;
        const scored = places.map(({ points, played, sealed }, seat) => ({
          points: points + (seat === event.winner ? prize : 0),
          played: [...played, sealed],
          sealed: 0,
        }));
        return { prizes: later, places: scored };
      }
    }
  },

  winners({ prizes, places }) {
    if (prizes.length > 0) return undefined;
    const best = Math.max(1, ...places.map(({ points }) => points));
    return places.flatMap(({ points }, seat) => (points === best ? [seat] : []));
  },

  // Name each field that may be shown, so that a secret added to the state later stays one.
  view: ({ prizes, places }, { seat, sees }) => ({
    prize: prizes[0] ?? 0,
    hand: seat === undefined ? [] : handOf(places[seat]),
    places: places.map(({ points, played, sealed }, at) => ({ points, played, sealed: sees(at) ? sealed : 0 })),
  }),

  bot: ({ prize, hand }, random) => ({ card: hand.includes(prize) && random.chance(0.5) ? prize : random.pick(hand) }),
};
