// The bot has no code of secret meanings: a signal from it says what it shows, and it takes yours the same way.
import type { Card, Leg, Move, Signal, View } from "@orrery/protocol/aloft/v1/game";
import { outcomeOf, riskOf, signalled } from "./flight.ts";

// Each is weighed against a tear, which costs 1.
const CATCH = 0.15;
const NEXT_PILOT = 0.35;
const DOUBT = 0.06;
const LANTERN = 0.2;

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
const cardsOf = ({ hands }: View, seat: number): Card[] => hands[seat]?.cards ?? [];

export function legalMoves(view: View): Move[] {
  if (view.lookout === undefined) {
    const risks = cardsOf(view, view.pilot).map((card) =>
      riskOf(card, view.height, view.route[view.trail.length] as Leg),
    );
    const safestFirst = [...risks.entries()].sort(([, one], [, other]) => one - other);
    return safestFirst.map(([value]) => ({ action: { $case: "fly", value } }));
  }
  const others = [...view.hands.keys()].filter((seat) => seat !== view.lookout);
  const flashes = others.flatMap((to) => view.signals.map(({ name }) => ({ signal: name, to })));
  return [
    { action: { $case: "rest", value: {} } },
    ...flashes.map((value): Move => ({ action: { $case: "flash", value } })),
  ];
}

/** How badly a leg would go for someone who flies what looks safest: partly as it looks, and partly as it is. */
function dangerTo(cards: Card[], height: number, leg: Leg | undefined): number {
  if (!leg) return 0;
  const least = Math.min(...cards.map((card) => riskOf(card, height, leg)));
  const chosen = cards.filter((card) => riskOf(card, height, leg) === least);
  return mean([least, mean(chosen.map(({ lift = 0 }) => Number(outcomeOf(lift, height, leg).torn)))]);
}

function worthOfFlying(view: View, place: number): number {
  const [leg, next] = view.route.slice(view.trail.length);
  const nextHand = cardsOf(view, (view.pilot + 1) % view.hands.length);
  const { could } = cardsOf(view, view.pilot)[place] as Card;
  const outcomes = could.map((lift) => outcomeOf(lift, view.height, leg as Leg));
  const worths = outcomes.map(
    ({ torn, caught, height }) => CATCH * Number(caught) - Number(torn) - NEXT_PILOT * dangerTo(nextHand, height, next),
  );
  // Of two cards that do as well, it keeps the one that it knows better.
  return mean(worths) + DOUBT * Math.log2(could.length);
}

function worthOfFlashing(view: View, name: string, to: number): number {
  const signal = view.signals.find((offered) => offered.name === name) as Signal;
  const before = cardsOf(view, to);
  const after = before.map((card) => signalled(card, signal));
  const doubt = (cards: Card[]): number => mean(cards.map(({ could }) => Math.log2(could.length)));
  const danger = (cards: Card[]): number =>
    to === view.pilot ? dangerTo(cards, view.height, view.route[view.trail.length]) : 0;
  const legsLeft = view.route.length - view.trail.length;
  const price = LANTERN * Math.min(2, (legsLeft - 1) / view.lanterns / 2);
  return danger(before) - danger(after) + DOUBT * (doubt(before) - doubt(after)) * Number(legsLeft > 1) - price;
}

export function bot(view: View): Move {
  function worthOf({ action }: Move): number {
    if (action?.$case === "fly") return worthOfFlying(view, action.value);
    return action?.$case === "flash" ? worthOfFlashing(view, action.value.signal, action.value.to) : 0;
  }
  return legalMoves(view).reduce((best, move) => (worthOf(move) > worthOf(best) ? move : best));
}
