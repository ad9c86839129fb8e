import { type Attribute, type Card, Position, Rank, type Star } from "@orrery/protocol/battle/v1/cards";
import type { CombatView, Unit } from "@orrery/protocol/battle/v1/combat";
import type { RunView } from "@orrery/protocol/battle/v1/run";
import {
  type Attacker,
  type Defender,
  hasStab,
  isFavourable,
  matchupOf,
  percentOf,
  STAB_PERCENT,
} from "../../shared/stars/index.ts";
import type { Catalog } from "../catalog.ts";
import type { CardDesign } from "../content.ts";
import { LANES, SLOTS } from "../limits.ts";
import { detailOf, enemyDetailOf } from "./moves.ts";
import { cardWorth, designBehind } from "./worth.ts";

/** A seal as the bot weighs it, on the field or about to be. */
export interface Guard {
  readonly position: Position;
  readonly attribute: Attribute;
  readonly star: Star;
  /** With its Shield. */
  readonly health: number;
  readonly ward: number;
  readonly worth: number;
}

type Blow = Pick<Attacker, "attack" | "star">;

/** One slot under a series of blows. */
class Wall {
  standing: Guard | undefined;
  harm = 0;
  health: number;
  ward: number;

  constructor(guard: Guard | undefined) {
    this.standing = guard;
    this.health = guard?.health ?? 0;
    this.ward = guard?.ward ?? 0;
  }

  /** Returns the damage that carries on. */
  take(damage: number): number {
    const guard = this.standing;
    if (!guard || damage === 0) return damage;
    if (this.ward > 0) {
      this.ward -= 1;
      return 0;
    }
    const lost = Math.min(this.health, damage);
    this.health -= lost;
    this.harm += lost * 0.3;
    if (this.health > 0) return 0;
    this.standing = undefined;
    this.harm += guard.worth * 0.7;
    return guard.position === Position.DEFENCE ? 0 : damage - lost;
  }
}

export function statusOf(unit: Unit, id: string): number {
  for (const status of unit.statuses) if (status.id === id) return status.amount;
  return 0;
}

function isDying(enemy: Unit): boolean {
  return statusOf(enemy, "burn") + statusOf(enemy, "venom") >= enemy.health && statusOf(enemy, "rebirth") === 0;
}

/** What the bot makes of a battlefield. */
export class Sight {
  readonly view: RunView;
  readonly combat: CombatView;
  readonly guards: (Guard | undefined)[] = new Array(SLOTS).fill(undefined);
  readonly #catalog: Catalog;
  readonly #seesStars: boolean;
  /** By lane, with STAB already counted. */
  readonly #blows: Blow[][] = [[], [], []];
  readonly #present: (number | undefined)[] = [undefined, undefined, undefined];
  /** The bot's own estimate. It reads no preview, which would slow a simulation several times over. */
  readonly bannerThreat: number;
  /** A point of the Banner's health, which lasts the run, against a point of damage. */
  readonly bannerWeight: number;

  constructor(view: RunView, catalog: Catalog, seesStars: boolean) {
    this.view = view;
    this.combat = view.combat as CombatView;
    this.#catalog = catalog;
    this.#seesStars = seesStars;
    const isLeaderDying = this.combat.enemies.some(
      (enemy) => enemyDetailOf(enemy).rank !== Rank.MINION && isDying(enemy),
    );
    for (const enemy of this.combat.enemies) {
      const { intent } = enemyDetailOf(enemy);
      if (!intent || intent.cancelled || isDying(enemy) || (isLeaderDying && enemy.keywords.includes("flees")))
        continue;
      const { attribute, star } = enemy;
      const blow = { attack: intent.attack * this.force(star, attribute, undefined), star };
      for (const lane of intent.lanes) for (let count = 0; count < intent.blows; count++) this.#blows[lane]?.push(blow);
    }
    for (const seal of this.combat.seals) {
      const { position, attribute, star, health, maxHealth } = seal;
      const worth = cardWorth(this.design(detailOf(seal).cardId)) * (0.3 + (0.25 * health) / maxHealth);
      this.guards[seal.slot] = {
        position,
        attribute,
        star,
        health: health + statusOf(seal, "shield"),
        ward: statusOf(seal, "ward"),
        worth,
      };
    }
    let through = -this.combat.bannerShield;
    for (let lane = 0; lane < LANES; lane++)
      through += this.#through(lane, new Wall(this.guards[lane]), new Wall(this.guards[lane + LANES]));
    this.bannerThreat = Math.max(0, through);
    this.bannerWeight = this.bannerThreat >= view.health ? 8 : 2.6 - view.health / view.maxHealth;
  }

  design(cardId: number): CardDesign {
    return designBehind(this.view.cards[cardId] as Card, this.#catalog);
  }

  /** What a blow is expected to be multiplied by. */
  force(star: Star, attribute: Attribute, defender: Defender | undefined): number {
    if (!this.#seesStars) return 1;
    return (
      ((defender ? percentOf(matchupOf(star, defender)) : 100) * (hasStab(attribute, star) ? STAB_PERCENT : 100)) /
      10_000
    );
  }

  /** What a blow of this star is expected to take from an enemy. */
  blow(attack: number, star: Star, attribute: Attribute, enemy: Unit): number {
    const shatters = this.#seesStars && enemy.keywords.includes("brittle") && isFavourable(matchupOf(star, enemy));
    return shatters ? enemy.health : attack * this.force(star, attribute, enemy);
  }

  /** How much less harm the intended blows would do with this guard in the slot. */
  relief(slot: number, guard: Guard | undefined): number {
    const present = this.#present[slot % LANES] ?? this.#danger(slot, this.guards[slot]);
    this.#present[slot % LANES] = present;
    return present - this.#danger(slot, guard);
  }

  #danger(slot: number, guard: Guard | undefined): number {
    const lane = slot % LANES;
    if (this.#blows[lane]?.length === 0) return 0;
    const front = new Wall(slot < LANES ? guard : this.guards[lane]);
    const back = new Wall(slot < LANES ? this.guards[lane + LANES] : guard);
    const through = this.#through(lane, front, back);
    return front.harm + back.harm + through * this.bannerWeight;
  }

  /** Strikes the walls with a lane's blows, and returns what gets past both. */
  #through(lane: number, front: Wall, back: Wall): number {
    let through = 0;
    for (const { attack, star } of this.#blows[lane] as Blow[]) {
      const first = front.standing ?? back.standing;
      const damage = first && this.#seesStars ? (attack * percentOf(matchupOf(star, first))) / 100 : attack;
      through += back.take(front.take(damage));
    }
    return through;
  }

  /** What this much damage to an enemy is worth: most when it removes a dangerous one. */
  damageWorth(enemy: Unit, damage: number, pierce = false): number {
    if (statusOf(enemy, "ward") > 0) return 45;
    const { intent, rank } = enemyDetailOf(enemy);
    const { enemies } = this.combat;
    const shield = pierce ? 0 : statusOf(enemy, "shield");
    const health = enemy.health + shield - statusOf(enemy, "burn") - statusOf(enemy, "venom");
    if (health <= 0) return enemies.length === 1 ? 5 : 0;
    const endsCombat =
      rank !== Rank.MINION && enemies.every((other) => other === enemy || other.keywords.includes("flees"));
    const urgency = Math.min(0.7, enemy.attack / health) + (endsCombat ? 0.9 : 0.7);
    if (damage < health) return damage * urgency;
    const prevented = intent && !intent.cancelled ? intent.attack * intent.blows * intent.lanes.length : 0;
    return health * urgency + prevented + (endsCombat || enemies.length === 1 ? 500 : 25);
  }
}
