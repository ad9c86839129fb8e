import { Cause } from "@orrery/protocol/deduction/v1/journal";
import { Power } from "@orrery/protocol/deduction/v1/play";
import { Camp, Family, Role } from "@orrery/protocol/deduction/v1/table";
import { seatAt } from "../match.ts";
import { AT_NIGHT, DISTRICTS, ERRAND } from "../powers/kit.ts";
import type { NightHook, PowerRule, RoleRule } from "../role.ts";

const standGuard: NightHook = (night, { id }, { district }) => {
  night.posts.push({ seat: id, district, defence: night.armed.has(id) ? 2 : 1, hiding: false });
};

const patrol: PowerRule = {
  id: Power.PATROL,
  steps: AT_NIGHT,
  group: () => ERRAND,
  options: () => ({ districts: DISTRICTS }),
  night: { post: standGuard },
  bot: (mind) => (mind.camp === Camp.WOLVES ? undefined : { district: mind.districtOf(mind.exposed(mind.living)) }),
};

const betray: PowerRule = {
  id: Power.BETRAY,
  steps: AT_NIGHT,
  group: () => ERRAND,
  options: (_match, garde) => (garde.camp === Camp.WOLVES ? { districts: DISTRICTS } : undefined),
  night: {
    post: standGuard,
    betray(night, traitor, { district }) {
      const patrols = night.posts.filter((post) => post.district === district && !post.hiding);
      const other = patrols.find(({ seat }) => seat !== traitor.id);
      if (patrols.length !== 2 || !other || seatAt(night.draft.match, other.seat).camp === Camp.WOLVES) return;
      night.harm(other.seat, Cause.BETRAYAL);
      night.posts = night.posts.filter((post) => !patrols.includes(post));
    },
  },
  bot(mind, { districts }) {
    // Only once the pack has its victim, and never where he would have to fight it.
    const victim = mind.packsChoice();
    if (victim === undefined || !mind.random.chance(0.5)) return undefined;
    return { district: mind.random.pick(districts.filter((district) => district !== mind.districtOf(victim))) };
  },
};

const either = { family: Family.GARDE, powers: [patrol, betray], takesArms: true };

/** Betrayal goes with the camp, so a corrupted Garde has it too. */
export const garde: RoleRule[] = [
  { ...either, id: Role.GARDE, camp: Camp.VILLAGE },
  { ...either, id: Role.GARDE_LG, camp: Camp.WOLVES },
];
