import { Cause } from "@orrery/protocol/deduction/v1/journal";
import { Power } from "@orrery/protocol/deduction/v1/play";
import { Camp, Family, type HouseRules, Role } from "@orrery/protocol/deduction/v1/table";
import { AT_NIGHT, aimAt, allowsToday, anyOther, leftUnder, targetOf } from "../powers/kit.ts";
import { giveTokens, TOKENS_TO_CONVERT } from "../powers/tokens.ts";
import type { PowerRule, RoleRule } from "../role.ts";

function rite(rules: HouseRules): string | undefined {
  return rules.sacrificeReplacesTokens ? "rite" : undefined;
}

const sacrifice: PowerRule = {
  id: Power.SACRIFICE,
  steps: AT_NIGHT,
  group: rite,
  usesLeft: ({ setup }, leader) => leftUnder(setup.houseRules.sacrifice, leader, Power.SACRIFICE),
  options: (match, leader) =>
    allowsToday(match, match.setup.houseRules.sacrifice) ? anyOther(match, leader) : undefined,
  night: { harm: (night, _leader, action) => night.harm(targetOf(action), Cause.SACRIFICE) },
  bot(mind, { targets }) {
    // Whoever has had enough tokens and has not joined is a wolf, or blessed.
    const given = (seat: number): number => mind.timesAimedAt(seat, Power.GIVE_TOKENS);
    const immune = targets.find((seat) => given(seat) >= TOKENS_TO_CONVERT && !mind.isFriend(seat));
    const costsTokens = mind.view.table?.houseRules?.sacrificeReplacesTokens;
    return aimAt(
      immune ??
        mind.quarry(
          targets.filter((seat) => given(seat) === 0),
          costsTokens ? 0.25 : 1,
        ),
    );
  },
};

export const meneur: RoleRule = {
  id: Role.MENEUR,
  family: Family.MENEUR,
  camp: Camp.SECT,
  powers: [sacrifice, { ...giveTokens(2), group: rite }],
  maxDealt: 1,
  leadsSect: true,
};
