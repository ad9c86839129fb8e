import { inspect } from "@orrery/e2e/browser/helpers/inspect.ts";
import { balanceOn, button, link, playAsGuest, sees, tokenOn } from "@orrery/e2e/browser/helpers/player.ts";
import { doubleTap } from "@orrery/e2e/browser/helpers/taps.ts";
import { Visibility } from "@orrery/protocol/territory/v1/studio";
import { TerritoryServiceDefinition as Territory } from "@orrery/protocol/territory/v1/territory";
import { connect } from "@orrery/testkit/players";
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

test("two friends help each other to a pass that neither makes alone, and a third who has not begun holds nobody up", async () => {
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
  for (const page of [ada, bob]) await button(page, "Begin").click();
  await answer(ada, "right");
  await sees(bob, "Together: 1 of 2");
  const client = connect(platform.gatewayUrls[0], await tokenOn(bob));
  const dueAtMs = async () => (await client.call(Territory, "getJourney", { worldId })).attempt.quiz.question.dueAtMs;
  const unaided = await dueAtMs();
  await button(ada, /Give Bob more time/).click();
  await sees(bob, "Ada gave you time!");
  await expect.poll(dueAtMs).toBe(unaided + 10_000);
  await inspect(ada, "team-quiz");
  await carryOn(ada);
  await answerAll(ada, "wrong");
  await sees(ada, "Waiting for your team");
  for (const how of ["wrong", "right", "wrong"]) {
    await answer(bob, how);
    await carryOn(bob);
  }

  // Neither passed alone, and Cleo has not begun: the clock stands still, so nobody can have waited for her.
  const team = [ada, bob, cleo];
  await Promise.all(team.map((page) => sees(page, "You did it together!")));
  const figures = (page) => page.locator(".territory-shares dd").allTextContents();
  for (const page of [ada, bob]) expect((await figures(page)).slice(0, 3)).toEqual(["60", "+6", "66"]);
  await inspect(ada, "team-result");
  await inspect(cleo, "team-result-late");
  await button(cleo, "Play my part").click();
  await cleo.getByRole("timer").waitFor();
  await answerAll(cleo);
  await sees(cleo, "Your share");
  for (const page of team) {
    await sees(page, "6 new cells opened");
    await expect.poll(async () => (await balanceOn(page)) - (await payoutOn(page))).toBe(0);
  }

  await link(bob, "See the map").click();
  expect((await openCellsOn(bob)).filter((cell) => cell.includes("Completed"))).toHaveLength(1);
  await button(ada, "Next cell together").click();
  await sees(ada, "The cell that is open to most of us");
  for (const [at, page] of team.entries()) {
    await page.locator(".purse").click();
    const entries = page.locator(".ledger-line", { hasText: "A team’s shared reward" }).locator(".ledger-sum strong");
    await expect.poll(() => entries.allTextContents()).toEqual([`+${[66, 66, 222][at]}`]);
  }
});

test("a share that known questions bring to nothing is explained, sitting out asks first, and a closing is waited out", async () => {
  const ownId = await publishWorld(platform, "Saga", () => ({ quizOnly: true }));
  const page = await playAsGuest(await open({ path: `/territory/${ownId}` }), "Ada");
  await pickFirstCell(page);
  await startQuiz(page, "hard");
  const before = await finishQuiz(page);
  await expect.poll(() => balanceOn(page)).toBe(before);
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
