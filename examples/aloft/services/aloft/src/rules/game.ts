// A crew flies one balloon through the mountains, each with cards that only the others can see.
import type { Game } from "@orrery/match/rules";
import { Ending, type Flash, type Leg, type Move, Settings, type View, Voyage } from "@orrery/protocol/aloft/v1/game";
import { accept, type Decision, refuse } from "@orrery/rules";
import { bot, legalMoves } from "./bot.ts";
import { outcomeOf, riskOf } from "./flight.ts";
import { type Content, launch } from "./launch.ts";
import { type Event, endingOf, events, evolve, initial, SIGNALS_ON_OFFER, type State, scoreOf } from "./state.ts";

const legAhead = ({ route, trail }: State): Leg => route[trail.length] as Leg;

function flown(state: State, place: number, lift: number): Event {
  return { type: "CardFlown", seat: state.pilot, place, lift, ...outcomeOf(lift, state.height, legAhead(state)) };
}

function flash({ signals, hands }: State, seat: number, { signal: name, to }: Flash): Decision<Event> {
  const signal = signals.slice(0, SIGNALS_ON_OFFER).find((offered) => offered.name === name);
  if (!signal) return refuse("no_such_signal", "That signal is not on offer.");
  const hand = to === seat ? undefined : hands[to];
  if (!hand) return refuse("no_such_crewmate", "A signal goes to someone else in the crew.");
  const answers = hand.map(({ lift }) => signal.lifts.includes(lift as number));
  return accept({ type: "SignalFlashed", seat, to, signal, answers });
}

export const game: Game<State, typeof events, Move, View, Settings, Content> = {
  version: 1,
  seats: { min: 2, max: 4, againstBots: 2 },
  turnSeconds: 60,
  botPauseMs: 1500,
  coins: 20,
  allowsSpectators: true,
  settings: { message: Settings, defaults: { voyage: Voyage.FOOTHILLS }, shown: "all" },
  events,
  initial,
  evolve,
  legalMoves,
  bot,

  tableProblem: (_seats, { voyage }, { voyages }) =>
    voyages[voyage] ? undefined : refuse("no_such_voyage", "Choose one of the three voyages."),

  start: (seats, { settings, content, random }) => [
    { type: "BalloonLaunched", ...launch(seats, settings.voyage, content, random) },
  ],

  toMove: ({ lookout, pilot }) => [lookout ?? pilot],
  window: ({ lookout }) => ({ name: lookout === undefined ? "pilot" : "lookout" }),

  // No refusal looks at the mover's cards: one that did could be used to test them.
  decide(state, seat, { action }) {
    if (state.lookout !== undefined) {
      if (action?.$case === "flash") return flash(state, seat, action.value);
      if (action?.$case === "rest") return accept({ type: "LookoutRested", seat });
      return refuse("not_the_pilot", "The lookout flashes a signal, or rests.");
    }
    if (action?.$case !== "fly") return refuse("not_the_lookout", "The pilot flies a card.");
    const lift = state.hands[seat]?.[action.value]?.lift;
    if (lift === undefined) return refuse("no_such_card", "Your hand has no such card.");
    return accept(flown(state, action.value, lift));
  },

  // The clock never gambles or spends. It knows only what the pilot knows, or running it down would be a free signal.
  timeOut(state) {
    if (state.lookout !== undefined) return [{ type: "LookoutRested", seat: state.lookout }];
    const hand = state.hands[state.pilot] ?? [];
    const place = hand.findIndex((card) => riskOf(card, state.height, legAhead(state)) === 0);
    const lift = hand[place]?.lift;
    return [lift === undefined ? { type: "PilotDozed", seat: state.pilot } : flown(state, place, lift)];
  },

  result(state) {
    const ending = endingOf(state);
    if (ending === Ending.UNSPECIFIED) return undefined;
    return { seats: state.hands.map(() => ({ won: ending === Ending.ARRIVED, score: scoreOf(state) })) };
  },

  view(state, { seat, sees }) {
    const { height, patches, lanterns, pilot, lookout, hands } = state;
    const ending = endingOf(state);
    // A hand is among the secrets of every seat but its own. A spectator, who could be a player's second tab, has none.
    const shows = (holder: number): boolean =>
      ending !== Ending.UNSPECIFIED || hands.some((_, other) => other !== holder && sees(other));
    return {
      ...{ seat, height, patches, lanterns, pilot, lookout, ending, score: scoreOf(state) },
      ...{ route: [...state.route], trail: [...state.trail], news: [...state.news] },
      signals: state.signals.slice(0, SIGNALS_ON_OFFER),
      hands: hands.map((hand, holder) => ({
        cards: hand.map(({ lift, could }) => ({ lift: shows(holder) ? lift : undefined, could })),
      })),
    };
  },

  // For `orrery check`, which would otherwise take what most seats see to be fit for a spectator too.
  secrets: {
    keptFrom: (state, { seat }) =>
      state.hands
        .filter((_, holder) => endingOf(state) === Ending.UNSPECIFIED && holder === (seat ?? holder))
        .map((hand) => hand.map(({ lift }) => lift)),
    revealedBy: ["hands[].cards[].could", "news"],
  },
};
