import { setTimeout as sleep } from "node:timers/promises";
import type { Phone, PlayThrough } from "@orrery/e2e/engines/phone.ts";
import { Difficulty } from "@orrery/protocol/territory/v1/play";
import { TerritoryServiceDefinition as Territory } from "@orrery/protocol/territory/v1/territory";
import { connect } from "@orrery/testkit/players";
import { expect } from "vitest";
import { replay } from "../src/shared/index.ts";
import { AFTERGLOW, advance, COUNT_IN, planHolds, pressKeys, takeClock } from "./browser/arcade-hands.ts";
import { rightChoice, worldId } from "./vesper.ts";

async function startEasy(phone: Phone, cell: RegExp, name: string): Promise<void> {
  await phone.tap("button", /^List the open cells$/);
  await phone.tap("dialog li button", cell);
  await phone.tap("dialog label", /^Easy/);
  await phone.inspect(`territory-${name}-intro`, ".territory-terms");
  await phone.tap("dialog .button-primary");
}

async function passQuiz(phone: Phone): Promise<void> {
  for (const number of [1, 2, 3]) {
    await phone.sees(".territory-question", new RegExp(`Question ${number} of 3`));
    const [text, choices] = [await phone.sees(".territory-question h2"), await phone.texts(".territory-choices bdi")];
    await phone.tap(`.territory-choices > :nth-child(${rightChoice({ text, choices }) + 1})`);
    if (number === 1) {
      await phone.inspect("territory-answer", ".territory-verdict .good");
      await phone.reload();
      expect(await phone.sees(".territory-question h2")).toBe(text);
    }
    await phone.tap(".territory-verdict button");
  }
  await phone.inspect("territory-quiz-result", ".territory-gains");
  await phone.tap("button", /^Continue$/);
}

/** The server plays the keys again, so its score shows that this engine's arithmetic agrees with Node's. */
async function winMaze(phone: Phone): Promise<void> {
  const [origin, token] = await phone.evaluate(() => [location.origin, JSON.parse(localStorage["orrery.token"])]);
  const client = connect(origin, token);
  const attempt = async () => (await client.call(Territory, "getJourney", { worldId })).attempt;
  await startEasy(phone, /Maze/, "maze");
  await phone.sees("button", /^Start$/);
  const startedAtMs = Date.now();
  await phone.inspect("territory-briefing", "main");
  const setup = { ...(await attempt()).miniGame, game: "maze", difficulty: Difficulty.EASY };
  const { holds, inputs } = planHolds(setup);
  const { score, playedMs } = replay(setup, inputs);

  await takeClock(phone);
  await phone.tap("button", /^Start$/);
  await phone.spotOf(".territory-arcade canvas");
  await advance(phone, COUNT_IN);
  await pressKeys(phone, holds);
  await phone.sees("main", /Well done!/);
  await phone.photograph("territory-maze");
  // The server refuses a run that is longer than the time since its start.
  await sleep(Math.max(0, startedAtMs + playedMs - Date.now()));
  await advance(phone, AFTERGLOW);
  await phone.evaluate("returnClock()");
  await phone.inspect("territory-maze-result", ".territory-gains");
  await expect.poll(async () => (await attempt()).result?.coins).toBe(score.total);
}

export const playThrough: PlayThrough = async (phone) => {
  await phone.inspect("territory-worlds", ".territory-world");
  await phone.tap(`main a[href^='/territory/${worldId}']`);
  await passQuiz(phone);
  await phone.inspect("territory-chapter", ".territory-tale");
  await phone.tap("button", /^Onwards$/);
  await phone.inspect("territory-map-opened", ".territory-map");
  await winMaze(phone);
};
