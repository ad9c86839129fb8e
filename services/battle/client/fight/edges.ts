import { CardKind, Position, type Star } from "@orrery/protocol/battle/v1/cards";
import type { CombatView, HandCard, Unit } from "@orrery/protocol/battle/v1/combat";
import type { RunView } from "@orrery/protocol/battle/v1/run";
import { type Defender, isFavourable, matchupOf, STARS } from "../../src/shared/stars/index.ts";

/** The enemies over which a piece has the upper hand, and those that have it over the piece. */
export interface Edges {
  readonly beats: readonly Unit[];
  readonly fears: readonly Unit[];
}

export function sealEdges(seal: Defender, { enemies }: CombatView): Edges {
  return {
    beats: enemies.filter((enemy) => isFavourable(matchupOf(seal.star, enemy))),
    fears: enemies.filter((enemy) => isFavourable(matchupOf(enemy.star, seal))),
  };
}

/** A seal is judged in attack position, and a mystic by its previews. */
export function cardEdges({ cardId, targets }: HandCard, run: RunView, combat: CombatView): Edges {
  const card = run.cards[cardId];
  if (card?.kind === CardKind.SEAL) return sealEdges({ ...card, position: Position.ATTACK }, combat);
  const beaten = targets.filter(({ hit }) => hit && isFavourable(hit.matchup)).map(({ unitId }) => unitId);
  return { beats: combat.enemies.filter(({ id }) => beaten.includes(id)), fears: [] };
}

export function starsThatBeat(enemy: Defender): Star[] {
  return STARS.filter((star) => isFavourable(matchupOf(star, enemy)));
}

/** Whether a seal on the field or a card in hand has the upper hand over it. */
export function isAnswered(enemy: Unit, run: RunView, combat: CombatView): boolean {
  return [
    ...combat.seals.map((seal) => sealEdges(seal, combat)),
    ...combat.hand.map((held) => cardEdges(held, run, combat)),
  ].some(({ beats }) => beats.includes(enemy));
}
