import { Camp, Family, Role } from "@orrery/protocol/deduction/v1/table";
import type { RoleRule } from "../role.ts";

export const villageois: RoleRule = {
  id: Role.VILLAGEOIS,
  family: Family.VILLAGEOIS,
  camp: Camp.VILLAGE,
  powers: [],
  inSect: Role.OCCULTISTE,
};
