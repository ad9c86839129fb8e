import type { Intent, Target, Unit } from "@orrery/protocol/battle/v1/combat";
import { formatList } from "#kit";
import { names } from "../names.ts";
import { joined, say, sayAttribute, sayHit, sayStar, sayTerm } from "../wording.ts";
import { LANES } from "./board.ts";
import { enemyOf, sealOf } from "./intention.ts";
import { describeLoss, describeThreat, isFelt, sealThreat } from "./loss.tsx";
import { t as lossWords } from "./loss-messages.ts";
import { t } from "./messages.ts";

export function blowsOf({ attack, blows }: Intent): string {
  return blows > 1 ? `${attack}×${blows}` : `${attack}`;
}

export function describeIntent(intent: Intent): string {
  if (intent.cancelled) return t.cancelled;
  if (intent.forestalled) return lossWords.forestalled;
  const lanes = formatList(intent.lanes.map((lane) => t.lanes[lane] ?? ""));
  const words = joined([intent.blows > 0 && t.willAttack(blowsOf(intent), lanes), say(intent.text)], " ");
  const kinds = formatList(intent.kinds.map((kind) => t.intents[kind]));
  return joined([words || kinds, intent.byChance && lossWords.mayChange], " ");
}

export function describeUnit(unit: Unit): string {
  const [seal, enemy] = [sealOf(unit), enemyOf(unit)];
  return joined([
    say(unit.name),
    enemy ? names.ranks[enemy.rank] : t.rows[Math.floor(unit.slot / LANES.length)],
    t.lanes[seal ? unit.slot % LANES.length : unit.slot],
    names.inPosition[unit.position],
    sayStar(unit.star),
    sayAttribute(unit.attribute),
    names.attack(unit.attack),
    names.healthOf(unit.health, unit.maxHealth),
    ...unit.statuses.map(({ id, amount }) => `${sayTerm(id)} ${amount}`),
    ...unit.keywords.map(sayTerm),
    seal?.attackRefusal === "" && t.ready,
    seal && isFelt(sealThreat(seal)) && describeThreat(sealThreat(seal)),
    enemy?.intent && describeIntent(enemy.intent),
  ]);
}

export function describeTarget(target: Target, name: string): string {
  const { hit } = target;
  if (!hit && !isFelt(target)) return `${t.target} ${name}`;
  return joined([describeLoss(name, target), ...(hit ? sayHit(hit).reasons : [])]);
}
