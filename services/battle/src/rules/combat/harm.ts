import { Departure, type Hit } from "@orrery/protocol/battle/v1/log";
import { isFavourable } from "../../shared/stars/index.ts";
import { isEnemy, type Unit } from "../state.ts";
import type { Table } from "../table.ts";
import { addStatus, depart, heal, percent } from "./units.ts";

export interface Harm {
  readonly amount: number;
  readonly cause: "attack" | "overflow" | "ability" | "thorns" | "burn" | "venom";
  readonly source?: Unit | undefined;
  readonly pierce?: boolean;
}

/** How damage divides between Ward, Shield and health. */
function absorb(
  damage: number,
  health: number,
  shield: number,
  ward: number,
): Record<"blocked" | "lost" | "excess", number> {
  const blocked = ward > 0 ? damage : Math.min(damage, shield);
  const lost = Math.min(damage - blocked, health);
  return { blocked, lost, excess: damage - blocked - lost };
}

/** The damage that a blow brings to a unit, before Shield and Ward. */
export function damageOf(table: Table, hit: Hit, unit: Unit): number {
  const shatters = isFavourable(hit.matchup) && table.design(unit).keywords.includes("brittle");
  return shatters ? Math.max(hit.damage, unit.health) : hit.damage;
}

/** Returns the health lost, and the damage left over once none remained. */
export function harm(
  table: Table,
  unit: Unit,
  { amount, cause, source, pierce }: Harm,
): { lost: number; excess: number } {
  if (unit.departed || amount === 0) return { lost: 0, excess: 0 };
  const seeps = cause === "burn" || cause === "venom";
  const { ward, shield } = unit.statuses;
  const { blocked, lost, excess } = absorb(amount, unit.health, seeps || pierce ? 0 : shield, seeps ? 0 : ward);
  if (blocked > 0) addStatus(table, unit, ward > 0 ? "ward" : "shield", ward > 0 ? -1 : -blocked);
  table.record("damaged", {
    sourceId: source?.id ?? 0,
    targetId: unit.id,
    amount: lost,
    blocked,
    health: unit.health - lost,
    cause,
  });

  if (unit.health === 0 && unit.statuses.rebirth > 0) {
    addStatus(table, unit, "rebirth", -1);
    heal(table, unit, Math.ceil(unit.maxHealth / 2));
  }
  if (unit.health === 0) depart(table, unit, Departure.DESTROYED);
  else if (isEnemy(unit)) enterDuePhases(table, unit);
  return { lost, excess };
}

function enterDuePhases(table: Table, enemy: Unit): void {
  const { phases } = table.catalog.enemy(enemy.key);
  for (
    let next = phases[enemy.phase + 1];
    next && enemy.health <= percent(enemy.maxHealth, next.at);
    next = phases[enemy.phase + 1]
  ) {
    table.record("bossPhaseBegan", { unitId: enemy.id, phase: enemy.phase + 2 });
    table.pending.push({
      ability: { when: "summoned", effects: next.effects },
      scope: { self: enemy },
      relicKey: "",
      index: 0,
    });
  }
}

export function shieldBanner(table: Table, change: number): void {
  const amount = table.combat.bannerShield + change;
  if (change !== 0) table.record("statusChanged", { targetId: 0, status: "shield", change, amount });
}

export function harmBanner(table: Table, { amount, cause, source, pierce }: Harm): number {
  if (amount === 0) return 0;
  const { health } = table.run;
  const { blocked, lost } = absorb(amount, health, pierce ? 0 : table.combat.bannerShield, 0);
  shieldBanner(table, -blocked);
  table.record("damaged", {
    sourceId: source?.id ?? 0,
    targetId: 0,
    amount: lost,
    blocked,
    health: health - lost,
    cause,
  });
  return lost;
}

/** A Banner that has fallen stays down, even if the same action goes on to heal it. */
export function healBanner(table: Table, wanted: number): void {
  const { health, maxHealth } = table.run;
  const amount = Math.min(wanted, maxHealth - health);
  if (amount > 0 && health > 0) table.record("healed", { targetId: 0, amount, health: health + amount });
}
