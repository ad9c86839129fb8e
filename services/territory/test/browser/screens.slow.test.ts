import { inspect } from "@orrery/e2e/browser/helpers/inspect.ts";
import { setStageWithPatron } from "@orrery/e2e/browser/helpers/patron.ts";
import { balanceOn, button, playAsGuest, sees, visit } from "@orrery/e2e/browser/helpers/player.ts";
import { DEVICES, tourOf } from "@orrery/e2e/browser/helpers/tour.ts";
import { expect, test } from "vitest";
import {
  answer,
  answerAll,
  carryOn,
  finishQuiz,
  importWorld,
  payoutOn,
  pickFirstCell,
  rightAnswerOn,
  startQuiz,
} from "./worlds.ts";

const { platform, open, pay } = await setStageWithPatron({
  services: ["identity", "wallet", "territory"],
  env: { ORRERY_DAILY_COIN_CAP: "2000" },
});
const worldId = await importWorld(platform, "Gull Harbour");

test.for(DEVICES)("every screen is accessible and fits a $kind, in $locale", { timeout: 400_000 }, async (device) => {
  const page = await playAsGuest(await open(device), "Maryam");
  const { look, lookAt, press } = tourOf(page);
  await lookAt("/territory/nowhere", "world-not-found", ".notice");
  await lookAt("/rules/territory", "rules", ".territory-states");
  await lookAt("/territory", "worlds", ".territory-world");
  await lookAt(`/territory/${worldId}`, "map-new", ".territory-beacon");

  await pickFirstCell(page);
  await look("intro", ".territory-terms");
  await startQuiz(page, "easy");
  const wrong = button(page, String((await rightAnswerOn(page)) + 1));
  await look("question", ".territory-question");
  // On a busy machine the question may have timed out meanwhile, which is as wrong.
  await wrong.click({ force: true });
  await look("answer-wrong", ".territory-verdict button");
  await carryOn(page);
  await finishQuiz(page, "wrong");
  await look("result-failed", ".territory-result");
  await press(".territory-result .button-primary");
  await startQuiz(page, "normal");
  await answer(page, "right");
  await carryOn(page);
  await answer(page, "right");
  await look("answer-right", ".territory-streak");
  await carryOn(page);
  const coins = await finishQuiz(page);
  await expect.poll(() => balanceOn(page)).toBe(coins);
  await look("result", ".territory-gains");
  await press(".territory-review-button");
  await look("review", ".territory-review");
  await page.keyboard.press("Escape");
  await press(".territory-result .button-primary");
  await look("map", ".territory-dock");
  await press(".territory-tools > :last-child");
  await look("cell-list", ".territory-cells");
  await page.keyboard.press("Escape");
  await press(".territory-tools > [href$=inventory]");
  await look("inventory", ".territory-artifact");
  await press(".tabs > :nth-child(3)");
  await look("bests", ".territory-bests");
  await press(".tabs > :nth-child(4)");
  await look("ranking", ".territory-standings");
  await lookAt("/territory/vesper", "door", ".territory-beacon");
  await lookAt("/territory/vesper/story", "story", ".territory-regions");
});

test("no screen promises what the daily cap holds back, and a result says when it did", async () => {
  const page = await playAsGuest(await open({ path: `/territory/${worldId}` }), "Ada");
  await pay(page, [1950]);
  await expect.poll(() => balanceOn(page)).toBe(1950);
  await pickFirstCell(page);
  await sees(page, "The daily cap leaves you 50 coins to earn");
  await sees(page, /^\s*50\s*coins at most/);
  await inspect(page, "intro-capped");
  await startQuiz(page, "easy");
  await answerAll(page);
  await expect.poll(() => payoutOn(page)).toBe(50);
  await sees(page, /The daily cap held back \d+ coins/);
  await expect.poll(() => balanceOn(page)).toBe(2000);
  await inspect(page, "result-capped");
  await visit(page, "/wallet");
  await sees(page, "The daily cap leaves you 0 coins to earn");
  await inspect(page, "wallet-capped");
});

test("the profile says when the game does not answer", async () => {
  const page = await playAsGuest(await open(), "Ada");
  await platform.stopService("territory");
  await visit(page, "/profile");
  await sees(page, /No answer yet from: .*Territory/);
});
