import type { CombatBegan, UnitPlaced } from "@orrery/protocol/battle/v1/changes";
import { type CardMoved, Outcome, Phase, Zone } from "@orrery/protocol/battle/v1/log";
import { STATUS_IDS } from "../shared/glossary/index.ts";
import type { Fact } from "./state.ts";
import { type Combat, type Unit, unitOf } from "./state.ts";

export const NO_STATUSES = { ...Object.fromEntries(STATUS_IDS.map((id) => [id, 0])) } as Unit["statuses"];
const PILES: Partial<Record<Zone, "deck" | "hand" | "discard" | "shrine">> = {
  [Zone.DECK]: "deck",
  [Zone.HAND]: "hand",
  [Zone.DISCARD]: "discard",
  [Zone.SHRINE]: "shrine",
};

export function newCombat({ formation, kind }: CombatBegan): Combat {
  return {
    formation,
    kind,
    turn: 0,
    mana: 0,
    maxMana: 0,
    manaTax: 0,
    bannerShield: 0,
    bannerHurt: false,
    mysticsThisTurn: 0,
    deck: [],
    hand: [],
    discard: [],
    shrine: [],
    discounts: {},
    spent: {},
    seals: [],
    enemies: [],
    departed: [],
    outcome: Outcome.UNSPECIFIED,
  };
}

function bySlot(one: Unit, other: Unit): number {
  return one.slot - other.slot;
}

function place(combat: Combat, placed: UnitPlaced): void {
  const { id, key, cardId, rank, slot, attribute, star, position, attack, health } = placed;
  const unit: Unit = {
    id,
    key,
    cardId,
    rank,
    attribute,
    slot,
    star,
    position,
    attack,
    health,
    maxHealth: health,
    statuses: NO_STATUSES,
    departed: false,
    attacks: 0,
    attacked: false,
    switched: false,
    phase: 0,
    intent: undefined,
  };
  if (cardId === 0) combat.enemies = [...combat.enemies, unit].sort(bySlot);
  else combat.seals = [...combat.seals, unit].sort(bySlot);
}

function moveCard(combat: Combat, { cardId, from, to, played }: CardMoved): void {
  const source = PILES[from];
  const destination = PILES[to];
  if (source) combat[source] = combat[source].filter((id) => id !== cardId);
  if (destination) combat[destination] = [...combat[destination], cardId];
  if (played && to === Zone.SHRINE) combat.mysticsThisTurn += 1;
}

function beginTurn(combat: Combat, turn: number): void {
  combat.turn = turn;
  combat.mysticsThisTurn = 0;
  combat.discounts = {};
  for (const seal of combat.seals) {
    seal.attacks = 0;
    seal.attacked = false;
    seal.switched = false;
  }
}

/** The lists of units are replaced, so that a loop over one is not upset when a unit comes or goes. */
export function applyInCombat(combat: Combat, { $case, value }: Fact): void {
  switch ($case) {
    case "phaseBegan":
      if (value.phase === Phase.START) beginTurn(combat, value.turn);
      if (value.phase === Phase.ACTION) combat.manaTax = 0;
      return;
    case "cardMoved":
      moveCard(combat, value);
      return;
    case "deckRefilled":
      combat.discard = [];
      return;
    case "deckOrdered":
      combat.deck = value.cardIds;
      return;
    case "manaChanged":
      combat.mana = value.mana;
      combat.maxMana = value.maxMana;
      return;
    case "manaTaxed":
      combat.manaTax += value.mana;
      return;
    case "cardDiscounted":
      combat.discounts = { ...combat.discounts, [value.cardId]: (combat.discounts[value.cardId] ?? 0) + value.mana };
      return;
    case "abilitySpent":
      combat.spent = { ...combat.spent, [value.ability]: combat.turn };
      return;
    case "unitPlaced":
      place(combat, value);
      return;
    case "damaged":
    case "healed":
      if (value.targetId !== 0) unitOf(combat, value.targetId).health = value.health;
      else if ($case === "damaged" && value.amount > 0) combat.bannerHurt = true;
      return;
    case "statusChanged": {
      const unit = value.targetId === 0 ? undefined : unitOf(combat, value.targetId);
      if (unit) unit.statuses = { ...unit.statuses, [value.status]: value.amount };
      else combat.bannerShield = value.amount;
      return;
    }
    case "statsChanged": {
      const unit = unitOf(combat, value.targetId);
      unit.attack += value.attackChange;
      unit.maxHealth += value.maxHealthChange;
      unit.health = Math.min(unit.maxHealth, unit.health + Math.max(0, value.maxHealthChange));
      return;
    }
    case "positionChanged":
      unitOf(combat, value.unitId).position = value.position;
      return;
    case "starChanged":
      unitOf(combat, value.unitId).star = value.star;
      return;
    case "sealMoved": {
      const seal = unitOf(combat, value.unitId);
      const displaced = combat.seals.find((other) => other.slot === value.slot);
      if (displaced) displaced.slot = seal.slot;
      seal.slot = value.slot;
      combat.seals = combat.seals.toSorted(bySlot);
      return;
    }
    case "sealUsed": {
      const seal = unitOf(combat, value.unitId);
      seal.attacks = value.attacks;
      seal.attacked = value.attacked;
      seal.switched = value.switched;
      return;
    }
    case "intentChosen": {
      const enemy = unitOf(combat, value.unitId);
      enemy.intent = { phase: enemy.phase, move: value.move, lanes: value.lanes };
      return;
    }
    case "bossPhaseBegan":
      unitOf(combat, value.unitId).phase = value.phase - 1;
      return;
    case "unitLeft": {
      const unit = unitOf(combat, value.unitId);
      unit.departed = true;
      combat.seals = combat.seals.filter((other) => other !== unit);
      combat.enemies = combat.enemies.filter((other) => other !== unit);
      combat.departed = [...combat.departed, unit];
      return;
    }
    case "combatEnded":
      combat.outcome = value.outcome;
      return;
  }
}
