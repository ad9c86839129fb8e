import { Camp, type Family, type Role } from "@orrery/protocol/deduction/v1/table";
import { required } from "../lists.ts";
import type { RoleTraits } from "../role-traits.ts";

type Listed = RoleTraits & { readonly powers: readonly unknown[] };

export type Rulebook = readonly Listed[];

export function campOf(roles: Rulebook, role: Role): RoleTraits["camp"] {
  return required(roles.find(({ id }) => id === role)).camp;
}

/** What someone who claims this family wants to be taken for. Undefined if no villager has it. */
export function villagerOf(roles: Rulebook, family: Family): Listed | undefined {
  return roles.find((rule) => rule.family === family && rule.camp === Camp.VILLAGE);
}
