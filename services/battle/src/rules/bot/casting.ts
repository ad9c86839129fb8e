import { Attribute, type Card, Position, Rank } from "@orrery/protocol/battle/v1/cards";
import type { Unit } from "@orrery/protocol/battle/v1/combat";
import { isKin, isSeal } from "../catalog.ts";
import type { CardDesign, Effect, Kin } from "../content.ts";
import { SLOTS } from "../limits.ts";
import { detailOf, enemyDetailOf } from "./moves.ts";
import { type Guard, type Sight, statusOf } from "./sight.ts";
import { effectWorth } from "./worth.ts";

function sealsOfKin(sight: Sight, seals: Unit[], kin: Kin | undefined): Unit[] {
  return kin ? seals.filter((seal) => isKin(sight.design(detailOf(seal).cardId), kin)) : seals;
}

function fallen({ combat, view }: Sight): number {
  return combat.shrine.filter((cardId) => isSeal(view.cards[cardId] as Card)).length;
}

function count(sight: Sight, per: Effect["per"]): number {
  const { seals, shrine, enemies, hand } = sight.combat;
  switch (per) {
    case undefined:
      return 1;
    case "shrine":
      return shrine.length + 1;
    case "fallen":
      return fallen(sight);
    case "cast":
      return shrine.length + 1 - fallen(sight);
    case "ally":
      return seals.length;
    case "defender":
      return seals.filter((seal) => seal.position === Position.DEFENCE).length;
    case "star":
      return new Set(seals.map((seal) => seal.star)).size;
    case "enemy":
      return enemies.length;
    case "hand":
      return hand.length - 1;
    default:
      return sealsOfKin(sight, seals, per).length;
  }
}

function reached(sight: Sight, { to, only }: Effect, chosen: Unit | undefined): Unit[] {
  const { seals, enemies } = sight.combat;
  if (to === "enemy" || to === "seal" || to === "target") return chosen ? [chosen] : [];
  if (to === "enemies") return enemies;
  if (to === "minions") return enemies.filter((enemy) => enemyDetailOf(enemy).rank === Rank.MINION);
  if (to === "leader" || to?.endsWith("-enemy")) return enemies.slice(-1);
  if (to === "defenders") return seals.filter((seal) => seal.position === Position.DEFENCE);
  return sealsOfKin(sight, seals, only).slice(0, to?.endsWith("-seal") ? 1 : SLOTS);
}

function onEnemy(sight: Sight, effect: Effect, times: number, enemy: Unit): number {
  const amount = (effect.amount ?? 1) * times;
  const stored = effect.status ? statusOf(enemy, effect.status) : 0;
  const { intent } = enemyDetailOf(enemy);
  const menace = intent && !intent.cancelled ? intent.attack * intent.blows * intent.lanes.length : 0;
  switch (effect.do) {
    case "damage":
      return sight.damageWorth(enemy, amount);
    case "strike":
      return sight.damageWorth(enemy, sight.blow(amount, effect.star ?? enemy.star, Attribute.UNSPECIFIED, enemy));
    case "detonate":
      return sight.damageWorth(enemy, stored * amount) - stored * 1.5;
    case "execute":
      return enemy.health <= amount ? sight.damageWorth(enemy, enemy.health, true) : 0;
    case "double":
      return Math.min(enemy.health, stored * 2);
    case "spread":
      return stored * 1.6 * (sight.combat.enemies.length - 1);
    case "dispel":
      return statusOf(enemy, "shield") + statusOf(enemy, "thorns") * 3 + statusOf(enemy, "ward") * 50;
    case "sap":
      return Math.min(amount, enemy.attack) * Math.min(4, 1 + enemy.health / 200);
  }
  if (effect.status === "stun") return statusOf(enemy, "steadfast") > 0 || stored > 0 ? 0 : menace + 10;
  if (effect.status === "weak") return (menace + enemy.attack * (amount - 1)) * 0.3;
  if (effect.status === "mark") return amount * Math.min(sight.combat.seals.length, sight.combat.mana);
  return Math.min(enemy.health, effectWorth(effect, times) * (1 + Math.min(0.4, enemy.health / 2000)));
}

function onSeal(sight: Sight, effect: Effect, times: number, seal: Unit): number {
  const amount = (effect.amount ?? 1) * times;
  const guard = sight.guards[seal.slot] as Guard;
  const relief = (health: number, ward: number): number =>
    sight.relief(seal.slot, { ...guard, health: guard.health + health, ward: guard.ward + ward });
  const { attacksLeft } = detailOf(seal);
  switch (effect.do) {
    case "heal":
      return (
        Math.min(amount, seal.maxHealth - seal.health) * 0.35 +
        relief(Math.min(amount, seal.maxHealth - seal.health), 0)
      );
    case "sacrifice":
      return sight.relief(seal.slot, undefined) - guard.worth;
    case "assault":
      return seal.attack * 1.1;
    case "ready":
      return attacksLeft === 0 && sight.combat.mana > 0 ? seal.attack * 0.7 : 0;
    case "bash":
      return (guard.health * amount) / 100;
    case "mirror":
      return sight.combat.seals.length < SLOTS ? guard.worth * 2 : 0;
    case "invert":
      return (seal.health - seal.attack) * 1.2;
    case "align":
      return Math.max(0, 1.35 - sight.force(seal.star, seal.attribute, sight.combat.enemies.at(-1))) * seal.attack * 2;
    case "double":
      return statusOf(seal, effect.status ?? "");
    case "boost":
      return (
        effectWorth(effect, times) * (0.8 + Math.min(0.3, seal.health / 500)) + relief((effect.health ?? 0) * times, 0)
      );
  }
  if (effect.status === "shield") return amount * 0.3 + relief(amount, 0);
  if (effect.status === "ward") return 25 + relief(0, amount);
  if (effect.status === "fury") return amount * attacksLeft * (sight.combat.mana > 1 ? 1.3 : 0.3);
  return effectWorth(effect, times);
}

function onTable(sight: Sight, effect: Effect, times: number): number {
  const { combat, view } = sight;
  const amount = (effect.amount ?? 1) * times;
  const room = SLOTS - combat.seals.length;
  const wanted = combat.hand.reduce((sum, { cost }) => sum + cost, combat.seals.length);
  switch (effect.do) {
    case "barrier":
      return Math.min(amount, sight.bannerThreat) * sight.bannerWeight + amount * 0.3;
    case "repair":
      return Math.min(amount, view.maxHealth - view.health) * sight.bannerWeight;
    case "bleed":
      return amount >= view.health ? -9999 : -amount * sight.bannerWeight;
    case "summon":
      return Math.min(amount, room) * 85;
    case "raise":
      return Math.min(amount, room, fallen(sight)) * 170;
    case "mana":
    case "discount":
      return wanted > combat.mana ? effectWorth(effect, times) : 0;
    case "draw":
    case "seek":
      return Math.min(amount, combat.deck.length + combat.discard.length) * (combat.mana > 2 ? 30 : 5);
    default:
      return effectWorth(effect, times);
  }
}

/** What playing a mystic now, on this target, is worth. */
export function castWorth(sight: Sight, card: CardDesign, chosen: Unit | undefined): number {
  let total = 0;
  for (const ability of card.abilities) {
    if (ability.when !== "played") continue;
    let worth = 0;
    for (const effect of ability.effects) {
      const times = count(sight, effect.per);
      if (!effect.to) worth += onTable(sight, effect, times);
      else
        for (const unit of reached(sight, effect, chosen))
          worth += (unit.side?.$case === "seal" ? onSeal : onEnemy)(sight, effect, times, unit);
    }
    total += ability.if ? worth * 0.4 : worth;
  }
  return total;
}
