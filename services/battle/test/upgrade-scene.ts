import type { Bot } from "@orrery/e2e/crowd/bot.ts";
import type { Recorder } from "@orrery/e2e/upgrades/recorder.ts";
import { atOnce, lastAnswer } from "@orrery/e2e/upgrades/scenes/helpers.ts";
import { BattleServiceDefinition as Battle } from "@orrery/protocol/battle/v1/battle";
import { Attribute } from "@orrery/protocol/battle/v1/cards";
import { botMove } from "../src/rules/bot/bot.ts";
import { CONTENT } from "./arena.ts";
import { playBattle } from "./crowd.ts";

const OWN_PART_OF_HOME = ["activeRunId", "runs", "victories", "bestScore", "history", "daily.tried"];

/** Makes up to `count` moves, or fewer if the run ends. */
async function play(bot: Bot, runId: string, style, count: number, send = (...call) => bot.command(...call)) {
  for (let made = 0; made < count; made++) {
    const { run } = await bot.ask(Battle, "getRun", { runId });
    if (run.stage.$case === "result") return;
    await send(Battle, "makeMove", { runId, step: run.step, move: botMove(style, run, CONTENT, bot.random) });
  }
}

/** A finished run, a finished daily run, and one in its first fight. */
export async function* scene(recorder: Recorder, { ada, bo, cy }) {
  await playBattle([bo], atOnce, () => true);
  // Only Ada has a password, which the leaderboard asks for.
  const daily = await ada.command(Battle, "startRun", { daily: true });
  await play(ada, daily.runId, "competent", 40);
  await play(ada, daily.runId, "random", Infinity);
  yield;

  const { runId } = await cy.command(Battle, "startRun", { attributes: [Attribute.EARTH, Attribute.LIGHT] });
  await play(cy, runId, "competent", 6);
  yield;

  for (const bot of [ada, bo, cy]) {
    await recorder.read(bot, Battle, "getRun", lastAnswer(bot, "startRun"));
    await recorder.read(bot, Battle, "getHome", {}, OWN_PART_OF_HOME);
  }
  await recorder.read(ada, Battle, "getLeaderboard");
  yield;

  await play(cy, runId, "competent", 20, (...call) => recorder.command(cy, ...call));
  await recorder.read(cy, Battle, "getRun", { runId });
  await recorder.command(bo, Battle, "startRun", { daily: true });
}
