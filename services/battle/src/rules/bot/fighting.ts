import { type Card, Position } from "@orrery/protocol/battle/v1/cards";
import type { HandCard, Unit } from "@orrery/protocol/battle/v1/combat";
import type { Move } from "@orrery/protocol/battle/v1/run";
import { isSeal } from "../catalog.ts";
import { opposite } from "../combat/legality.ts";
import type { CardDesign } from "../content.ts";
import { LANES, SLOTS } from "../limits.ts";
import { castWorth } from "./casting.ts";
import { attacking, casting, detailOf, END_TURN, summoning, switching } from "./moves.ts";
import { type Guard, type Sight, statusOf } from "./sight.ts";
import { attackWorth, cardWorth } from "./worth.ts";

/** A mystic can be played once a combat, so a poor moment is not worth it. */
const LEAST_CAST = 18;
const POSITIONS = [Position.ATTACK, Position.DEFENCE];

/** Keeps the move that gives most for its mana. */
class Best {
  move: Move | undefined;
  #rate = 0;

  consider(worth: number, mana: number, move: Move): void {
    const rate = worth / (mana + 0.25);
    if (rate <= this.#rate) return;
    this.#rate = rate;
    this.move = move;
  }
}

function weighSummons(sight: Sight, { cardId, cost }: HandCard, design: CardDesign, best: Best): void {
  const { attribute, star, health, attack } = sight.view.cards[cardId] as Card;
  const worth = cardWorth(design) * 0.55;
  const { enemies, seals } = sight.combat;
  const aim = enemies.reduce((most, enemy) => Math.max(most, sight.blow(attack, star, attribute, enemy)), 0);
  const lasting = Math.min(1, 0.3 + enemies.reduce((sum, enemy) => sum + enemy.health, 0) / 600);
  const prospects = (worth + (aim - attack) * 2) * lasting * (seals.length < 3 ? 1.25 : 0.95);
  const wantsDefence =
    design.keywords.includes("sentinel") || design.abilities.some((ability) => ability.if === "defending");
  const stances = POSITIONS.map((position): Guard => ({ position, attribute, star, health, ward: 0, worth }));
  let [most, bestSlot, bestStance] = [-Infinity, 0, stances[0] as Guard];
  for (let slot = 0; slot < SLOTS; slot++) {
    const replaced = sight.guards[slot];
    if (replaced && seals.length < SLOTS) continue;
    const mate = sight.guards[(slot + LANES) % SLOTS];
    const suitsRow = slot < LANES ? health > attack * 1.5 : health <= attack * 1.5;
    const fit = (mate ? 0 : 8) + (suitsRow ? 6 : 0) - (replaced ? replaced.worth * 1.2 + 20 : 0);
    for (const stance of stances) {
      const gain = fit + sight.relief(slot, stance) + (wantsDefence && stance.position === Position.DEFENCE ? 15 : 0);
      if (gain <= most) continue;
      most = gain;
      bestSlot = slot;
      bestStance = stance;
    }
  }
  best.consider(prospects + most, cost, summoning(cardId, bestSlot, bestStance.position));
}

function weighCasts(
  sight: Sight,
  { cardId, cost, needsTarget, targets }: HandCard,
  design: CardDesign,
  best: Best,
): void {
  const { seals, enemies } = sight.combat;
  const units = needsTarget
    ? [...seals, ...enemies].filter((unit) => targets.some(({ unitId }) => unitId === unit.id))
    : [undefined];
  for (const unit of units) {
    const worth = castWorth(sight, design, unit);
    if (worth > LEAST_CAST) best.consider(worth, cost, casting(cardId, unit?.id));
  }
}

/** How much less harm its lane would take with the seal in its other position. */
function gainOfSwitching(sight: Sight, seal: Unit): number {
  const { position, attribute, star, health, ward, worth } = sight.guards[seal.slot] as Guard;
  return sight.relief(seal.slot, { position: opposite(position), attribute, star, health, ward, worth });
}

function weighAttacks(sight: Sight, seal: Unit, best: Best): void {
  const { cardId, attackRefusal, switchRefusal, attackCost } = detailOf(seal);
  const mustSwitch = attackRefusal === "seal_defending" && !switchRefusal && attackCost <= sight.combat.mana;
  if (attackRefusal && !mustSwitch) return;
  const exposed = mustSwitch || (!switchRefusal && seal.position === Position.ATTACK);
  const exposure = exposed ? Math.max(0, gainOfSwitching(sight, seal) * (mustSwitch ? -1 : 1)) : 0;
  const { enemies } = sight.combat;
  const { worth: own } = sight.guards[seal.slot] as Guard;
  const triggered = attackWorth(sight.design(cardId));
  const swept = seal.keywords.includes("sweep") ? (seal.attack / 2) * (enemies.length - 1) : 0;
  for (const enemy of enemies) {
    const damage = sight.blow(seal.attack + statusOf(enemy, "mark"), seal.star, seal.attribute, enemy);
    const thorns = statusOf(enemy, "thorns");
    const recoil = thorns >= seal.health ? own * 0.5 : thorns * 0.35;
    const worth = sight.damageWorth(enemy, damage, seal.keywords.includes("pierce")) + triggered + swept;
    // Free attacks can wait for whatever strengthens them.
    best.consider(
      worth - exposure - recoil,
      Math.max(0.8, attackCost),
      mustSwitch ? switching(seal.id) : attacking(seal.id, enemy.id),
    );
  }
}

/** Spends mana where it gives most, then turns each idle seal to the position that takes the coming blows best. */
export function fightingMove(sight: Sight): Move {
  const best = new Best();
  const { hand, seals } = sight.combat;
  for (const card of hand) {
    if (card.refusal) continue;
    const design = sight.design(card.cardId);
    (isSeal(design) ? weighSummons : weighCasts)(sight, card, design, best);
  }
  for (const seal of seals) weighAttacks(sight, seal, best);
  if (best.move) return best.move;
  for (const seal of seals) {
    if (!detailOf(seal).switchRefusal) best.consider(gainOfSwitching(sight, seal), 0, switching(seal.id));
  }
  return best.move ?? END_TURN;
}
