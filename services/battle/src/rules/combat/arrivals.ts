import { Position, Rank } from "@orrery/protocol/battle/v1/cards";
import { Zone } from "@orrery/protocol/battle/v1/log";
import { memoized } from "@orrery/rules";
import { announce, raiseOn } from "../abilities/triggers.ts";
import type { DifficultyDesign, EnemyDesign } from "../content.ts";
import { SLOTS } from "../limits.ts";
import { type Combat, copyOf, type Unit } from "../state.ts";
import type { Table } from "../table.ts";
import { chooseIntent } from "./intents.ts";
import { makeCard } from "./piles.ts";
import { percent } from "./units.ts";

function nextUnitId({ seals, enemies, departed }: Combat): number {
  return seals.length + enemies.length + departed.length + 1;
}

export function freeSlot(units: readonly Unit[], slots: number): number | undefined {
  for (let slot = 0; slot < slots; slot++) if (!units.some((unit) => unit.slot === slot)) return slot;
  return undefined;
}

/** The card is already on the field, and the slot is empty. */
export function placeSeal(table: Table, cardId: number, slot: number, position: Position): void {
  const { key, attribute, star, attack, health } = table.card(cardId);
  const { trainedAttack, trainedHealth } = copyOf(table.run, cardId);
  const id = nextUnitId(table.combat);
  table.record("unitPlaced", {
    id,
    key,
    cardId,
    rank: Rank.UNSPECIFIED,
    slot,
    attribute,
    star,
    position,
    attack: attack + trainedAttack,
    health: health + trainedHealth,
  });
  table.record("unitArrived", { unitId: id });
  const seal = table.combat.seals.find((unit) => unit.id === id) as Unit;
  raiseOn(table, "summoned", seal);
  announce(table, "seal-summoned", { that: seal });
}

/** Summons a new card into the first empty slot, fronts first. A full field summons nothing. */
export function summonCopy(
  table: Table,
  key: string,
  position: Position = Position.ATTACK,
  upgrades: string[] = [],
): void {
  const slot = freeSlot(table.combat.seals, SLOTS);
  if (slot === undefined) return;
  const cardId = makeCard(table, key, Zone.FIELD, upgrades);
  if (cardId !== undefined) placeSeal(table, cardId, slot, position);
}

export const atDifficulty = memoized(({ enemyAttackPercent, enemyHealthPercent }: DifficultyDesign) =>
  memoized(
    (enemy: EnemyDesign): EnemyDesign => ({
      ...enemy,
      attack: percent(enemy.attack, enemyAttackPercent),
      health: percent(enemy.health, enemyHealthPercent),
    }),
  ),
);

export function placeEnemy(table: Table, key: string, slot: number): void {
  const { rank, attribute, star, position, attack, health } = atDifficulty(table.difficulty)(table.catalog.enemy(key));
  const id = nextUnitId(table.combat);
  table.record("unitPlaced", {
    id,
    key,
    cardId: 0,
    rank,
    slot,
    attribute,
    star,
    position,
    attack,
    health,
  });
  table.record("unitArrived", { unitId: id });
  const enemy = table.combat.enemies.find((unit) => unit.id === id) as Unit;
  chooseIntent(table, enemy);
  raiseOn(table, "summoned", enemy);
}
