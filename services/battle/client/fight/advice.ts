import { type Card, CardKind, Position, Rank } from "@orrery/protocol/battle/v1/cards";
import type { CombatView, Unit } from "@orrery/protocol/battle/v1/combat";
import type { RunView } from "@orrery/protocol/battle/v1/run";
import { cardEdges, sealEdges } from "./edges.ts";
import { enemyOf, sealOf } from "./intention.ts";
import { BANNER } from "./replay.ts";

const LANE_COUNT = 3;

export type Advice =
  | { readonly kind: "guard"; readonly lane: number }
  | { readonly kind: "turn"; readonly seal: Unit }
  | { readonly kind: "play"; readonly card: Card; readonly enemy: Unit }
  | { readonly kind: "strike"; readonly seal: Unit; readonly enemy: Unit | undefined };

function defence(run: RunView, { enemies, seals, hand }: CombatView): Advice | undefined {
  const leader = enemies.map(enemyOf).find((enemy) => enemy?.rank !== Rank.MINION);
  const lane = leader?.intent?.forecasts.find(
    ({ targetId, healthLost }) => targetId === BANNER && healthLost > 0,
  )?.lane;
  if (lane === undefined) return undefined;
  const seal = seals.find(
    (unit) => unit.slot % LANE_COUNT === lane && unit.position === Position.ATTACK && !sealOf(unit)?.switchRefusal,
  );
  if (seal) return { kind: "turn", seal };
  const canSummon = hand.some(({ cardId, refusal }) => !refusal && run.cards[cardId]?.kind === CardKind.SEAL);
  return canSummon ? { kind: "guard", lane } : undefined;
}

/** The next thing for a newcomer to try. Defence comes first, while there is mana for it. */
export function adviceFor(run: RunView, combat: CombatView): Advice | undefined {
  const ready = combat.seals.filter((seal) => sealOf(seal)?.attackRefusal === "");
  const strikes = ready.map((seal) => ({ kind: "strike", seal, enemy: sealEdges(seal, combat).beats[0] }) as const);
  const plays = combat.hand.flatMap((held): Advice | [] => {
    const [card, [enemy]] = [run.cards[held.cardId], cardEdges(held, run, combat).beats];
    const isAffordable = card && !held.refusal && held.cost + card.attackCost <= combat.mana;
    return isAffordable && enemy ? { kind: "play", card, enemy } : [];
  });
  return defence(run, combat) ?? strikes.find(({ enemy }) => enemy) ?? plays[0] ?? strikes[0];
}
