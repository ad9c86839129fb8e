import type { Card } from "@orrery/protocol/deduction/v1/journal";
import { Camp } from "@orrery/protocol/deduction/v1/table";
import { idsOf, inPlay, type Match, type Seat, seemsAlive } from "./match.ts";
import { ruleOf } from "./roles/index.ts";

export function inPack(seat: Seat): boolean {
  return seat.camp === Camp.WOLVES && !ruleOf(seat.role).loner;
}

export function leadsSect(seat: Seat): boolean {
  return ruleOf(seat.role).leadsSect === true;
}

export function sectStands(match: Match): boolean {
  return match.seats.some((seat) => seat.alive && leadsSect(seat));
}

export function alliesOf(match: Match, seat: Seat): number[] {
  if (!inPlay(seat)) return [];
  const isAlly = inPack(seat) ? inPack : leadsSect(seat) ? (other: Seat) => other.recruited : undefined;
  return isAlly ? idsOf(match.seats.filter((other) => other !== seat && seemsAlive(other) && isAlly(other))) : [];
}

/** Nothing that everyone can see takes their ballot away. */
export function seemsEntitled(seat: Seat): boolean {
  return seemsAlive(seat) && !seat.wounded && seat.repentedAs === undefined;
}

export function isEntitled(seat: Seat): boolean {
  return seemsEntitled(seat) && !ruleOf(seat.role).noDayBallot;
}

export function wholeCard({ role, camp, pseudo }: Pick<Seat, "role" | "camp" | "pseudo">): Card {
  return { family: ruleOf(role).family, role, camp, pseudo };
}
