import { Cause } from "@orrery/protocol/deduction/v1/journal";
import { Power } from "@orrery/protocol/deduction/v1/play";
import { Camp, Family, Role } from "@orrery/protocol/deduction/v1/table";
import { anyOthers, verdictOn } from "../bots/lies.ts";
import { others, seatAt } from "../match.ts";
import { AT_NIGHT, aimAt, allowsToday, BEFORE_DAWN, leftUnder, targetOf } from "../powers/kit.ts";
import type { PowerRule, RoleRule } from "../role.ts";

const probe: PowerRule = {
  id: Power.PROBE,
  steps: AT_NIGHT,
  options: (match, vaudou) => ({ targets: others(match, vaudou), targetCount: 2 }),
  night: {
    information(night, vaudou, { targets }) {
      const wolf = targets.some((id) => night.appearanceOf(seatAt(night.draft.match, id)).camp === Camp.WOLVES);
      night.tell(vaudou, { $case: "probe", value: { seats: targets, wolf } });
    },
  },
  bot: (mind, { targets }) => aimAt(...mind.bestFew(targets, 2, (seat) => mind.curiosityAbout(seat))),
  bluff: (mind) => verdictOn(mind, anyOthers(mind, 2)),
};

const corrupt: PowerRule = {
  id: Power.CORRUPT,
  steps: BEFORE_DAWN,
  usesLeft: ({ setup }, vaudou) => leftUnder(setup.houseRules.corrupt, vaudou, Power.CORRUPT),
  options(match, vaudou) {
    const { night, setup } = match;
    if (!night || night.barricaded.includes(vaudou.id) || !allowsToday(match, setup.houseRules.corrupt))
      return undefined;
    const bitten = night.dying.filter(({ causes }) => causes.includes(Cause.PACK));
    return { targets: bitten.map(({ seat }) => seat) };
  },
  night: {
    corrupt(night, _vaudou, action) {
      night.saveFrom(targetOf(action), Cause.PACK);
      night.corrupted.add(targetOf(action));
    },
  },
  bot: (mind, { targets }) => (mind.random.chance(0.7) ? aimAt(targets[0]) : undefined),
};

export const vaudou: RoleRule[] = [
  { id: Role.VAUDOU_VIL, family: Family.VAUDOU, camp: Camp.VILLAGE, powers: [probe], findsOut: true },
  { id: Role.VAUDOU_LG, family: Family.VAUDOU, camp: Camp.WOLVES, powers: [corrupt] },
];
