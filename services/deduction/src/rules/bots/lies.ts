import { Claim, type Statement } from "@orrery/protocol/deduction/v1/play";
import { required } from "../lists.ts";
import type { Mind } from "./mind.ts";
import { MAX_SEATS_IN_PHRASE, statement } from "./statement.ts";

// What the roles make their bluffs of. Each gives nothing when there is nobody to say it of.

const CHANCE_OF_FRAMING = 0.7;

/** Last night's dead too, since a true finding may name them. */
export function anyOthers(mind: Mind, count: number): number[] {
  const others = mind.livingLastNight.filter((seat) => seat !== mind.me.seat);
  return mind.random.shuffled(others).slice(0, Math.min(count, MAX_SEATS_IN_PHRASE));
}

/** One that no dead player has shown. */
export function anyPseudo(mind: Mind): string {
  const shown = mind.view.seats.map(({ card }) => card?.pseudo);
  return mind.random.pick(required(mind.view.table).pseudos.filter((pseudo) => !shown.includes(pseudo)));
}

export function pseudoOf(mind: Mind, [seat]: readonly number[]): Statement[] {
  return seat === undefined ? [] : [statement(Claim.PSEUDO_OF, [seat], { pseudo: anyPseudo(mind) })];
}

export function clearing(seats: number[]): Statement[] {
  return seats.length > 0 ? [statement(Claim.NO_WOLF_AMONG, seats.slice(0, MAX_SEATS_IN_PHRASE))] : [];
}

export function framing(mind: Mind, seats: number[]): Statement[] {
  if (seats.length === 0 || seats.some((seat) => mind.isFriend(seat))) return [];
  return [statement(Claim.WOLF_AMONG, seats.slice(0, MAX_SEATS_IN_PHRASE))];
}

export function verdictOn(mind: Mind, seats: number[]): Statement[] {
  const framed = mind.random.chance(CHANCE_OF_FRAMING) ? framing(mind, seats) : [];
  return framed.length > 0 ? framed : clearing(seats);
}
