import { Position } from "@orrery/protocol/battle/v1/cards";
import type { Hit } from "@orrery/protocol/battle/v1/log";
import { hitOn, isFavourable } from "../../shared/stars/index.ts";
import { announce, raiseOn } from "../abilities/triggers.ts";
import { LANES } from "../limits.ts";
import type { Unit } from "../state.ts";
import type { Table } from "../table.ts";
import { damageOf, harm, harmBanner } from "./harm.ts";
import { attackOf, heal, percent } from "./units.ts";

const HALF = 50;

function sealHit(seal: Unit, enemy: Unit, power = 100): Hit {
  return hitOn(
    { attack: percent(attackOf(seal), power) + enemy.statuses.mark, attribute: seal.attribute, star: seal.star },
    enemy,
  );
}

/** Returns the damage left over. */
function land(table: Table, attacker: Unit, defender: Unit, hit: Hit): number {
  const { keywords } = table.design(attacker);
  const { thorns } = defender.statuses;
  table.record("attacked", { sourceId: attacker.id, targetId: defender.id, hit });
  raiseOn(table, "attacked", defender, { that: attacker, hit });
  const pierce = keywords.includes("pierce");
  const amount = damageOf(table, hit, defender);
  const { lost, excess } = harm(table, defender, { amount, cause: "attack", source: attacker, pierce });
  if (keywords.includes("drain")) heal(table, attacker, percent(lost, HALF));
  harm(table, attacker, { amount: thorns, cause: "thorns", source: defender });
  return excess;
}

export function sealAttacks(table: Table, seal: Unit, target: Unit): void {
  const hit = sealHit(seal, target);
  const swept = table.design(seal).keywords.includes("sweep") ? table.combat.enemies : [];
  if (isFavourable(hit.matchup)) table.record("tallied", { tally: "aligned" });
  land(table, seal, target, hit);
  for (const enemy of swept) {
    if (enemy !== target && !enemy.departed && !seal.departed) land(table, seal, enemy, sealHit(seal, enemy, HALF));
  }
  raiseOn(table, "attacks", seal, { target, hit });
  if (target.departed) raiseOn(table, "kills", seal);
  announce(table, "seal-attacks", { that: seal, target, hit });
}

/** The front seal takes the blow, else the back one, else the Banner. The excess carries on until a defender stops it. */
export function enemyAttacks(table: Table, enemy: Unit, lane: number, attack: number): void {
  const attacker = { attack, attribute: enemy.attribute, star: enemy.star };
  const pierce = table.design(enemy).keywords.includes("pierce");
  const [first, second] = table.combat.seals.filter((seal) => seal.slot % LANES === lane);
  const hit = hitOn(attacker, first);
  if (!first) {
    table.record("attacked", { sourceId: enemy.id, targetId: 0, hit });
    const lost = harmBanner(table, { amount: hit.damage, cause: "attack", source: enemy, pierce });
    if (table.design(enemy).keywords.includes("drain")) heal(table, enemy, percent(lost, HALF));
    return;
  }
  let amount = land(table, enemy, first, hit);
  if (first.position === Position.DEFENCE) return;
  if (second) {
    amount = harm(table, second, { amount, cause: "overflow", source: enemy, pierce }).excess;
    if (second.position === Position.DEFENCE) return;
  }
  harmBanner(table, { amount, cause: "overflow", source: enemy, pierce });
}
