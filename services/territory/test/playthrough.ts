import { setTimeout as sleep } from "node:timers/promises";
import type { Phone, PlayThrough } from "@orrery/e2e/engines/phone.ts";
import { Difficulty } from "@orrery/protocol/territory/v1/play";
import { TerritoryServiceDefinition as Territory } from "@orrery/protocol/territory/v1/territory";
import { connect } from "@orrery/testkit/players";
import { expect } from "vitest";
import { replay } from "../src/shared/index.ts";
import { rightWords } from "./answers.ts";
import { AFTERGLOW, advance, COUNT_IN, planHolds, pressKeys, takeClock } from "./browser/arcade-hands.ts";
import { questionBehind, worldId } from "./vesper.ts";

async function startEasy(phone: Phone, cell: RegExp, name: string): Promise<void> {
  await phone.tap("button", /^List the open cells$/);
  await phone.tap("dialog li button", cell);
  await phone.tap("dialog label", /^Easy/);
  await phone.inspect(`territory-${name}-intro`, ".territory-terms");
  await phone.tap("dialog .button-primary");
}

/** What the server says of the phone's own attempt. */
async function attemptOn(phone: Phone) {
  const [origin, token] = await phone.evaluate(() => [location.origin, JSON.parse(localStorage["orrery.token"])]);
  return (await connect(origin, token).call(Territory, "getJourney", { worldId })).attempt;
}

async function answerRightly(phone: Phone): Promise<void> {
  const { question } = (await attemptOn(phone)).quiz;
  for (const [at, words] of rightWords(questionBehind(question)).entries()) {
    const exactly = new RegExp(`^${RegExp.escape(words)}$`);
    if (await phone.shows(`input[data-part="${at}"]`)) {
      await phone.tap(`input[data-part="${at}"]`);
      await phone.keyboard.type(words);
    } else await phone.tap(":is(.territory-tray, .territory-choices) bdi", exactly);
  }
  if (question.form) await phone.tap(".territory-send [type=submit]");
}

async function passQuiz(phone: Phone): Promise<void> {
  for (const number of [1, 2, 3]) {
    await phone.sees(".territory-question", new RegExp(`Question ${number} of 3`));
    const text = await phone.sees(".territory-question h2");
    await answerRightly(phone);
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
  await startEasy(phone, /Maze/, "maze");
  await phone.sees("button", /^Start$/);
  const startedAtMs = Date.now();
  await phone.inspect("territory-briefing", "main");
  const setup = { ...(await attemptOn(phone)).miniGame, game: "maze", difficulty: Difficulty.EASY };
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
  await expect.poll(async () => (await attemptOn(phone)).result?.coins).toBe(score.total);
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
