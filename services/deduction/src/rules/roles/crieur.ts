import { ChangeKind } from "@orrery/protocol/deduction/v1/journal";
import { Camp, Family, Role } from "@orrery/protocol/deduction/v1/table";
import { seemsAlive } from "../match.ts";
import type { RoleRule } from "../role.ts";

export const crieur: RoleRule = {
  id: Role.CRIEUR,
  family: Family.CRIEUR,
  camp: Camp.VILLAGE,
  powers: [],
  maxDealt: 0,
  tellsCauses: true,
  atDawn(draft) {
    const living = draft.match.seats.filter(seemsAlive);
    const survivor = living.find(({ id }) => id === draft.match.night?.victim);
    if (survivor?.camp !== Camp.VILLAGE || living.some(({ role }) => role === Role.CRIEUR)) return;
    if (draft.lot("crieur").chance(0.5)) draft.changeRole(survivor.id, ChangeKind.SURVIVED, Role.CRIEUR, Camp.VILLAGE);
  },
};
