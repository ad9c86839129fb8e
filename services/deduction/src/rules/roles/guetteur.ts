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
  bot(mind, { targets }) {
    const { candidates, lynch } = mind.step;
    const unseen = targets.filter((seat) => mind.timesAimedAt(seat, Power.REVEAL) === 0);
    if (lynch > 0 && candidates.length > 0)
      return aimAt(mind.mystery(unseen.filter((seat) => candidates.includes(seat))));
    // On the first day he mostly waits for a second round, where a look is sure to settle something.
    return mind.day > 1 || mind.random.chance(0.2) ? aimAt(mind.mystery(unseen)) : undefined;
  },
};

export const guetteur: RoleRule = { id: Role.GUETTEUR, family: Family.GUETTEUR, camp: Camp.VILLAGE, powers: [reveal] };
