import type { Intent, Target, Unit } from "@orrery/protocol/battle/v1/combat";
import { formatList } from "#kit";
import { names } from "../names.ts";
import { joined, say, sayAttribute, sayHit, sayStar, sayTerm } from "../wording.ts";
import { blowsOn } from "./blows.ts";
import { LANES } from "./board.ts";
import type { Edges } from "./edges.ts";
import { enemyOf, sealOf } from "./intention.ts";
import { describeLoss, describeThreat, isFelt, sealThreat } from "./loss.tsx";
import { t as lossWords } from "./loss-messages.ts";
import { t } from "./messages.ts";

export function describeIntent(enemy: Unit, intent: Intent): string {
  if (intent.cancelled) return t.cancelled;
  if (intent.forestalled) return lossWords.forestalled;
  const attacks = LANES.map((lane) => {
    const blows = blowsOn(lane, enemy, intent);
    return blows && t.willAttack(blows, t.lanes[lane] ?? "");
  });
  const words = joined([...attacks, say(intent.text)], " ");
  const kinds = formatList(intent.kinds.map((kind) => t.intents[kind]));
  return joined([words || kinds, intent.byChance && lossWords.mayChange], " ");
}

export function describeEdges({ beats, fears }: Edges): string {
  const said = (word: string, enemies: readonly Unit[]): string | false =>
    enemies.length > 0 && `${word} ${formatList(enemies.map(({ name }) => say(name)))}`;
  return joined([said(t.beats, beats), said(t.fears, fears)]);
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
    enemy?.intent && describeIntent(unit, enemy.intent),
  ]);
}

export function describeTarget(target: Target, name: string): string {
  const { hit } = target;
  if (!hit && !isFelt(target)) return `${t.target} ${name}`;
  return joined([describeLoss(name, target), ...(hit ? sayHit(hit).reasons : [])]);
}
