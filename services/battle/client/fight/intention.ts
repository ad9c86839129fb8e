import { type Card, CardKind, Position } from "@orrery/protocol/battle/v1/cards";
import type { CombatView, EnemyDetail, SealDetail, Target, Unit } from "@orrery/protocol/battle/v1/combat";
import type { RunView } from "@orrery/protocol/battle/v1/run";
import type { Action } from "../run/moves.ts";

/** A card of the hand by its card id, or a unit by its unit id. */
export interface Piece {
  readonly kind: "card" | "unit";
  readonly id: number;
}

/** What the piece that the player has picked up can do. */
export interface Intention {
  readonly card: Card | undefined;
  readonly unit: Unit | undefined;
  /** Why it can do nothing, as a refusal's code. */
  readonly refusal: string;
  /** The mana that playing it, or attacking with it, takes. */
  readonly cost: number;
  readonly needs: "slot" | "target" | "nothing";
  readonly targets: readonly Target[];
  /** What a mystic that needs no target would cost the player's side. */
  readonly others: readonly Target[];
  actionOn(place: { slot?: number; position?: Position; targetId?: number }): Action;
}

export function sealOf(unit: Unit | undefined): SealDetail | undefined {
  return unit?.side?.$case === "seal" ? unit.side.value : undefined;
}

export function enemyOf(unit: Unit | undefined): EnemyDetail | undefined {
  return unit?.side?.$case === "enemy" ? unit.side.value : undefined;
}

export function attackCostOf(run: RunView, unit: Unit): number {
  return run.cards[sealOf(unit)?.cardId ?? 0]?.attackCost ?? 0;
}

export function intentionOf(run: RunView, combat: CombatView, piece: Piece | undefined): Intention | undefined {
  if (piece?.kind === "card") {
    const held = combat.hand.find(({ cardId }) => cardId === piece.id);
    const card = run.cards[piece.id];
    if (!held || !card) return undefined;
    return {
      card,
      unit: undefined,
      refusal: held.refusal,
      cost: held.cost,
      needs: card.kind === CardKind.SEAL ? "slot" : held.needsTarget ? "target" : "nothing",
      targets: held.refusal ? [] : held.targets,
      others: held.refusal ? [] : held.others,
      actionOn: ({ slot = 0, position = Position.UNSPECIFIED, targetId = 0 }) => ({
        $case: "playCard",
        value: { cardId: card.id, slot, position, targetId },
      }),
    };
  }
  const unit = combat.seals.find(({ id }) => id === piece?.id);
  const seal = sealOf(unit);
  if (!unit || !seal) return undefined;
  return {
    card: undefined,
    unit,
    refusal: seal.attackRefusal,
    cost: attackCostOf(run, unit),
    needs: "target",
    targets: seal.attackRefusal ? [] : seal.targets,
    others: [],
    actionOn: ({ targetId = 0 }) => ({ $case: "attack", value: { sealId: unit.id, targetId } }),
  };
}

export function canStillAct({ hand, seals }: CombatView): boolean {
  return hand.some(({ refusal }) => !refusal) || seals.some((unit) => sealOf(unit)?.attackRefusal === "");
}
