import type { Role } from "@orrery/protocol/deduction/v1/table";
import { required } from "../lists.ts";
import type { RoleTraits } from "../role-traits.ts";

export type Rulebook = readonly RoleTraits[];

export function campOf(roles: Rulebook, role: Role): RoleTraits["camp"] {
  return required(roles.find(({ id }) => id === role)).camp;
}
