import { Cause } from "@orrery/protocol/deduction/v1/journal";
import { Power } from "@orrery/protocol/deduction/v1/play";
import { Camp, Family, Role } from "@orrery/protocol/deduction/v1/table";
import type { Seat } from "../match.ts";
import { AT_NIGHT, aimAt, anyOther, BEFORE_DAWN, targetOf, timesUsed, usedToday } from "../powers/kit.ts";
import type { PowerRule, RoleRule } from "../role.ts";

const POTIONS = [Power.POISON, Power.PARALYSE, Power.HEAL];

/** One of each potion, and in the Sect one more charge for either. */
function charges(witch: Seat, potion: Power): number {
  const spare = witch.role === Role.SORCIERE_OCC && POTIONS.every((any) => timesUsed(witch, any) < 2);
  return Number(timesUsed(witch, potion) === 0) + Number(spare);
}

function harmful(id: Power, cause: Cause, bot: PowerRule["bot"]): PowerRule {
  return {
    id,
    steps: AT_NIGHT,
    options: anyOther,
    usesLeft: (_match, witch) => charges(witch, id),
    night: { harm: (night, _witch, action) => night.harm(targetOf(action), cause) },
    bot,
  };
}

const poison = harmful(Power.POISON, Cause.POISON, (mind, { targets }) => aimAt(mind.quarry(targets, 0.25)));

const paralyse = harmful(Power.PARALYSE, Cause.PARALYSIS, (mind, { targets }) =>
  mind.day > 1 && mind.random.chance(0.5) ? aimAt(mind.secondThreat(targets)) : undefined,
);

const heal: PowerRule = {
  id: Power.HEAL,
  steps: BEFORE_DAWN,
  usesLeft: (_match, witch) => charges(witch, Power.HEAL),
  options(match, witch) {
    if (!match.night || match.night.barricaded.includes(witch.id) || usedToday(match, witch, ...POTIONS))
      return undefined;
    return { targets: match.night.dying.map(({ seat }) => seat) };
  },
  night: { heal: (night, _witch, action) => night.dying.delete(targetOf(action)) },
  bot(mind, { targets }) {
    const friend = targets.find((seat) => mind.isFriend(seat));
    if (friend !== undefined || mind.camp === Camp.WOLVES) return aimAt(friend);
    return mind.random.chance(0.6) ? aimAt(mind.favourite(targets.filter((seat) => !mind.suspects(seat)))) : undefined;
  },
};

const family = Family.SORCIERE;

export const sorciere: RoleRule[] = [
  { id: Role.SORCIERE_VIL, family, camp: Camp.VILLAGE, powers: [poison, heal], inSect: Role.SORCIERE_OCC },
  // The paralysed pass for a dead VILLAGEOIS, which fools nobody in a deck that has none.
  { id: Role.SORCIERE_LG, family, camp: Camp.WOLVES, powers: [paralyse, heal], needs: [Role.VILLAGEOIS] },
  {
    id: Role.SORCIERE_OCC,
    family,
    camp: Camp.SECT,
    powers: [poison, heal],
    needs: [Role.MENEUR],
    outOfSect: Role.SORCIERE_VIL,
  },
];
