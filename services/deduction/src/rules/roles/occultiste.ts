import { Camp, Family, Role } from "@orrery/protocol/deduction/v1/table";
import { giveTokens } from "../powers/tokens.ts";
import type { RoleRule } from "../role.ts";

export const occultiste: RoleRule = {
  id: Role.OCCULTISTE,
  family: Family.OCCULTISTE,
  camp: Camp.SECT,
  powers: [giveTokens(1)],
  needs: [Role.MENEUR],
  outOfSect: Role.VILLAGEOIS,
};
