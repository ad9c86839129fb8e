import { Power } from "@orrery/protocol/deduction/v1/play";
import { Camp, Family, Role } from "@orrery/protocol/deduction/v1/table";
import { others, seatAt } from "../match.ts";
import { AT_NIGHT, aimAt, targetOf, usedOn } from "../powers/kit.ts";
import type { PowerRule, RoleRule } from "../role.ts";

const barricade: PowerRule = {
  id: Power.BARRICADE,
  steps: AT_NIGHT,
  options(match, smith) {
    const lastNight = usedOn(match.turn.step.day - 1, smith, Power.BARRICADE);
    return { targets: others(match, smith).filter((id) => !lastNight?.targets.includes(id)) };
  },
  night: {
    barricade(night, _smith, action) {
      const target = seatAt(night.draft.match, targetOf(action));
      (night.draft.ruleOf(target.role).takesArms ? night.armed : night.barricaded).add(target.id);
    },
  },
  bot: (mind, { targets }) => aimAt(mind.camp === Camp.WOLVES ? mind.secondThreat(targets) : mind.exposed(targets)),
};

export const forgeron: RoleRule = {
  id: Role.FORGERON,
  family: Family.FORGERON,
  camp: Camp.VILLAGE,
  powers: [barricade],
};
