import { TermKind } from "@orrery/protocol/battle/v1/cards";
import { STATUSES, type StatusId } from "../../shared/glossary/index.ts";
import { TARGETS } from "../abilities/targets.ts";
import { addStatus } from "../combat/units.ts";
import type { EffectRule } from "./effect.ts";

const WORTH: Record<StatusId, number> = {
  shield: 0.7,
  ward: 65,
  thorns: 1.3,
  regen: 0.9,
  fury: 0.8,
  rebirth: 55,
  steadfast: 0,
  burn: 1.5,
  venom: 2.8,
  weak: 25,
  stun: 130,
  mark: 2,
};

export const giveEffect: EffectRule = {
  needs: ["status", "to"],
  takes: ["amount", "per", "only"],
  each: ({ table, effect, amount }, unit) => addStatus(table, unit, effect.status as StatusId, amount),
  text({ n, status, who, toWhom, self }, effect) {
    if (effect.status === "stun" && !self) return { en: `Stun ${who.en}`, fr: `étourdit ${who.fr}` };
    if (self) return { en: `gain ${n} ${status.en}`, fr: `gagne ${n} ${status.fr}` };
    return { en: `give ${who.en} ${n} ${status.en}`, fr: `donne ${n} ${status.fr} ${toWhom}` };
  },
  worth(amount, { status = "shield", to = "self" }) {
    const ownSide = TARGETS[to].side === "seal" || to === "self";
    return amount * WORTH[status] * (ownSide && STATUSES[status].kind === TermKind.BANE ? -0.4 : 1);
  },
};
