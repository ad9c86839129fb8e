import { Rarity } from "@orrery/protocol/battle/v1/cards";
import { Outcome } from "@orrery/protocol/battle/v1/log";
import type { Move } from "@orrery/protocol/battle/v1/run";
import { settle } from "./abilities/resolve.ts";
import { attack, playCard, switchPosition } from "./combat/actions.ts";
import { endTurn } from "./combat/turn.ts";
import { addCard, answered, changeGold, gainRelic, type Question } from "./journey/belongings.ts";
import { choose, leave, pickCard, rest, upgradeCard } from "./journey/choices.ts";
import { CHOICES } from "./journey/offers.ts";
import { isWon } from "./journey/score.ts";
import { askForRelic, beginAct, fight, rewardVictory, travel } from "./journey/travel.ts";
import type { RefusalCode } from "./refusals.ts";
import { isFighting } from "./state.ts";
import type { Table } from "./table.ts";

type Action = NonNullable<Move["action"]>;

export function setOut(table: Table): void {
  const { setup } = table.run;
  table.record("statsChanged", { targetId: 0, attackChange: 0, maxHealthChange: table.tuning.health });
  changeGold(table, table.tuning.gold);
  for (const { attribute, cards } of table.catalog.content.starters) {
    if (!setup.attributes.includes(attribute)) continue;
    for (const key of cards) addCard(table, { key, golden: setup.golden.includes(attribute) });
  }
  if (table.difficulty.curse) addCard(table, { key: table.difficulty.curse, golden: false });
  beginAct(table, 1);
  if (setup.startingRelic) gainRelic(table, setup.startingRelic);
  settle(table);
  askForRelic(table, table.luck("gift"), CHOICES, Rarity.COMMON);
}

function inCombat(table: Table, { $case, value }: Action): RefusalCode | undefined {
  if ($case === "playCard") return playCard(table, value);
  if ($case === "attack") return attack(table, value);
  if ($case === "switchPosition") return switchPosition(table, value);
  return $case === "endTurn" ? endTurn(table) : "wrong_stage";
}

function answering(table: Table, question: Question, { $case, value }: Action): RefusalCode | undefined {
  if ($case === "choose") return choose(table, question, value.index);
  if ($case === "leave") return leave(table, question);
  if ($case === "heal") return rest(table, question);
  if ($case === "upgradeCard") return upgradeCard(table, question, value);
  return $case === "pickCard" ? pickCard(table, question, value.cardId) : "wrong_stage";
}

/** Carries the run on to the next thing that the player must decide. */
function carryOn(table: Table, fought: boolean): void {
  const { run } = table;
  if (fought && run.combat?.outcome === Outcome.VICTORY) rewardVictory(table);
  settle(table);
  if (isFighting(run) || run.health === 0 || isWon(table)) return;
  const next = run.prompts[0]?.kind;
  if (next?.$case === "ambush") {
    answered(table);
    fight(table, next.value);
    carryOn(table, true);
  } else if (!next && run.tallies.boss === run.act) beginAct(table, run.act + 1);
}

/** Works a move out on the table. After a refusal, the table is to be thrown away. */
export function makeMove(table: Table, { action }: Move): RefusalCode | undefined {
  if (!action) return "invalid_move";
  const { run } = table;
  const question = run.prompts[0]?.kind;
  const fighting = isFighting(run);
  run.step += 1;

  let problem: RefusalCode | undefined = "wrong_stage";
  if (fighting) problem = inCombat(table, action);
  else if (question) problem = answering(table, question, action);
  else if (action.$case === "travel") problem = travel(table, action.value);
  if (!problem) carryOn(table, fighting || action.$case === "travel");
  return problem;
}
