import { Position } from "@orrery/protocol/battle/v1/cards";
import type { CombatView, EnemyDetail, SealDetail, Unit } from "@orrery/protocol/battle/v1/combat";
import type { Move, RunView, UpgradeOffer } from "@orrery/protocol/battle/v1/run";
import { isSeal } from "../catalog.ts";
import { MAX_DECK, SLOTS } from "../limits.ts";

export const END_TURN: Move = { action: { $case: "endTurn", value: {} } };
export const LEAVE: Move = { action: { $case: "leave", value: {} } };
export const HEAL: Move = { action: { $case: "heal", value: {} } };

export const travelTo = (nodeId: number): Move => ({ action: { $case: "travel", value: { nodeId } } });
export const choice = (index: number): Move => ({ action: { $case: "choose", value: { index } } });
export const picking = (cardId: number): Move => ({ action: { $case: "pickCard", value: { cardId } } });
export const switching = (sealId: number): Move => ({ action: { $case: "switchPosition", value: { sealId } } });

export function attacking(sealId: number, targetId: number): Move {
  return { action: { $case: "attack", value: { sealId, targetId } } };
}

export function summoning(cardId: number, slot: number, position: Position): Move {
  return { action: { $case: "playCard", value: { cardId, slot, position, targetId: 0 } } };
}

export function casting(cardId: number, targetId = 0): Move {
  return { action: { $case: "playCard", value: { cardId, slot: 0, position: Position.UNSPECIFIED, targetId } } };
}

export function upgrading(cardId: number, upgradeKey: string): Move {
  return { action: { $case: "upgradeCard", value: { cardId, upgradeKey } } };
}

export function detailOf(seal: Unit): SealDetail {
  return seal.side?.value as SealDetail;
}

export function enemyDetailOf(enemy: Unit): EnemyDetail {
  return enemy.side?.value as EnemyDetail;
}

function combatMoves({ hand, seals }: CombatView, cards: RunView["cards"]): Move[] {
  const moves = [END_TURN];
  for (const { cardId, refusal, needsTarget, targets } of hand) {
    const card = cards[cardId];
    if (refusal || !card) continue;
    if (needsTarget) moves.push(...targets.map(({ unitId }) => casting(cardId, unitId)));
    else if (!isSeal(card)) moves.push(casting(cardId));
    else
      for (let slot = 0; slot < SLOTS; slot++)
        moves.push(summoning(cardId, slot, Position.ATTACK), summoning(cardId, slot, Position.DEFENCE));
  }
  for (const seal of seals) {
    const { attackRefusal, switchRefusal, targets } = detailOf(seal);
    if (!attackRefusal) moves.push(...targets.map(({ unitId }) => attacking(seal.id, unitId)));
    if (!switchRefusal) moves.push(switching(seal.id));
  }
  return moves;
}

function upgradeMoves(offers: readonly UpgradeOffer[]): Move[] {
  return offers.flatMap(({ upgrade, cardIds }) => cardIds.map((cardId) => upgrading(cardId, upgrade?.key ?? "")));
}

function choices<Item>(items: readonly Item[], isOpen: (item: Item) => boolean): Move[] {
  return items.flatMap((item, index) => (isOpen(item) ? [choice(index)] : []));
}

/** Every move that a view offers. */
export function legalMoves({ stage, combat, cards, gold, deck }: RunView): Move[] {
  const hasRoom = deck.length < MAX_DECK;
  switch (stage?.$case) {
    case "travel":
      return stage.value.nodeIds.map(travelTo);
    case "fight":
      return combatMoves(combat as CombatView, cards);
    case "cardReward":
      return [LEAVE, ...choices(stage.value.cards, () => hasRoom)];
    case "relicReward":
      return [LEAVE, ...choices(stage.value.relics, () => true)];
    case "rest":
      return [LEAVE, HEAL, ...upgradeMoves(stage.value.offers)];
    case "upgrade":
      return [LEAVE, ...upgradeMoves(stage.value.offers)];
    case "shop": {
      const { wares, removalPrice, removableCardIds } = stage.value;
      const purchases = choices(
        wares,
        ({ sold, price, item }) => !sold && price <= gold && (hasRoom || item?.$case === "relic"),
      );
      return [LEAVE, ...purchases, ...(removalPrice <= gold ? removableCardIds.map(picking) : [])];
    }
    case "encounter":
      return choices(stage.value.options, ({ refusal }) => !refusal);
    case "story":
      return [LEAVE];
    case "pick":
      return [LEAVE, ...stage.value.cardIds.map(picking)];
    default:
      return [];
  }
}
