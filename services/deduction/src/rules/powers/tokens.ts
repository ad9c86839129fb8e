import { Power } from "@orrery/protocol/deduction/v1/play";
import { Camp } from "@orrery/protocol/deduction/v1/table";
import { others, seatAt } from "../match.ts";
import type { PowerRule } from "../role.ts";
import { AT_NIGHT, aimAt } from "./kit.ts";

export const TOKENS_TO_CONVERT = 2;

export function giveTokens(count: number): PowerRule {
  return {
    id: Power.GIVE_TOKENS,
    steps: AT_NIGHT,
    options(match, holder) {
      const targets = others(match, holder);
      return { targets, targetCount: Math.min(count, targets.length) };
    },
    night: {
      tokens({ draft }, _giver, action) {
        for (const seat of action.targets) {
          const { camp, blessed } = seatAt(draft.match, seat);
          if (camp === Camp.VILLAGE && !blessed) draft.emit({ type: "TokenGiven", seat });
        }
      },
    },
    bot(mind, { targets, targetCount }) {
      if (mind.camp !== Camp.SECT) return undefined;
      // Finish a conversion before starting another, and give up on whoever has had enough tokens.
      const promise = (seat: number): number => {
        const given = mind.timesAimedAt(seat, Power.GIVE_TOKENS);
        if (mind.isFriend(seat) || given >= TOKENS_TO_CONVERT) return -100;
        // A recruit who is about to be lynched, or eaten, is wasted.
        return given * 20 - Math.max(0, mind.suspicionOf(seat)) - (mind.evidence.prominence[seat] ?? 0);
      };
      return aimAt(...mind.bestFew(targets, targetCount, promise));
    },
  };
}
