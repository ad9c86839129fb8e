import { Power } from "@orrery/protocol/deduction/v1/play";
import { Camp, Family, Role } from "@orrery/protocol/deduction/v1/table";
import { familyCard, roleCard } from "../cards.ts";
import { others, seatAt } from "../match.ts";
import { aimAt, allowsToday, BY_DAY, leftUnder, targetOf, usedToday } from "../powers/kit.ts";
import type { PowerRule, RoleRule } from "../role.ts";

const reveal: PowerRule = {
  id: Power.REVEAL,
  steps: BY_DAY,
  usesLeft: ({ setup }, watcher) => leftUnder(setup.houseRules.reveal, watcher, Power.REVEAL),
  options(match, watcher) {
    if (!allowsToday(match, match.setup.houseRules.reveal) || usedToday(match, watcher, Power.REVEAL)) return undefined;
    return { targets: others(match, watcher).filter((id) => !seatAt(match, id).shown) };
  },
  instant(draft, _watcher, action) {
    const { id, role, repentedAs } = seatAt(draft.match, targetOf(action));
    draft.emit({
      type: "RoleShown",
      seat: id,
      card: repentedAs ? familyCard(repentedAs) : roleCard(draft.ruleOf(role)),
    });
    draft.announce({ $case: "shown", value: { seats: [id] } });
  },
  bot: (mind, { targets }) =>
    aimAt(mind.mystery(targets.filter((seat) => mind.timesAimedAt(seat, Power.REVEAL) === 0))),
};

export const guetteur: RoleRule = { id: Role.GUETTEUR, family: Family.GUETTEUR, camp: Camp.VILLAGE, powers: [reveal] };
