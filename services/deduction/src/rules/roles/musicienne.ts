import { Power } from "@orrery/protocol/deduction/v1/play";
import { Camp, Family, Role } from "@orrery/protocol/deduction/v1/table";
import { everyone } from "../match.ts";
import { AT_NIGHT, aimAt, timesUsed } from "../powers/kit.ts";
import type { PowerRule, RoleRule } from "../role.ts";

const link: PowerRule = {
  id: Power.LINK,
  steps: AT_NIGHT,
  usesLeft: (_match, musician) => 1 - timesUsed(musician, Power.LINK),
  options: (match) => ({ targets: everyone(match), targetCount: 2 }),
  night: {
    prepare({ draft }, _musician, { targets }) {
      const seats = targets.toSorted((one, other) => one - other);
      draft.emit({ type: "LoversLinked", seats });
      draft.confide(seats, { $case: "lovers", value: { seats } });
    },
  },
  // She waits for a day's talk, and then ties two suspects together.
  bot: (mind, { targets }) =>
    mind.day > 1 ? aimAt(...mind.bestFew(targets, 2, (seat) => mind.hostilityTo(seat))) : undefined,
};

export const musicienne: RoleRule = {
  id: Role.MUSICIENNE,
  family: Family.MUSICIENNE,
  camp: Camp.VILLAGE,
  powers: [link],
};
