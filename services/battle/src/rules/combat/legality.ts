import { Position } from "@orrery/protocol/battle/v1/cards";
import { memoized } from "@orrery/rules";
import { isChosen } from "../abilities/targets.ts";
import { isKin } from "../catalog.ts";
import type { CardDesign, Effect } from "../content.ts";
import type { RefusalCode } from "../refusals.ts";
import type { Unit } from "../state.ts";
import type { Reading } from "../table.ts";

// Moves and views both ask here, so a view never offers a move that would be refused.

/** The effect for which the player picks a target, if there is one. */
export const aimedEffect = memoized(
  (card: CardDesign): Effect | null =>
    card.abilities.flatMap((ability) => ability.effects).find((effect) => isChosen(effect.to)) ?? null,
);

export function legalTargets(reading: Reading, { to, only }: Effect): Unit[] {
  const units = to === "enemy" ? reading.combat.enemies : reading.combat.seals;
  return only ? units.filter((unit) => isKin(reading.design(unit), only)) : units;
}

export function costOf(reading: Reading, cardId: number): number {
  return Math.max(0, reading.card(cardId).cost - (reading.combat.discounts[cardId] ?? 0));
}

export function playProblem(reading: Reading, cardId: number): RefusalCode | undefined {
  const card = reading.card(cardId);
  if (card.keywords.includes("unplayable")) return "card_unplayable";
  if (costOf(reading, cardId) > reading.combat.mana) return "not_enough_mana";
  const aimed = aimedEffect(card);
  return aimed && legalTargets(reading, aimed).length === 0 ? "no_target" : undefined;
}

export function attacksLeft(seal: Unit, card: CardDesign): number {
  return (card.keywords.includes("flurry") ? 2 : 1) - seal.attacks;
}

export function attackProblem(seal: Unit, card: CardDesign, mana: number): RefusalCode | undefined {
  if (seal.statuses.stun > 0) return "seal_stunned";
  if (attacksLeft(seal, card) <= 0) return "already_attacked";
  if (seal.position === Position.DEFENCE && !card.keywords.includes("sentinel")) return "seal_defending";
  return card.attackCost > mana ? "not_enough_mana" : undefined;
}

export function switchProblem(seal: Unit): RefusalCode | undefined {
  if (seal.statuses.stun > 0) return "seal_stunned";
  if (seal.attacked) return "already_attacked";
  return seal.switched ? "already_switched" : undefined;
}

export function opposite(position: Position): Position {
  return position === Position.ATTACK ? Position.DEFENCE : Position.ATTACK;
}
