import { Outcome, Phase, Zone } from "@orrery/protocol/battle/v1/log";
import type { NodeKind } from "@orrery/protocol/battle/v1/run";
import { perform, settle } from "../abilities/resolve.ts";
import { announce, raise, raiseOnRelics } from "../abilities/triggers.ts";
import type { Formation } from "../content.ts";
import { CARDS_PER_TURN, ENRAGE_TURN, LEADER_SLOT, MAX_TURNS } from "../limits.ts";
import { isFighting, type Unit } from "../state.ts";
import type { Table } from "../table.ts";
import { placeEnemy } from "./arrivals.ts";
import { enemyAttacks } from "./attacks.ts";
import { harm, harmBanner } from "./harm.ts";
import { chooseIntent, intendedMove } from "./intents.ts";
import { changeMana, draw, moveCard } from "./piles.ts";
import { addStatus, attackOf, changeStats, heal, percent, setStatus } from "./units.ts";

const STEADFAST_TURNS = 2;

/** Settles abilities, and only then looks for an end: both sides down at once is a defeat. True if the combat goes on. */
export function finishAction(table: Table): boolean {
  settle(table);
  if (table.run.health === 0) table.record("combatEnded", { outcome: Outcome.DEFEAT });
  else if (table.combat.enemies.length === 0) table.record("combatEnded", { outcome: Outcome.VICTORY });
  return isFighting(table.run);
}

export function beginCombat(table: Table, formation: Formation, kind: NodeKind): void {
  table.record("combatBegan", { formation: formation.key, kind });
  const isInnate = (cardId: number): boolean => table.card(cardId).keywords.includes("innate");
  const shuffled = table.random.shuffled(table.run.deck);
  table.record("deckOrdered", { cardIds: [...shuffled.filter((id) => !isInnate(id)), ...shuffled.filter(isInnate)] });
  if (formation.leader) placeEnemy(table, formation.leader, LEADER_SLOT);
  for (const [lane, minion] of formation.minions.entries()) if (minion) placeEnemy(table, minion, lane);
  settle(table);
  startTurn(table);
}

function startTurn(table: Table): void {
  const { combat } = table;
  const turn = combat.turn + 1;
  table.record("phaseBegan", { turn, phase: Phase.START });
  if (turn === 1) changeMana(table, table.tuning.mana, table.tuning.mana);
  else changeMana(table, combat.maxMana - combat.manaTax - combat.mana);
  draw(table, CARDS_PER_TURN);
  for (const seal of combat.seals) heal(table, seal, seal.statuses.regen);
  if (turn === 1) raiseOnRelics(table, "combat-start");
  announce(table, "turn-start");
  if (finishAction(table)) table.record("phaseBegan", { turn, phase: Phase.ACTION });
}

function fester(table: Table, unit: Unit): void {
  const { burn, venom } = unit.statuses;
  if (burn + venom === 0) return;
  harm(table, unit, { amount: burn, cause: "burn" });
  harm(table, unit, { amount: venom, cause: "venom" });
  setStatus(table, unit, "burn", Math.floor(burn / 2));
}

function fade(table: Table, unit: Unit): void {
  const { fury, mark, weak, steadfast, stun } = unit.statuses;
  if (fury + mark + weak + steadfast + stun === 0) return;
  setStatus(table, unit, "fury", 0);
  setStatus(table, unit, "mark", 0);
  addStatus(table, unit, "weak", -1);
  addStatus(table, unit, "steadfast", -1);
  addStatus(table, unit, "stun", -1);
}

function discardHand(table: Table): void {
  for (const cardId of table.combat.hand) {
    const { keywords } = table.card(cardId);
    if (keywords.includes("retain")) continue;
    moveCard(table, cardId, Zone.HAND, keywords.includes("fleeting") ? Zone.SHRINE : Zone.DISCARD);
  }
}

function act(table: Table, enemy: Unit): void {
  const move = intendedMove(table, enemy);
  if (enemy.departed || !move) return;
  const stunned = enemy.statuses.stun > 0;
  heal(table, enemy, enemy.statuses.regen);
  table.record("enemyActed", { unitId: enemy.id, stunned });
  const attack = percent(attackOf(enemy), move.power);
  fade(table, enemy);
  if (stunned) {
    setStatus(table, enemy, "steadfast", STEADFAST_TURNS);
    return;
  }
  for (const lane of enemy.intent?.lanes ?? []) {
    for (let blow = 0; blow < move.blows && !enemy.departed; blow++) enemyAttacks(table, enemy, lane, attack);
  }
  if (!enemy.departed) perform(table, move.effects, { self: enemy });
}

/** Each enemy's action is a whole action. One that arrives during this phase waits for the next. */
function enemyPhase(table: Table, actors: readonly Unit[]): boolean {
  const { combat } = table;
  table.record("phaseBegan", { turn: combat.turn, phase: Phase.ENEMY });
  for (const enemy of combat.enemies) fester(table, enemy);
  if (!finishAction(table)) return false;
  for (const enemy of actors) {
    act(table, enemy);
    if (!finishAction(table)) return false;
  }
  for (const enemy of combat.enemies) {
    if (combat.turn >= ENRAGE_TURN)
      changeStats(table, enemy, Math.max(1, percent(enemy.attack, table.tuning.enragePercent)), 0);
    if (actors.includes(enemy)) chooseIntent(table, enemy);
  }
  if (combat.turn >= MAX_TURNS) harmBanner(table, { amount: table.run.health, cause: "ability", pierce: true });
  return finishAction(table);
}

export function endTurn(table: Table): undefined {
  const { combat } = table;
  // Only the enemies whose intents the player has seen get to act.
  const actors = combat.enemies;
  table.record("phaseBegan", { turn: combat.turn, phase: Phase.END });
  announce(table, "turn-end");
  for (const cardId of combat.hand) raise(table, "held", table.card(cardId).abilities, {});
  settle(table);
  for (const seal of combat.seals) {
    fester(table, seal);
    fade(table, seal);
  }
  discardHand(table);
  if (finishAction(table) && enemyPhase(table, actors)) startTurn(table);
}
