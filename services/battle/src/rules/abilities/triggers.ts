import type { Text } from "@orrery/protocol/battle/v1/cards";
import { isKin } from "../catalog.ts";
import type { Ability } from "../content.ts";
import type { Unit } from "../state.ts";
import type { Table } from "../table.ts";
import type { TriggerName } from "./names.ts";
import type { Scope } from "./scope.ts";

export type Owner = "seal" | "mystic" | "enemy" | "relic";

export interface Trigger {
  /** `#` stands for the kin that `of` names. */
  readonly text: Text;
  readonly owners: readonly Owner[];
  /** The parts of the scope that it fills. */
  readonly gives: readonly (keyof Scope)[];
}

function trigger(en: string, fr: string, owners: Trigger["owners"], gives: Trigger["gives"] = []): Trigger {
  return { text: { en, fr }, owners, gives };
}

const UNITS = ["seal", "enemy"] as const;
const WATCHERS = ["seal", "enemy", "relic"] as const;

export const TRIGGERS: Readonly<Record<TriggerName, Trigger>> = {
  played: trigger("", "", ["mystic"]),
  held: trigger("If held when your turn ends", "Si en main à la fin du tour", ["mystic"]),
  summoned: trigger("On arrival", "À l’arrivée", UNITS),
  attacks: trigger("After it attacks", "Après son attaque", ["seal"], ["target", "hit"]),
  kills: trigger("When its attack defeats an enemy", "Quand son attaque vainc un ennemi", ["seal"]),
  attacked: trigger("When attacked", "Quand on l’attaque", UNITS, ["that", "hit"]),
  switches: trigger("When it switches position", "Quand il pivote", UNITS),
  destroyed: trigger("When destroyed", "À sa destruction", UNITS),
  "turn-start": trigger("At the start of your turn", "Au début de votre tour", ["seal", "relic"]),
  "turn-end": trigger("At the end of your turn", "À la fin de votre tour", WATCHERS),
  "seal-summoned": trigger("When a new #seal arrives", "Quand un nouveau sceau# arrive", WATCHERS, ["that"]),
  "seal-attacks": trigger(
    "After one of your #seals attacks",
    "Après l’attaque d’un de vos sceaux#",
    ["seal", "relic"],
    ["that", "target", "hit"],
  ),
  "seal-switches": trigger("When one of your #seals switches position", "Quand un de vos sceaux# pivote", WATCHERS, [
    "that",
  ]),
  "seal-destroyed": trigger("When one of your #seals is destroyed", "Quand un de vos sceaux# est détruit", WATCHERS, [
    "that",
  ]),
  "enemy-destroyed": trigger("When an enemy is destroyed", "Quand un ennemi est détruit", WATCHERS),
  "mystic-played": trigger("When you play a mystic", "Quand vous jouez une mystique", WATCHERS),
  "combat-start": trigger("At the start of combat", "Au début du combat", ["relic"]),
  "combat-won": trigger("After a victory", "Après une victoire", ["relic"]),
  rested: trigger("When you reach a rest", "Quand vous atteignez un repos", ["relic"]),
  obtained: trigger("When obtained", "À l’obtention", ["relic"]),
};

/** These happen with no battlefield to act on. */
export const PEACEFUL_TRIGGERS: ReadonlySet<TriggerName> = new Set(["combat-won", "rested", "obtained"] as const);

/** Queues those of the abilities that wait for this trigger. They share one scope, so a later one sees an earlier one's blow. */
export function raise(
  table: Table,
  when: TriggerName,
  abilities: readonly Ability[],
  scope: Scope,
  relicKey = "",
): void {
  for (let index = 0; index < abilities.length; index++) {
    const ability = abilities[index] as Ability;
    if (ability.when !== when) continue;
    if (ability.of && !(scope.that && isKin(table.design(scope.that), ability.of))) continue;
    table.pending.push({ ability, scope, relicKey, index });
  }
}

export function raiseOn(table: Table, when: TriggerName, self: Unit, scope?: Scope): void {
  const { abilities } = table.design(self);
  if (abilities.length > 0)
    raise(table, when, abilities, { self, that: scope?.that, target: scope?.target, hit: scope?.hit });
}

export function raiseOnRelics(table: Table, when: TriggerName, scope: Scope = {}): void {
  for (const key of table.run.relics) raise(table, when, table.catalog.relic(key).abilities, scope, key);
}

/** Tells the seals by slot, then the relics, then the enemies. A seal does not hear of its own arrival. */
export function announce(table: Table, when: TriggerName, scope: Scope = {}): void {
  for (const seal of table.combat.seals) {
    if (when !== "seal-summoned" || seal !== scope.that) raiseOn(table, when, seal, scope);
  }
  raiseOnRelics(table, when, scope);
  for (const enemy of table.combat.enemies) raiseOn(table, when, enemy, scope);
}
