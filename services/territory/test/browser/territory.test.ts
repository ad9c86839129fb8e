import { inspect } from "@orrery/e2e/browser/helpers/inspect.ts";
import { balanceOn, button, link, playAsGuest, sees, visit } from "@orrery/e2e/browser/helpers/player.ts";
import { type DeviceOptions, setStage } from "@orrery/e2e/browser/helpers/stage.ts";
import { settled } from "@orrery/e2e/browser/helpers/taps.ts";
import { Artifact } from "@orrery/protocol/territory/v1/artifacts";
import type { Page } from "@orrery/testkit/browser";
import { expect, test } from "vitest";
import { plainText } from "../../src/rules/text.ts";
import { rightWords } from "../answers.ts";
import { EVERY_KIND } from "../every-kind.ts";
import { questionBehind } from "../vesper.ts";
import { answerWith, askedOn, fillIn } from "./answering.ts";
import {
  answer,
  carryOn,
  finishQuiz,
  importWorld,
  openCellsOn,
  pickFirstCell,
  publishQuiz,
  publishWorld,
  rightAnswerOn,
  scoreOn,
  startQuiz,
} from "./worlds.ts";

const { platform, open } = await setStage({ services: ["identity", "wallet", "territory"] });
const worldId = await importWorld(platform, "Gull Harbour");

async function onTheMap(options: DeviceOptions = {}): Promise<Page> {
  return playAsGuest(await open({ path: `/territory/${worldId}`, ...options }), "Ada");
}

async function inAQuiz(options: DeviceOptions = {}): Promise<Page> {
  const page = await onTheMap(options);
  await pickFirstCell(page);
  await startQuiz(page, "easy");
  return page;
}

test("a newcomer is playing two taps from home, passes with no other screen, and finds no button on the map", async () => {
  const page = await playAsGuest(await open({ viewport: { width: 375, height: 553 } }), "Ada");
  await page.evaluate(() => {
    window.taps = 0;
    addEventListener("click", () => window.taps++);
  });
  await link(page, "Play · Territory").click();
  await page.getByRole("link", { name: /The Isle of Vesper/ }).click();
  for (const number of [1, 2, 3]) {
    await sees(page, `Question ${number} of 3`);
    if (number === 1) expect(await page.evaluate("taps")).toBe(2);
    await answerWith(page, ...rightWords(questionBehind({ text: await askedOn(page) })));
    await carryOn(page);
  }
  await sees(page, "Cell completed!");
  await button(page, "Continue").click();
  await sees(page, "Moth Queen");
  await inspect(page, "chapter");
  await button(page, "Onwards").click();

  for (const [width, height] of [
    [375, 553],
    [360, 740],
    [740, 360],
    [1280, 800],
  ]) {
    await page.setViewportSize({ width, height });
    const { misplaced, share } = await page.locator(".territory-map").evaluate((element) => {
      const map = element.getBoundingClientRect();
      const misplaced = [...document.querySelectorAll("main :is(a, button)")].filter((control) => {
        const { left, right, top, bottom } = control.getBoundingClientRect();
        const isOnMap = left < map.right && right > map.left && top < map.bottom && bottom > map.top;
        return isOnMap || right > innerWidth || bottom > innerHeight;
      });
      return {
        misplaced: misplaced.map(({ outerHTML }) => outerHTML),
        share: (map.width * map.height) / (innerWidth * innerHeight),
      };
    });
    expect(misplaced, `at ${width} × ${height}`).toEqual([]);
    expect(share).toBeGreaterThan(0.45);
  }
});

test("a reload returns to the same question, verdict or result", async () => {
  const page = await inAQuiz({ reducedMotion: "no-preference" });
  const sum = await rightAnswerOn(page);
  await page.reload();
  expect(await rightAnswerOn(page)).toBe(sum);
  await answer(page, "wrong");
  await page.reload();
  await sees(page, `The answer: ${sum}`);
  await carryOn(page);
  await finishQuiz(page);
  await page.reload();
  await sees(page, "2 of 3 right");
  await button(page, "Continue").click();
  await page.reload();
  await sees(page, "New cells are open");
});

test("the clock is the server's, on a device whose own is an hour fast", async () => {
  const page = await onTheMap();
  await page.clock.setSystemTime(Date.now() + 3_600_000);
  await page.reload();
  await pickFirstCell(page);
  await startQuiz(page, "easy");
  const seconds = Number(await page.getByRole("timer").textContent());
  expect(seconds).toBeGreaterThan(0);
  // The offset between the clocks is known only to within half a round trip.
  expect(seconds).toBeLessThan(40);
});

test("a question that runs out of time shows its answer", async () => {
  const page = await onTheMap();
  await pickFirstCell(page);
  await startQuiz(page, "hard");
  const sum = await rightAnswerOn(page);
  await sees(page, "Time ran out.");
  await sees(page, `The answer: ${sum}`);
});

test("failing or giving up pays nothing and opens nothing", async () => {
  const page = await inAQuiz();
  expect(await finishQuiz(page, "wrong")).toBe(0);
  await button(page, "Try again").click();
  await startQuiz(page, "easy");
  await button(page, "Give up").click();
  await button(page.getByRole("dialog"), "Give up").click();
  expect(await openCellsOn(page)).toEqual([expect.stringContaining("Available")]);
  expect(await balanceOn(page)).toBe(0);
});

test("a replay pays the gain over the best score", async () => {
  const page = await inAQuiz();
  await finishQuiz(page);
  const best = await scoreOn(page);
  await button(page, "Replay").click();
  await startQuiz(page, "normal");
  const coins = await finishQuiz(page);
  const masteryBonus = 200;
  expect(coins).toBe((await scoreOn(page)) - best + masteryBonus);
  await sees(page, "New best");
});

test("a cell is played, and a neighbour reached, with the keyboard alone", async () => {
  const page = await onTheMap({ kind: "desktop" });
  const press = (key: string) => settled(page).then(() => page.keyboard.press(key));
  const focused = (selector: string) => page.locator(`${selector}:focus`);
  const tabTo = async (selector: string) => {
    await page.locator(selector).waitFor();
    for (let presses = 0; presses < 20 && !(await focused(selector).count()); presses++) await press("Tab");
    expect(await focused(selector).count()).toBe(1);
  };
  await tabTo(".territory-map");
  await press("Enter");
  await focused("dialog .button-primary").waitFor();
  await press("Enter");
  for (let question = 1; question <= 3; question++) {
    await sees(page, `Question ${question} of 3`);
    const sum = String(await rightAnswerOn(page));
    await press("abcd"[(await page.locator(".territory-choices bdi").allTextContents()).indexOf(sum)]);
    await focused(".territory-verdict button").waitFor();
    await press("Enter");
  }
  await tabTo(".territory-result .button-primary");
  await press("Enter");
  await tabTo(".territory-map");
  await sees(page, /· Completed/);
  await press("ArrowRight");
  await sees(page, /· Available/);
  await press("Enter");
  await button(page, "Start the quiz").waitFor();
  await press("Escape");
  await focused(".territory-map").waitFor();
});

test("three fragments open a treasure site, whose Codex takes a wrong answer away, and the story is told", async () => {
  const text = (original) => ({ original });
  const names = ["Gate", "Mill", "Well", "Vault", "Tower"];
  const planned = await publishWorld(platform, "Saga", (ids) => ({
    cells: names.map((name, at) => ({
      cellId: ids[at],
      name: text(name),
      questionIndexes: name === "Tower" ? [] : [at + 1],
      requiredCellIds: name === "Tower" ? [ids[3]] : [],
    })),
    chapters: [
      { title: text("Dusk"), story: text("The book is torn.") },
      { title: text("Dawn"), story: text("The tower wakes."), opensAfterCells: 4, cellIds: [ids[4]] },
    ],
    artifacts: [
      { artifact: Artifact.CODEX, fragments: ids.slice(0, 3).map((cellId) => ({ cellId })), siteCellId: ids[3] },
    ],
    epilogue: text("All is read."),
    refreshHours: 24 * 366,
  }));
  const page = await playAsGuest(await open({ path: `/territory/${planned}` }), "Ada");
  const pick = async (name: string) => {
    await button(page, "List the open cells").click();
    await button(page, new RegExp(`^${name}`)).click();
  };
  const pass = async (name: string, news: string) => {
    await pick(name);
    await startQuiz(page, "easy");
    expect(await page.locator(".territory-choices button").count()).toBe(4);
    await finishQuiz(page);
    await sees(page, news);
    await button(page, "Continue").click();
  };

  await pass("Gate", "Fragment found: The Codex");
  await sees(page, "The book is torn.");
  await button(page, "Onwards").click();
  await pick("Vault");
  await sees(page, "Bring its 3 fragments: you have 1.");
  await page.keyboard.press("Escape");
  await pick("Tower");
  await sees(page, "Reach chapter 2: 3 more cells to complete.");
  await sees(page, "First complete Vault.");
  await page.keyboard.press("Escape");
  await pass("Mill", "2 of 3 fragments");
  await pick("Well");
  await startQuiz(page, "easy");
  await finishQuiz(page);
  await sees(page, "The treasure lies at: Vault");
  await inspect(page, "result-fragment");
  await button(page, "To the treasure").click();
  await page.getByRole("dialog", { name: "Vault" }).waitFor();
  await startQuiz(page, "easy");
  await finishQuiz(page);
  await sees(page, "The Codex is yours!");
  await button(page, "Continue").click();
  for (const story of ["The tower wakes.", "All is read."]) {
    await sees(page, story);
    await button(page, "Onwards").click();
  }
  await pick("Tower");
  await sees(page, "Its challenge changes on");
  await startQuiz(page, "easy");
  expect(await page.locator(".territory-choices button").count()).toBe(3);
  await page.getByRole("img", { name: /The Codex removes/ }).waitFor();

  await visit(page, `/territory/${planned}/bests`);
  await page.locator(".territory-plot").waitFor();
  expect(await page.locator(".territory-bests bdi").allTextContents()).toEqual(["Vault", "Well", "Mill", "Gate"]);
  await inspect(page, "bests-plot");
  await visit(page, "/profile");
  await link(page, "Your artifacts and personal bests").click();
  await sees(page, "Its power is active");
  await inspect(page, "collection");
});

test("markup and right-to-left names stay text, and signing out leaves no trace of the world", async () => {
  const markup = "<img src=x><b>";
  const markedUp = await importWorld(platform, `${markup}Bay`, (text) => `${markup}${text}`);
  const page = await playAsGuest(await open({ kind: "desktop" }), `${markup}Al`);
  const expectText = async (text: string) => {
    await sees(page, text);
    expect(await page.locator("img[src=x], b").count()).toBe(0);
  };
  await expectText(`Clear skies, ${markup}Al`);
  await link(page, "Play · Territory").click();
  await expectText(`${markup}Bay`);
  await visit(page, `/territory/${markedUp}`);
  await pickFirstCell(page);
  await startQuiz(page, "easy");
  await expectText(`${markup}What is`);

  await visit(page, "/account");
  await page.getByLabel("Your name").fill("ليلى 7!");
  await button(page, "Save").click();
  await link(page, "Orrery home").click();
  await sees(page, "Clear skies, ليلى 7!");
  const directions = await page
    .locator(".home-greeting bdi")
    .evaluate((name) => [name, name.parentElement].map((element) => getComputedStyle(element).direction));
  expect(directions).toEqual(["rtl", "ltr"]);

  const onDevice = () => page.evaluate(() => JSON.stringify(localStorage));
  expect(await onDevice()).toContain(markedUp);
  await visit(page, "/account");
  await button(page, "Sign out").click();
  await button(page, "Sign out anyway").click();
  await expect.poll(onDevice).not.toContain(markedUp);
});

test("every kind of question is answered by taps, and gives its key and feedback only afterwards", async () => {
  const { choice, selectAll, typed, number, matching, ordering, gaps } = EVERY_KIND;
  const hostile = "\\(\\href{https://example.org}{x}\\) \\(\\def\\a#1{\\a{#1#1}}\\a x\\) <b>y</b>";
  const questions = [
    { ...choice, text: plainText(`${choice.text.original} ${hostile}`) },
    selectAll,
    typed,
    number,
    matching,
    ordering,
    gaps,
  ];
  const path = `/territory/${await publishQuiz(platform, "kinds", questions)}`;
  const page = await inAQuiz({ path, viewport: { width: 375, height: 553 } });
  const next = async (verdict: string) => {
    await sees(page, verdict);
    await carryOn(page);
  };
  await page.locator(".territory-question msqrt").waitFor();
  expect(await page.locator(".territory-question :is(a, b), .territory-feedback").count()).toBe(0);
  await answerWith(page, "Three");
  await page.locator(".territory-feedback msup").waitFor();
  await next("Right!");
  await answerWith(page, "Iron");
  await sees(page, "missed");
  await next("Not quite.");
  await answerWith(page, " LIMA. ");
  await page.reload();
  await sees(page, "LIMA.");
  await next("Pizarro founded it.");

  await fillIn(page, "two");
  await page.keyboard.press("Enter");
  await sees(page, "“two” is not a number");
  await fillIn(page, "2,5");
  await button(page, /change the sign/).click();
  // What a keyboard leaves of the screen.
  await page.setViewportSize({ width: 375, height: 230 });
  const isInSight = (field) =>
    field.getBoundingClientRect().top >= 0 && field.getBoundingClientRect().bottom <= innerHeight;
  await expect.poll(() => page.getByRole("textbox").evaluate(isInSight)).toBe(true);
  await page.keyboard.press("Enter");
  await page.setViewportSize({ width: 375, height: 553 });
  await next("Right!");

  await answerWith(page, "Seine", "Nile", "Seine");
  expect(await page.locator(".territory-pairs [data-mark=key] bdi").allTextContents()).toEqual(["Rhône"]);
  await next("Not quite.");
  await answerWith(page, "Dog", "Dog", ...rightWords(ordering));
  await next("Right!");
  await fillIn(page, ...rightWords(gaps));
  await inspect(page, "question-gaps");
  await answerWith(page);
  await next("Right!");
});

test("what has been typed when time runs out is marked, and not lost", async () => {
  const page = await playAsGuest(
    await open({ path: `/territory/${await publishQuiz(platform, "hurry", [EVERY_KIND.typed])}` }),
    "Ada",
  );
  await page.clock.install();
  await pickFirstCell(page);
  await startQuiz(page, "easy");
  await fillIn(page, "Lima");
  await page.clock.fastForward(60_000);
  await sees(page, "Right!");
});
