import { Camp, Family, Role } from "@orrery/protocol/deduction/v1/table";
import type { RoleRule } from "../role.ts";

/** The ballot at night comes with being in the pack, not with the role. */
export const loupGarou: RoleRule = { id: Role.LG_STANDARD, family: Family.LOUP_GAROU, camp: Camp.WOLVES, powers: [] };
