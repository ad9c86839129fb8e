import assert from "node:assert/strict";
import type { Bot } from "@orrery/e2e/crowd/bot.ts";
import type { GameCrowd } from "@orrery/e2e/crowd/games.ts";
import { Stakeout } from "@orrery/e2e/crowd/stakeout.ts";
import { BattleServiceDefinition as Battle } from "@orrery/protocol/battle/v1/battle";
import { Attribute } from "@orrery/protocol/battle/v1/cards";
import { Outcome } from "@orrery/protocol/battle/v1/log";
import { botMove } from "../src/rules/bot/bot.ts";
import { CONTENT } from "./arena.ts";
import { battleLeaks } from "./leaks.ts";

const FLOORS_PLAYED_WELL = 3;
/** The soak and the benchmarks also play 0.1.0, which offers two upgrades that today's content lacks. */
const EARLIER_UPGRADES = [
  { key: "tempered", attack: 15, health: 35 },
  { key: "barbed", attack: 0, health: 20 },
].map((own) => ({ ...CONTENT.upgrades[0], cost: 0, attackCost: 0, potency: 0, keywords: [], abilities: [], ...own }));
const KNOWN = { ...CONTENT, upgrades: [...CONTENT.upgrades, ...EARLIER_UPGRADES] };
/** By run. Only its end tells its seed, and it may be resumed several times before that. */
const awaitingSeed = new Map<string, Stakeout>();

export async function playBattle([bot]: Bot[], think: () => Promise<void>, isFinishing = () => false): Promise<void> {
  const stakeout = await Stakeout.begin(bot, {});
  const { runId } = await bot.once(Battle, "startRun", { attributes: [Attribute.FIRE, Attribute.WATER] });
  const views = [];
  using view = bot.follow(Battle, "getRun", { runId }, ({ run }) => views.push(run));
  let { run } = await view.until(() => true);
  const firstStep = run.step;
  while (run.stage.$case !== "result") {
    await think();
    // Careless play soon ends a run, which by then has earned something.
    const style = isFinishing() && run.floor > FLOORS_PLAYED_WELL ? "random" : "competent";
    const move = botMove(style, run, KNOWN, bot.random);
    const { step } = await bot.command(Battle, "makeMove", { runId, step: run.step, move });
    assert.equal(step, run.step + 1, "A move counts once");
    ({ run } = await view.until((seen) => seen.run.step >= step));
    assert.equal(run.step, step, "A move counts once");
    if (stakeout && step === firstStep + 1) {
      await stakeout.look({ runId, id: runId });
      awaitingSeed.set(runId, stakeout);
    }
  }
  assert.notEqual(run.stage.value.outcome, Outcome.ABANDONED);
  bot.promise(`battle:run:${runId}`, run.stage.value.coins);
  bot.qualify(run.stage.value.feats);
  bot.searchForLeaks(battleLeaks, { views, result: run.stage.value });
  const seed = { what: "the seed", text: run.stage.value.seed };
  awaitingSeed.get(runId)?.judge([seed], [{ what: "the run", text: runId }]);
  awaitingSeed.delete(runId);
}

export const crowd: GameCrowd = {
  title: "Card Battle",
  seats: 1,
  play: playBattle,
  moves: ["makeMove"],
  probe: [Battle, "getHome"],
  unannounced: /^battle\.achievement\.\w+$/,
};
