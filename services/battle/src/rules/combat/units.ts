import { type Position, Rank, type Star, type TermKind } from "@orrery/protocol/battle/v1/cards";
import { Departure, Zone } from "@orrery/protocol/battle/v1/log";
import { STATUS_IDS, STATUSES, type StatusId, WEAK_PERCENT } from "../../shared/glossary/index.ts";
import { announce, raiseOn } from "../abilities/triggers.ts";
import { MAX_NUMBER } from "../limits.ts";
import { isEnemy, type Unit } from "../state.ts";
import type { Table } from "../table.ts";
import { moveCard } from "./piles.ts";

export function percent(value: number, share: number): number {
  return Math.round((value * share) / 100);
}

export function attackOf({ attack, statuses }: Unit): number {
  return percent(attack + statuses.fury, statuses.weak > 0 ? WEAK_PERCENT : 100);
}

export function setStatus(table: Table, unit: Unit, status: StatusId, wanted: number): void {
  const amount = Math.max(0, Math.min(wanted, MAX_NUMBER));
  const change = amount - unit.statuses[status];
  if (change !== 0 && !unit.departed) table.record("statusChanged", { targetId: unit.id, status, change, amount });
}

export function addStatus(table: Table, unit: Unit, status: StatusId, change: number): void {
  if (status === "stun" && change > 0) setStatus(table, unit, status, unit.statuses.steadfast > 0 ? 0 : 1);
  else setStatus(table, unit, status, unit.statuses[status] + change);
}

export function clearStatuses(table: Table, unit: Unit, kind: TermKind.BOON | TermKind.BANE): void {
  for (const status of STATUS_IDS) {
    // Steadfast is what keeps an enemy from being stunned every turn, so nothing removes it.
    if (STATUSES[status].kind === kind && status !== "steadfast") setStatus(table, unit, status, 0);
  }
}

export function changeStats(table: Table, unit: Unit, attack: number, maxHealth: number): void {
  const attackChange = Math.max(0, Math.min(MAX_NUMBER, unit.attack + attack)) - unit.attack;
  const maxHealthChange = Math.max(1, Math.min(MAX_NUMBER, unit.maxHealth + maxHealth)) - unit.maxHealth;
  if (attackChange || maxHealthChange)
    table.record("statsChanged", { targetId: unit.id, attackChange, maxHealthChange });
}

export function heal(table: Table, unit: Unit, wanted: number): void {
  const amount = Math.min(wanted, unit.maxHealth - unit.health);
  if (amount > 0 && !unit.departed) table.record("healed", { targetId: unit.id, amount, health: unit.health + amount });
}

export function setStar(table: Table, unit: Unit, star: Star): void {
  if (unit.star !== star) table.record("starChanged", { unitId: unit.id, star });
}

export function setPosition(table: Table, unit: Unit, position: Position): void {
  if (unit.position === position) return;
  table.record("positionChanged", { unitId: unit.id, position });
  raiseOn(table, "switches", unit);
  if (!isEnemy(unit)) announce(table, "seal-switches", { that: unit });
}

export function depart(table: Table, unit: Unit, departure: Departure): void {
  table.record("unitLeft", { unitId: unit.id, departure });
  if (!isEnemy(unit)) moveCard(table, unit.cardId, Zone.FIELD, Zone.SHRINE);
  if (departure === Departure.DESTROYED) {
    raiseOn(table, "destroyed", unit);
    announce(table, isEnemy(unit) ? "enemy-destroyed" : "seal-destroyed", { that: unit });
  }
  if (!isEnemy(unit) || unit.rank === Rank.MINION) return;
  for (const minion of table.combat.enemies) {
    if (table.design(minion).keywords.includes("flees")) depart(table, minion, Departure.FLED);
  }
}
