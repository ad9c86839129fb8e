// What a card does to the balloon. The rules, the bot and the front end's preview all ask here.
import type { Card, CardFlown, Leg, Signal } from "@orrery/protocol/aloft/v1/game";

export const LIFTS = [-3, -2, -1, 0, 1, 2, 3];
export const LAUNCH_HEIGHT = 4;

export type Outcome = Pick<CardFlown, "height" | "torn" | "caught">;

/** A balloon that strikes rock or storm is torn, and comes out at the nearest height that is open. */
export function outcomeOf(lift: number, from: number, { low, high, lantern }: Leg): Outcome {
  const aim = from + lift;
  const height = Math.min(high, Math.max(low, aim));
  return { height, torn: height !== aim, caught: height === aim && height === lantern };
}

/** The share of a card's possible lifts that would tear the balloon: 0 for one that its holder knows to be safe. */
export function riskOf({ could }: Card, from: number, leg: Leg): number {
  return could.filter((lift) => outcomeOf(lift, from, leg).torn).length / could.length;
}

/** A no tells as much as a yes. */
export function signalled(card: Card, { lifts }: Signal): Card {
  const answer = lifts.includes(card.lift as number);
  return { ...card, could: card.could.filter((lift) => lifts.includes(lift) === answer) };
}
