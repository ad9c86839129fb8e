import { Claim, type Statement } from "@orrery/protocol/deduction/v1/play";
import { Family } from "@orrery/protocol/deduction/v1/table";
import { required } from "../lists.ts";
import { claimants, roomFor } from "./claims.ts";
import type { Mind } from "./mind.ts";
import { villagerOf } from "./rulebook.ts";
import { statement } from "./statement.ts";

export function hasClaimed({ view }: Mind, seat: number): boolean {
  return view.seats[seat]?.claimed !== Family.UNSPECIFIED;
}

/** The role that a bot is bound to: the one that it gave, or its own as a villager would have it. */
export function storyOf(mind: Mind): Family | undefined {
  if (hasClaimed(mind, mind.me.seat)) return mind.view.seats[mind.me.seat]?.claimed;
  const { outOfSect = mind.role } = required(mind.roles.find(({ id }) => id === mind.role));
  return villagerOf(mind.roles, required(mind.roles.find(({ id }) => id === outOfSect)).family)?.family;
}

/** With no story yet it takes a cover, where there are most cards that nobody has claimed. */
export function roleClaim(mind: Mind): Statement {
  return statement(Claim.ROLE, [], { family: storyOf(mind) ?? anyCover(mind) });
}

function anyCover({ view, roles, random, me }: Mind): Family {
  const { families } = required(view.table?.deck);
  const covers = families.map(({ family }) => family).filter((family) => villagerOf(roles, family));
  const lots = covers.flatMap((family) => {
    const free = Math.max(0, roomFor(view, roles, family) - claimants(view, family).length);
    return Array<Family>(free * free).fill(family);
  });
  const possible = covers.filter((family) => roomFor(view, roles, family) > 0);
  return random.pick([lots, possible, covers].find((some) => some.length > 0) ?? [required(me.card).family]);
}
