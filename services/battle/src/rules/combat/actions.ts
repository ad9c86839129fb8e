import { Position } from "@orrery/protocol/battle/v1/cards";
import { Departure, Zone } from "@orrery/protocol/battle/v1/log";
import type { Attack, PlayCard, SwitchPosition } from "@orrery/protocol/battle/v1/run";
import { announce, raise } from "../abilities/triggers.ts";
import { isSeal } from "../catalog.ts";
import { SLOTS } from "../limits.ts";
import type { RefusalCode } from "../refusals.ts";
import type { Unit } from "../state.ts";
import type { Table } from "../table.ts";
import { placeSeal } from "./arrivals.ts";
import { sealAttacks } from "./attacks.ts";
import { aimedEffect, attackProblem, costOf, legalTargets, opposite, playProblem, switchProblem } from "./legality.ts";
import { changeMana } from "./piles.ts";
import { finishAction } from "./turn.ts";
import { depart, setPosition } from "./units.ts";

function pay(table: Table, cardId: number, to: Zone): void {
  changeMana(table, -costOf(table, cardId));
  table.record("cardMoved", { cardId, from: Zone.HAND, to, played: true });
}

function summonSeal(table: Table, { cardId, slot, position }: PlayCard): RefusalCode | undefined {
  if (slot >= SLOTS) return "invalid_slot";
  if (position !== Position.ATTACK && position !== Position.DEFENCE) return "invalid_position";
  pay(table, cardId, Zone.FIELD);
  const replaced = table.combat.seals.find((seal) => seal.slot === slot);
  if (replaced) depart(table, replaced, Departure.REPLACED);
  placeSeal(table, cardId, slot, position);
  finishAction(table);
  return undefined;
}

/** The whole action, with no check that it is legal. */
export function resolveMystic(table: Table, cardId: number, target: Unit | undefined): void {
  pay(table, cardId, Zone.SHRINE);
  raise(table, "played", table.card(cardId).abilities, { target });
  announce(table, "mystic-played");
  finishAction(table);
}

/** The whole action, with no check that it is legal. */
export function resolveAttack(table: Table, seal: Unit, target: Unit): void {
  changeMana(table, -table.card(seal.cardId).attackCost);
  table.record("sealUsed", { unitId: seal.id, attacks: seal.attacks + 1, attacked: true, switched: seal.switched });
  sealAttacks(table, seal, target);
  finishAction(table);
}

function castMystic(table: Table, { cardId, targetId }: PlayCard): RefusalCode | undefined {
  const aimed = aimedEffect(table.card(cardId));
  const target = aimed ? legalTargets(table, aimed).find((unit) => unit.id === targetId) : undefined;
  if (aimed && !target) return "invalid_target";
  resolveMystic(table, cardId, target);
  return undefined;
}

export function playCard(table: Table, move: PlayCard): RefusalCode | undefined {
  if (!table.combat.hand.includes(move.cardId)) return "card_not_in_hand";
  const play = isSeal(table.card(move.cardId)) ? summonSeal : castMystic;
  return playProblem(table, move.cardId) ?? play(table, move);
}

export function attack(table: Table, { sealId, targetId }: Attack): RefusalCode | undefined {
  const { seals, enemies, mana } = table.combat;
  const seal = seals.find((unit) => unit.id === sealId);
  const target = enemies.find((unit) => unit.id === targetId);
  if (!seal) return "seal_not_found";
  const problem = attackProblem(seal, table.card(seal.cardId), mana);
  if (problem) return problem;
  if (!target) return "invalid_target";
  resolveAttack(table, seal, target);
  return undefined;
}

export function switchPosition(table: Table, { sealId }: SwitchPosition): RefusalCode | undefined {
  const seal = table.combat.seals.find((unit) => unit.id === sealId);
  if (!seal) return "seal_not_found";
  const problem = switchProblem(seal);
  if (problem) return problem;
  table.record("sealUsed", { unitId: seal.id, attacks: seal.attacks, attacked: false, switched: true });
  setPosition(table, seal, opposite(seal.position));
  finishAction(table);
  return undefined;
}
