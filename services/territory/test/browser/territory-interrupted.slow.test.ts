import { inspect } from "@orrery/e2e/browser/helpers/inspect.ts";
import { balanceOn, button, numberIn, playAsGuest, sees, tokenOn, visit } from "@orrery/e2e/browser/helpers/player.ts";
import { switchSignal } from "@orrery/e2e/browser/helpers/signal.ts";
import { setStage } from "@orrery/e2e/browser/helpers/stage.ts";
import { doubleTap } from "@orrery/e2e/browser/helpers/taps.ts";
import { Artifact } from "@orrery/protocol/territory/v1/artifacts";
import { AttemptStatus, ChallengeKind } from "@orrery/protocol/territory/v1/play";
import { Visibility } from "@orrery/protocol/territory/v1/studio";
import { TerritoryServiceDefinition as Territory } from "@orrery/protocol/territory/v1/territory";
import { connect } from "@orrery/testkit/players";
import { beforeEach, expect, test } from "vitest";
import {
  answerAll,
  finishQuiz,
  pickFirstCell,
  publishWorld,
  rightAnswerOn,
  setVisibility,
  startQuiz,
} from "./worlds.ts";

const { platform, open } = await setStage({ services: ["identity", "wallet", "territory"] });
const text = (original) => ({ original });
const HANDS = { Gate: [1, 2, 3, 4], Mill: [5, 6, 7, 8], Well: [1, 2, 3, 4] };
const plan = (ids) => ({
  cells: [
    ...Object.entries(HANDS).map(([name, questionIndexes], at) => ({
      cellId: ids[at],
      name: text(name),
      questionIndexes,
    })),
    { cellId: ids[3], name: text("Tower"), kind: ChallengeKind.SENTINEL_GAZE },
  ],
  artifacts: [{ artifact: Artifact.EYE, fragments: [1, 4, 5].map((at) => ({ cellId: ids[at] })), siteCellId: ids[6] }],
});
let [worlds, worldId, path] = [0, "", ""];

beforeEach(async () => {
  worldId = await publishWorld(platform, `Saga${++worlds}`, plan);
  path = `/territory/${worldId}`;
});

async function pick(page, name: string) {
  await button(page, "List the open cells").click();
  await button(page, new RegExp(`^${name}`)).click();
}

async function attemptOf(page) {
  return (await connect(platform.gatewayUrls[0], await tokenOn(page)).call(Territory, "getJourney", { worldId }))
    .attempt;
}

test("one tap is one action, Back closes what is open, and giving up asks first", async () => {
  const page = await playAsGuest(await open({ path }), "Ada");
  const back = () => page.evaluate(() => history.back());
  const dialog = page.getByRole("dialog");
  await pickFirstCell(page);
  await dialog.waitFor();
  await back();
  await dialog.waitFor({ state: "detached" });
  await pickFirstCell(page);
  await startQuiz(page, "easy");
  await back();
  await sees(page, "Give up this challenge?");
  await back();
  await dialog.waitFor({ state: "detached" });

  // As with long answers, which reach down to where Next is.
  await page.locator(".territory-quiz").evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`.territory-verdict button, .territory-choices button[aria-disabled=false]:first-child {
      position: fixed; inset: auto 0 0; z-index: 1 }`);
    document.adoptedStyleSheets = [sheet];
  });
  await doubleTap(page.locator(".territory-choices button").first());
  await doubleTap(button(page, "Next question"));
  await sees(page, "Question 2 of 4");
  expect((await attemptOf(page)).quiz.marked).toHaveLength(1);
  await page.evaluate(() => {
    document.adoptedStyleSheets = [];
  });
  await answerAll(page);
  await back();
  await button(page, "Next challenge").waitFor();

  await pick(page, "Tower");
  await button(page, "Start the game").click();
  await doubleTap(button(page, "Give up"));
  await button(dialog, "Cancel").click();
  await button(page, "Start").click();
  await page.locator(".territory-arcade").waitFor();
  await back();
  await button(page, "Give up").click();
  await sees(page, "Give up this challenge?");
  await inspect(page, "arcade-give-up");
  expect((await attemptOf(page)).status).toBe(AttemptStatus.PLAYING);
  await button(dialog.last(), "Give up").click();
  await button(page, "Next challenge").waitFor();
  expect(new URL(page.url()).pathname).toBe(path);
});

test("closing the world marks no question and cuts no mini-game short, and phones resume by themselves", async () => {
  const [page, runner] = await Promise.all(["Ada", "Bo"].map(async (name) => playAsGuest(await open({ path }), name)));
  await pickFirstCell(runner);
  await startQuiz(runner, "easy");
  await finishQuiz(runner);
  await button(runner, "Continue").click();
  await pick(runner, "Tower");
  await button(runner, "Start the game").click();
  await button(runner, "Start").waitFor();
  await pickFirstCell(page);
  await startQuiz(page, "normal");
  const sum = await rightAnswerOn(page);

  await setVisibility(worldId, Visibility.CLOSED);
  await sees(page, "has closed it for now");
  await inspect(page, "world-closed");
  await button(runner, "Start").click();
  await runner.locator(".territory-arcade").waitFor();
  await setVisibility(worldId, Visibility.UNLISTED);
  await button(page, "Carry on").waitFor({ timeout: 60_000 });
  await inspect(page, "quiz-paused");
  await button(page, "Carry on").click();
  expect(await rightAnswerOn(page)).toBe(sum);
  await answerAll(page);
  await sees(page, "4 of 4 right");
  expect(await runner.locator(".territory-arcade").count()).toBe(1);
}, 180_000);

test("offline promises what it pays, announces its fragment, and does not bring back a quiz won meanwhile", async () => {
  const page = await open();
  const signal = await switchSignal(page);
  await visit(page, path);
  await playAsGuest(page, "Ada");
  await button(page, "Offline play").click();
  await sees(page, "cells on this device");
  await sees(page, "The app itself is not stored on this device yet");
  await inspect(page, "offline-not-stored");
  await button(page, "Close").click();
  await pickFirstCell(page);
  await startQuiz(page, "normal");
  const before = await finishQuiz(page);
  await button(page, "Continue").click();
  await pick(page, "Mill");
  await startQuiz(page, "normal");

  await signal.cut();
  await button(page, "Play offline").click();
  const promised = () => numberIn(page.locator(".territory-terms strong").last());
  await pick(page, "Well");
  await sees(page, "You have passed some of these questions before");
  expect(await promised()).toBe(0);
  await inspect(page, "intro-known");
  await button(page, "Close").click();
  await pick(page, "Mill");
  expect(await promised()).toBe(448);
  await startQuiz(page, "normal");
  await answerAll(page);
  await button(page, "Continue").click();

  await signal.mend();
  await page.getByRole("dialog").getByText("Fragment found: The Eye").waitFor();
  await inspect(page, "offline-news");
  await button(page, "Continue").click();
  const firstFragment = 100;
  await expect.poll(() => balanceOn(page)).toBe(before + 448 + firstFragment);
  await expect.poll(async () => (await attemptOf(page)).status).toBe(AttemptStatus.ABANDONED);
  await pick(page, "Well");
  await startQuiz(page, "normal");
  await answerAll(page);
  await sees(page, "on these questions before, so only the gain is paid");
  await inspect(page, "result-known");
}, 180_000);
