import { Camp, type Family } from "@orrery/protocol/deduction/v1/table";
import type { MatchView } from "@orrery/protocol/deduction/v1/view";
import { required } from "../lists.ts";
import type { RoleTraits } from "../role-traits.ts";

// What anyone can work out from the deck's summary and the cards of the dead.

type Public = Pick<MatchView, "table" | "seats">;

export function cardsLeft({ table, seats }: Public, family: Family): number {
  let left = table?.deck?.families.find((dealt) => dealt.family === family)?.count ?? 0;
  for (const { alive, card } of seats) if (!alive && card?.family === family) left--;
  return left;
}

/** Every variant that a living player might still have been dealt, or converted to. */
export function rolesInPlay<Rule extends RoleTraits>(view: Public, roles: readonly Rule[]): Rule[] {
  const { families, wolves, sect } = required(view.table?.deck);
  const isMixed = (family: Family): boolean => roles.some((one) => one.family === family && one.camp === Camp.VILLAGE);
  const wolfRoles = roles.filter(({ camp }) => camp === Camp.WOLVES);
  const plain = families.filter(({ family }) => !isMixed(family) && wolfRoles.some((one) => one.family === family));
  const unmasked = view.seats.filter(
    ({ alive, card }) => !alive && card && isMixed(card.family) && wolfRoles.some(({ id }) => id === card.role),
  );
  const infiltrators = wolves - plain.reduce((sum, { count }) => sum + count, 0) - unmasked.length;
  return roles.filter(({ family, camp }) => {
    if (cardsLeft(view, family) <= 0) return false;
    return camp === Camp.SECT ? sect > 0 : camp === Camp.VILLAGE || !isMixed(family) || infiltrators > 0;
  });
}
