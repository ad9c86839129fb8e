import {
  BalloonLaunched,
  type Card,
  CardFlown,
  Ending,
  type Leg,
  LookoutRested,
  type News,
  PilotDozed,
  type Signal,
  SignalFlashed,
} from "@orrery/protocol/aloft/v1/game";
import type { MessageOf } from "@orrery/rules";
import { LAUNCH_HEIGHT, LIFTS, signalled } from "./flight.ts";

export const SIGNALS_ON_OFFER = 3;
const NEWS_KEPT = 10;
/** When every pilot has dozed this often with no flying between, the crew has gone. */
const DOZES_EACH = 2;

export const events = { BalloonLaunched, SignalFlashed, LookoutRested, CardFlown, PilotDozed };
export type Event = MessageOf<typeof events>;

export interface State {
  readonly route: readonly Leg[];
  readonly trail: readonly CardFlown[];
  readonly height: number;
  readonly patches: number;
  readonly lanterns: number;
  /** A secret from everybody, as is the order of the signals after those on offer. */
  readonly deck: readonly number[];
  readonly signals: readonly Signal[];
  /** Each is a secret from its holder alone. */
  readonly hands: readonly (readonly Card[])[];
  readonly pilot: number;
  readonly lookout: number | undefined;
  readonly dozes: number;
  readonly news: readonly News[];
}

export const initial: State = {
  ...{ route: [], trail: [], height: LAUNCH_HEIGHT, patches: 0, lanterns: 0 },
  ...{ deck: [], signals: [], hands: [], pilot: 0, lookout: undefined, dozes: 0, news: [] },
};

const drawn = (lift: number | undefined): Card => ({ lift, could: [...LIFTS] });

/** The last pilot becomes the lookout, if there is a lantern to signal with. */
function handedOn(state: State): State {
  const { pilot, hands, lanterns } = state;
  return { ...state, pilot: (pilot + 1) % hands.length, lookout: lanterns > 0 ? pilot : undefined };
}

function told(state: State, of: News["of"]): State {
  return { ...state, news: [...state.news, { of }].slice(-NEWS_KEPT) };
}

export function evolve(state: State, event: Event): State {
  switch (event.type) {
    case "BalloonLaunched": {
      const { seats, handSize, route, signals, patches, lanterns } = event;
      const deck = [...event.deck];
      const hands = Array.from({ length: seats }, () => deck.splice(0, handSize).map(drawn));
      return handedOn({ ...state, route, signals, patches, lanterns, deck, hands, pilot: seats - 1 });
    }
    case "SignalFlashed": {
      const { type: _, ...value } = event;
      const signal = event.signal as Signal;
      const [offered, pile] = [state.signals.slice(0, SIGNALS_ON_OFFER), state.signals.slice(SIGNALS_ON_OFFER)];
      const refilled = offered.map((kept) => (kept.name === signal.name ? (pile.shift() as Signal) : kept));
      return {
        ...told(state, { $case: "flashed", value }),
        hands: state.hands.map((hand, seat) =>
          seat === event.to ? hand.map((card) => signalled(card, signal)) : hand,
        ),
        signals: [...refilled, ...pile, signal],
        lanterns: state.lanterns - 1,
        lookout: undefined,
      };
    }
    case "LookoutRested":
      return { ...told(state, { $case: "rested", value: { seat: event.seat } }), lookout: undefined };
    case "CardFlown": {
      const { type: _, ...value } = event;
      const [top, ...deck] = state.deck;
      return handedOn({
        ...told(state, { $case: "flown", value }),
        hands: state.hands.map((hand, seat) => (seat === event.seat ? hand.with(event.place, drawn(top)) : hand)),
        deck,
        trail: [...state.trail, value],
        height: event.height,
        patches: state.patches - Number(event.torn),
        lanterns: state.lanterns + Number(event.caught),
        dozes: 0,
      });
    }
    case "PilotDozed":
      return handedOn({ ...told(state, { $case: "dozed", value: { seat: event.seat } }), dozes: state.dozes + 1 });
  }
}

export function endingOf({ patches, trail, route, dozes, hands }: State): Ending {
  if (patches === 0) return Ending.WRECKED;
  if (trail.length === route.length) return Ending.ARRIVED;
  return dozes >= DOZES_EACH * hands.length ? Ending.ADRIFT : Ending.UNSPECIFIED;
}

/** A point for a clean leg and two more for a catch. On arrival, three for each patch and one for each lantern left. */
export function scoreOf(state: State): number {
  const flown = state.trail.reduce((sum, { torn, caught }) => sum + Number(!torn) + 2 * Number(caught), 0);
  return flown + (endingOf(state) === Ending.ARRIVED ? 3 * state.patches + state.lanterns : 0);
}
