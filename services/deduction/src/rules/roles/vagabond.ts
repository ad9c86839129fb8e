import { Power } from "@orrery/protocol/deduction/v1/play";
import { Camp, type District, Family, Role } from "@orrery/protocol/deduction/v1/table";
import { anyOthers, pseudoOf, verdictOn } from "../bots/lies.ts";
import { familyCard, roleCard } from "../cards.ts";
import type { Seat } from "../match.ts";
import type { Night } from "../night/night.ts";
import { AT_NIGHT, DISTRICTS } from "../powers/kit.ts";
import type { PowerRule, RoleRule } from "../role.ts";

function lookAround(night: Night, vagabond: Seat, district: District): void {
  const cards = night.present
    .filter((seat) => seat.id !== vagabond.id && night.whereIs(seat) === district)
    .map(({ id, role, repentedAs }) =>
      repentedAs || night.forged.has(id)
        ? familyCard(night.draft.ruleOf(role).family)
        : roleCard(night.draft.ruleOf(role)),
    )
    .sort((one, other) => (one.family + one.role < other.family + other.role ? -1 : 1));
  night.tell(vagabond, { $case: "neighbours", value: { district, cards } });
}

function meetResident(night: Night, vagabond: Seat, district: District): void {
  const residents = night.present.filter((seat) => seat.id !== vagabond.id && seat.district === district);
  const known = night.toldBefore(vagabond).map((fact) => (fact.$case === "identity" ? fact.value.seat : undefined));
  const strangers = residents.filter(({ id }) => !known.includes(id));
  const met = night.draft.draw(`neighbour/${vagabond.id}`, strangers.length > 0 ? strangers : residents);
  if (met) night.tell(vagabond, { $case: "identity", value: { seat: met.id, pseudo: night.appearanceOf(met).pseudo } });
}

const hide: PowerRule = {
  id: Power.HIDE,
  steps: AT_NIGHT,
  options: () => ({ districts: DISTRICTS }),
  night: {
    post: (night, { id }, { district }) =>
      night.posts.push({ seat: id, district, defence: night.armed.has(id) ? 1 : 0, hiding: true }),
    information(night, vagabond, { district }) {
      lookAround(night, vagabond, district);
      meetResident(night, vagabond, district);
    },
  },
  bot: (mind) => ({ district: mind.districtOf(mind.mystery(mind.living)) }),
  bluff(mind) {
    const district = mind.districtOf(anyOthers(mind, 1)[0]);
    const residents = mind.livingLastNight.filter(
      (seat) => seat !== mind.me.seat && mind.districtOf(seat) === district,
    );
    return [...verdictOn(mind, residents), ...pseudoOf(mind, mind.random.shuffled(residents))];
  },
};

export const vagabond: RoleRule = {
  id: Role.VAGABOND,
  family: Family.VAGABOND,
  camp: Camp.VILLAGE,
  powers: [hide],
  takesArms: true,
  findsOut: true,
};
