import { Position, Rank, type Text } from "@orrery/protocol/battle/v1/cards";
import { isKin } from "../catalog.ts";
import type { Effect } from "../content.ts";
import { LANES } from "../limits.ts";
import { type Combat, leaderOf, type Unit } from "../state.ts";
import type { Table } from "../table.ts";
import type { TargetName } from "./names.ts";
import type { Scope } from "./scope.ts";

/** "Enemy" and "seal" mean the same whoever has the ability: all text is written for the player. */
export interface Target {
  /** `#` stands for the kin that `only` names. */
  readonly text: Text;
  readonly side: "seal" | "enemy" | "either";
  readonly needs?: keyof Scope;
  candidates(combat: Combat, scope: Scope, table: Table): readonly (Unit | undefined)[];
  /** Narrows the candidates to one. */
  one?(units: Unit[], table: Table): Unit;
}

const text = (en: string, fr: string): Text => ({ en, fr });
const seals = (combat: Combat): Unit[] => combat.seals;
const enemies = (combat: Combat): Unit[] => combat.enemies;
const random = (units: Unit[], table: Table): Unit => table.randomUnit(units);
const weakest = (units: Unit[]): Unit => units.reduce((best, unit) => (unit.health < best.health ? unit : best));
const strongest = (units: Unit[]): Unit => units.reduce((best, unit) => (unit.attack > best.attack ? unit : best));

export function facing(combat: Combat, seal: Unit): Unit | undefined {
  return combat.enemies.find((enemy) => enemy.slot === seal.slot % LANES) ?? leaderOf(combat) ?? combat.enemies[0];
}

export const TARGETS: Readonly<Record<TargetName, Target>> = {
  self: { text: text("itself", "lui-même"), side: "either", needs: "self", candidates: (_, scope) => [scope.self] },
  that: { text: text("that seal", "ce sceau"), side: "seal", needs: "that", candidates: (_, scope) => [scope.that] },
  attacker: {
    text: text("the attacker", "l’attaquant"),
    side: "either",
    needs: "that",
    candidates: (_, scope) => [scope.that],
  },
  target: {
    text: text("the target", "la cible"),
    side: "either",
    needs: "target",
    candidates: (_, scope) => [scope.target],
  },
  enemy: { text: text("an enemy", "un ennemi"), side: "enemy", candidates: (_, scope) => [scope.target] },
  seal: {
    text: text("one of your #seals", "un de vos sceaux#"),
    side: "seal",
    candidates: (_, scope) => [scope.target],
  },
  enemies: { text: text("all #enemies", "tous les ennemis#"), side: "enemy", candidates: enemies },
  "random-enemy": {
    text: text("a random enemy", "un ennemi au hasard"),
    side: "enemy",
    candidates: enemies,
    one: random,
  },
  "weakest-enemy": {
    text: text("the enemy with the least health", "l’ennemi qui a le moins de PV"),
    side: "enemy",
    candidates: enemies,
    one: weakest,
  },
  leader: { text: text("the Leader", "le Meneur"), side: "enemy", candidates: (combat) => [leaderOf(combat)] },
  minions: {
    text: text("all minions", "tous les sbires"),
    side: "enemy",
    candidates: (combat) => combat.enemies.filter((enemy) => enemy.rank === Rank.MINION),
  },
  facing: {
    text: text("the facing enemy", "l’ennemi d’en face"),
    side: "enemy",
    needs: "self",
    candidates: (combat, { self }) => [self && facing(combat, self)],
  },
  seals: { text: text("all your #seals", "tous vos sceaux#"), side: "seal", candidates: seals },
  "other-seals": {
    text: text("your other #seals", "vos autres sceaux#"),
    side: "seal",
    needs: "self",
    candidates: (combat, { self }) => combat.seals.filter((seal) => seal !== self),
  },
  defenders: {
    text: text("your defending seals", "vos sceaux en défense"),
    side: "seal",
    candidates: (combat) => combat.seals.filter((seal) => seal.position === Position.DEFENCE),
  },
  "front-seals": {
    text: text("your front seals", "vos sceaux de l’avant"),
    side: "seal",
    candidates: (combat) => combat.seals.filter((seal) => seal.slot < LANES),
  },
  "back-seals": {
    text: text("your back seals", "vos sceaux de l’arrière"),
    side: "seal",
    candidates: (combat) => combat.seals.filter((seal) => seal.slot >= LANES),
  },
  "random-seal": {
    text: text("a random #seal of yours", "un de vos sceaux# au hasard"),
    side: "seal",
    candidates: seals,
    one: random,
  },
  "weakest-seal": {
    text: text("your seal with the least health", "votre sceau qui a le moins de PV"),
    side: "seal",
    candidates: seals,
    one: weakest,
  },
  "strongest-seal": {
    text: text("your seal with the most attack", "votre sceau qui a le plus d’attaque"),
    side: "seal",
    candidates: seals,
    one: strongest,
  },
  "lane-mate": {
    text: text("the other seal in its lane", "l’autre sceau de sa voie"),
    side: "seal",
    needs: "self",
    candidates: (combat, { self }) =>
      combat.seals.filter((seal) => seal !== self && self && seal.slot % LANES === self.slot % LANES),
  },
  struck: {
    text: text("the seals in the lanes that it strikes", "les sceaux des voies qu’il frappe"),
    side: "seal",
    needs: "self",
    candidates: (combat, { self }, table) =>
      combat.seals.filter((seal) => self && table.lanesOf(self).includes(seal.slot % LANES)),
  },
};

/** The player picks these when playing a mystic. */
export function isChosen(target: TargetName | undefined): boolean {
  return target === "enemy" || target === "seal";
}

export function targetsOf(table: Table, { to, only }: Effect, scope: Scope): Unit[] {
  if (!to) return [];
  const target = TARGETS[to];
  const units = target
    .candidates(table.combat, scope, table)
    .filter((unit): unit is Unit => unit !== undefined && !unit.departed && (!only || isKin(table.design(unit), only)));
  return target.one && units.length > 1 ? [target.one(units, table)] : units;
}
