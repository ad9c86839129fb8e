import { inspect } from "@orrery/e2e/browser/helpers/inspect.ts";
import { balanceOn, button, link, numberIn, playAsGuest, sees } from "@orrery/e2e/browser/helpers/player.ts";
import { doubleTap } from "@orrery/e2e/browser/helpers/taps.ts";
import { Visibility } from "@orrery/protocol/territory/v1/studio";
import { expect, test } from "vitest";
import { setStillStage } from "./still-stage.ts";
import {
  answer,
  answerAll,
  carryOn,
  finishQuiz,
  importWorld,
  openCellsOn,
  payoutOn,
  pickFirstCell,
  publishWorld,
  setVisibility,
  startQuiz,
} from "./worlds.ts";

const { platform, open } = await setStillStage(["identity", "wallet", "territory", "lobby"]);
const worldId = await importWorld(platform, "Gull Harbour");

test("a team of three plays one quiz, sees each other's progress and shares the reward", async () => {
  const ada = await playAsGuest(await open({ path: `/territory/${worldId}` }), "Ada");
  await pickFirstCell(ada);
  await ada.getByRole("radio", { name: "Easy" }).check();
  await button(ada, "As a team").click();
  await ada.waitForURL(/\/room\//);
  const path = new URL(ada.url()).pathname;
  const join = async (name: string, kind) => {
    const page = await playAsGuest(await open({ path, kind }), name);
    await sees(page, "Gull Harbour");
    await button(page, "I’m ready").click();
    return page;
  };
  const [bob, cleo] = await Promise.all([join("Bob", "desktop"), join("Cleo", "phone")]);
  await button(ada, "Start the match").click();

  await button(ada, "Begin").waitFor();
  await inspect(ada, "team-briefing");
  await button(ada, "Begin").click();
  await answer(ada, "right");
  await bob
    .getByRole("listitem")
    .filter({ hasText: /Ada.*Playing · \d+ points/ })
    .waitFor();
  await inspect(ada, "team-quiz");
  await carryOn(ada);
  await answerAll(ada);
  await sees(ada, "Waiting for your team");
  await Promise.all([
    button(bob, "Begin")
      .click()
      .then(() => answerAll(bob)),
    button(cleo, "Begin")
      .click()
      .then(() => answerAll(cleo, "wrong")),
  ]);

  const team = [ada, bob, cleo];
  const figure = (page, at: number) => numberIn(page.locator(".territory-shares dd").nth(at));
  await Promise.all(team.map((page) => sees(page, "Your share")));
  const shares = await Promise.all(team.map((page) => figure(page, 2)));
  for (const page of team) {
    await sees(page, "6 new cells opened");
    await expect.poll(() => balanceOn(page)).toBe(await payoutOn(page));
  }
  const [pool, bonus] = await Promise.all([0, 1].map((at) => figure(ada, at)));
  const scores = (await ada.locator(".territory-roster .good").allTextContents()).map((text) =>
    Number(text.match(/\d+/)),
  );
  expect(scores).toHaveLength(2);
  expect(pool).toBe(scores[0] + scores[1]);
  expect(bonus).toBeGreaterThan(0);
  expect(shares[0] + shares[1] + shares[2]).toBe(pool + bonus);
  expect(shares[2]).toBe(Math.floor((pool + bonus) / 3));
  await inspect(ada, "team-result");
  await inspect(cleo, "team-result-failed");
  await inspect(bob, "team-result");

  // Cleo failed, but finished: she has her share, and the cell.
  await link(cleo, "See the map").click();
  expect((await openCellsOn(cleo)).filter((cell) => cell.includes("Completed"))).toHaveLength(1);
  await button(ada, "Next cell together").click();
  await sees(ada, "The cell that is open to most of us");
  for (const [at, page] of team.entries()) {
    await page.locator(".purse").click();
    const entries = page.locator(".ledger-line", { hasText: "A team’s shared reward" }).locator(".ledger-sum strong");
    await expect.poll(() => entries.allTextContents()).toEqual([`+${shares[at]}`]);
  }
});

test("a share that known questions bring to nothing is explained, sitting out asks first, and a closing is waited out", async () => {
  const ownId = await publishWorld(platform, "Saga", () => ({ quizOnly: true }));
  const page = await playAsGuest(await open({ path: `/territory/${ownId}` }), "Ada");
  await pickFirstCell(page);
  await startQuiz(page, "hard");
  const before = await finishQuiz(page);
  await button(page, "Replay").click();
  await page.getByRole("radio", { name: "Easy" }).check();
  await button(page, "As a team").click();
  await button(page, "Start the match").click();
  await doubleTap(button(page, "Sit this one out"));
  await button(page, "Cancel").click();
  await doubleTap(button(page, "Begin"));
  await answer(page, "right");
  await setVisibility(ownId, Visibility.CLOSED);
  await sees(page, "has closed it for now");
  await inspect(page, "team-closed");
  await setVisibility(ownId, Visibility.UNLISTED);
  await carryOn(page);
  await answerAll(page);
  await sees(page, "Already won on these questions");
  await sees(page, "A quiz pays only what your share adds");
  expect([await payoutOn(page), await balanceOn(page)]).toEqual([0, before]);
  await inspect(page, "team-result-known");
});
