import { Cause } from "@orrery/protocol/deduction/v1/journal";
import { Power } from "@orrery/protocol/deduction/v1/play";
import { Camp, Family, Role } from "@orrery/protocol/deduction/v1/table";
import type { Mind } from "../bots/mind.ts";
import { seatAt } from "../match.ts";
import { AT_NIGHT, aimAt, allowsToday, anyOther, leftUnder, targetOf } from "../powers/kit.ts";
import type { PowerRule, RoleRule } from "../role.ts";

interface Shot {
  readonly id: Power;
  readonly kills: Camp;
  readonly repents: boolean;
  readonly bot: PowerRule["bot"];
}

function shot({ id, kills, repents, bot }: Shot): PowerRule {
  return {
    id,
    steps: AT_NIGHT,
    group: () => "shot",
    usesLeft: ({ setup }, hunter) => leftUnder(setup.houseRules.shoot, hunter, Power.SHOOT, Power.SHOOT_AS_REPENTI),
    options: (match, hunter) =>
      allowsToday(match, match.setup.houseRules.shoot) ? anyOther(match, hunter) : undefined,
    night: {
      harm(night, hunter, action) {
        const target = seatAt(night.draft.match, targetOf(action));
        if (night.barricaded.has(target.id)) return;
        if (target.camp === kills) {
          night.harm(target.id, Cause.SHOT);
          return;
        }
        night.wounded.add(target.id);
        if (repents) night.repenting.add(hunter.id);
      },
    },
    bot,
  };
}

function wolfsShot(mind: Mind, targets: number[], eagerness: number): ReturnType<PowerRule["bot"]> {
  return mind.day > 1 && mind.random.chance(eagerness) ? aimAt(mind.secondThreat(targets)) : undefined;
}

const atWolves = shot({
  id: Power.SHOOT,
  kills: Camp.WOLVES,
  repents: true,
  bot: (mind, { targets }) => aimAt(mind.quarry(targets, 0.4)),
});

const atSect = shot({
  id: Power.SHOOT,
  kills: Camp.SECT,
  repents: false,
  bot: (mind, { targets }) => wolfsShot(mind, targets, 0.7),
});

const disguised = shot({
  id: Power.SHOOT_AS_REPENTI,
  kills: Camp.SECT,
  repents: true,
  bot: (mind, { targets }) => wolfsShot(mind, targets, 0.5),
});

const asRepenti: PowerRule = {
  ...disguised,
  options: (match, hunter) =>
    match.setup.houseRules.falseRepenti && !hunter.repentedAs ? disguised.options(match, hunter) : undefined,
};

export const chasseur: RoleRule[] = [
  { id: Role.CHASSEUR_VIL, family: Family.CHASSEUR, camp: Camp.VILLAGE, powers: [atWolves] },
  { id: Role.CHASSEUR_LG, family: Family.CHASSEUR, camp: Camp.WOLVES, powers: [atSect, asRepenti] },
];
