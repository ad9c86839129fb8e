import { Position, type Text } from "@orrery/protocol/battle/v1/cards";
import { isFavourable } from "../../shared/stars/index.ts";
import { isKin } from "../catalog.ts";
import type { Kin } from "../content.ts";
import { LANES } from "../limits.ts";
import type { Reading } from "../table.ts";
import type { ConditionName } from "./names.ts";
import type { Scope } from "./scope.ts";

interface Condition {
  readonly text: Text;
  readonly needs: keyof Scope | undefined;
  holds(scope: Scope, reading: Reading): boolean;
}

function condition(en: string, fr: string, needs: Condition["needs"], holds: Condition["holds"]): Condition {
  return { text: { en, fr }, needs, holds };
}

/** What `if` can ask, besides whether you have another seal of a kin. */
export const CONDITIONS: Readonly<Record<ConditionName, Condition>> = {
  "upper-hand": condition(
    "if the blow had the upper hand",
    "si le coup avait l’ascendant",
    "hit",
    ({ hit }) => hit !== undefined && isFavourable(hit.matchup),
  ),
  defending: condition(
    "if it is defending",
    "s’il est en défense",
    "self",
    ({ self }) => self?.position === Position.DEFENCE,
  ),
  attacking: condition(
    "if it is in attack position",
    "s’il est en position d’attaque",
    "self",
    ({ self }) => self?.position === Position.ATTACK,
  ),
  front: condition(
    "if it is in front",
    "s’il est à l’avant",
    "self",
    ({ self }) => self !== undefined && self.slot < LANES,
  ),
  back: condition(
    "if it is at the back",
    "s’il est à l’arrière",
    "self",
    ({ self }) => self !== undefined && self.slot >= LANES,
  ),
  burning: condition("if the target has Burn", "si la cible brûle", "target", ({ target }) =>
    Boolean(target?.statuses.burn),
  ),
  poisoned: condition("if the target has Venom", "si la cible a du Venin", "target", ({ target }) =>
    Boolean(target?.statuses.venom),
  ),
  slain: condition(
    "if that defeats the target",
    "si cela vainc la cible",
    "target",
    ({ target }) => target?.departed === true,
  ),
  crowded: condition(
    "if you have 4 or more seals",
    "si vous avez au moins 4 sceaux",
    undefined,
    (_, { combat }) => combat.seals.length >= 4,
  ),
  mourning: condition(
    "if your Shrine holds 5 or more cards",
    "si votre Sanctuaire compte au moins 5 cartes",
    undefined,
    (_, reading) => reading.pile("shrine").length >= 5,
  ),
  woven: condition(
    "if you have played 2 or more mystics this turn",
    "si vous avez joué au moins 2 mystiques ce tour",
    undefined,
    (_, { combat }) => combat.mysticsThisTurn >= 2,
  ),
  desperate: condition(
    "if your Banner is at half health or less",
    "si votre Bannière a au plus la moitié de ses PV",
    undefined,
    (_, { run }) => run.health * 2 <= run.maxHealth,
  ),
};

export function isCondition(name: string): name is ConditionName {
  return Object.hasOwn(CONDITIONS, name);
}

export function holds(reading: Reading, name: ConditionName | Kin | undefined, scope: Scope): boolean {
  if (!name) return true;
  if (isCondition(name)) return CONDITIONS[name].holds(scope, reading);
  return reading.combat.seals.some((seal) => seal !== scope.self && isKin(reading.design(seal), name));
}
