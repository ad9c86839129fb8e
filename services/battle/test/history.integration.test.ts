import { BattleServiceDefinition as Battle, ReplayFrame } from "@orrery/protocol/battle/v1/battle";
import { Attribute } from "@orrery/protocol/battle/v1/cards";
import { Random } from "@orrery/rules";
import { editableService } from "@orrery/testkit/editable-service";
import { startPlatform } from "@orrery/testkit/platform";
import { newPlayer } from "@orrery/testkit/players";
import { watchReplay } from "@orrery/testkit/replays";
import { afterAll, expect, test } from "vitest";
import { botMove } from "../src/rules/bot/bot.ts";
import { CONTENT } from "./arena.ts";

const copy = editableService("battle");
const platform = await startPlatform({
  services: ["identity"],
  extraServices: [copy],
  env: { ORRERY_PLAYER_CALLS_PER_SECOND: "100000" },
});
afterAll(() => platform.stop().finally(copy.remove));
const [url] = platform.gatewayUrls;

async function begin({ client }, request = { attributes: [Attribute.FIRE, Attribute.DARK] }) {
  const { runId } = await client.call(Battle, "startRun", request);
  const view = async () => (await client.call(Battle, "getRun", { runId })).run;
  async function play(moves) {
    for (let made = 0; made < moves; made++) {
      const seen = await view();
      const move = botMove("competent", seen, CONTENT, new Random("bot"));
      await client.call(Battle, "makeMove", { runId, step: seen.step, move });
    }
    return view();
  }
  return { runId, view, play };
}

test("an edit of rules and seeds changes no run that has begun, nor the day's run", async () => {
  const [ada, early, late, newcomer] = await Promise.all([1, 2, 3, 4].map(() => newPlayer(url)));
  const finished = await begin(ada);
  await finished.play(6);
  await ada.client.call(Battle, "abandonRun", { runId: finished.runId });
  const running = await begin(ada);
  await running.play(4);
  const daily = await (await begin(early, { daily: true })).play(1);
  const { daily: today } = await late.client.call(Battle, "getHome", {});

  const getReplay = (cursor) => ada.client.call(Battle, "getReplay", { id: finished.runId, cursor });
  const records = async () => ({
    views: [await finished.view(), await running.view()],
    replay: await watchReplay(getReplay, ReplayFrame),
    exported: JSON.parse((await platform.orrery("export", ada.playerId)).stdout).services.battle,
    verified: (await platform.orrery("verify")).code,
  });
  const before = await records();
  expect(before).toMatchObject({ exported: { runs: [{ outcome: "OUTCOME_ABANDONED" }, {}] }, verified: 0 });

  copy.edit("services/battle/src/rules/run.ts", "step: run.step + 1", "step: run.step + 10");
  copy.edit("services/battle/src/rules/run.ts", "ended: event }", "ended: { ...event, summary: undefined } }");
  copy.edit("services/battle/src/rules/views/run.ts", "gold: run.gold", "gold: 7");
  copy.edit("services/battle/src/rules/daily.ts", "day * PAIR_STRIDE", "day * PAIR_STRIDE + 1");
  copy.edit("seeds/battle/tuning.yaml", /^health: \d+/m, "health: 123");
  copy.edit("seeds/battle/tuning.yaml", /^dailyDifficulty: \d+/m, "dailyDifficulty: 1");
  await platform.stopService("battle");
  await platform.startService("battle");

  expect(await records()).toEqual(before);
  expect(await running.play(1)).toMatchObject({ step: 5, maxHealth: before.views[1].maxHealth });
  expect(await (await begin(newcomer)).play(1)).toMatchObject({ step: 10, gold: 7, maxHealth: 123 });

  const { daily: stillToday } = await late.client.call(Battle, "getHome", {});
  const { step, gold, maxHealth, attributes, difficulty } = daily;
  // After midnight, the day is rightly another.
  if (stillToday.day === today.day) {
    expect(stillToday).toEqual(today);
    const later = await begin(late, { daily: true });
    expect(await later.play(1)).toMatchObject({ step, gold, maxHealth, attributes, difficulty });
  }
  expect((await platform.orrery("verify")).code).toBe(0);
});
