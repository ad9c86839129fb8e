import { Mark } from "@orrery/protocol/deduction/v1/events";
import { Power } from "@orrery/protocol/deduction/v1/play";
import { Camp, Family, Role } from "@orrery/protocol/deduction/v1/table";
import { everyone } from "../match.ts";
import { AT_NIGHT, aimAt, targetOf } from "../powers/kit.ts";
import type { PowerRule, RoleRule } from "../role.ts";

const bless: PowerRule = {
  id: Power.BLESS,
  steps: AT_NIGHT,
  options: (match) => ({ targets: everyone(match) }),
  night: {
    prepare: ({ draft }, _priest, action) =>
      draft.emit({ type: "SeatMarked", seat: targetOf(action), mark: Mark.BLESSED }),
  },
  bot(mind, { targets }) {
    if (mind.camp !== Camp.VILLAGE) return undefined;
    return aimAt(mind.exposed(targets.filter((seat) => mind.timesAimedAt(seat, Power.BLESS) === 0)));
  },
};

export const pretre: RoleRule = { id: Role.PRETRE, family: Family.PRETRE, camp: Camp.VILLAGE, powers: [bless] };
