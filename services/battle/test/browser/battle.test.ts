import { inspect } from "@orrery/e2e/browser/helpers/inspect.ts";
import {
  addPassword,
  balanceOn,
  button,
  link,
  numberIn,
  playAsGuest,
  sees,
  signIn,
  visit,
} from "@orrery/e2e/browser/helpers/player.ts";
import { setStage } from "@orrery/e2e/browser/helpers/stage.ts";
import { doubleTap } from "@orrery/e2e/browser/helpers/taps.ts";
import { Position } from "@orrery/protocol/battle/v1/cards";
import { Artifact } from "@orrery/protocol/territory/v1/artifacts";
import type { Locator, Page } from "@orrery/testkit/browser";
import { expect, test } from "vitest";
import { catalogOf } from "../../src/rules/catalog.ts";
import { cardText } from "../../src/rules/text/designs.ts";
import { CONTENT } from "../arena.ts";
import { fightOf, openArranged } from "./arranged.ts";
import {
  assembleArtifact,
  battlefieldOn,
  enterFirstFight,
  freeSlots,
  GIANTS,
  importGiants,
  look,
  move,
  pickUp,
  remoteControl,
  sealsInHand,
  stageOn,
  startRun,
  summon,
  walkOn,
} from "./battle-helpers.ts";
import { illegible, shownBlows } from "./legibility.ts";

const { platform, open } = await setStage({
  services: ["identity", "wallet", "battle", "territory"],
  env: { ORRERY_PLAYER_CALLS_PER_SECOND: "100000" },
});
const giants = await importGiants(platform);
const LONG = { timeout: 400_000 };

async function centreOf(locator: Locator): Promise<[number, number]> {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

/** With a finger, which the page must not mistake for scrolling. */
async function drag(page: Page, piece: Locator, target: Locator): Promise<void> {
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    device.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y]) => ({ x, y })) });
  const [x, y] = await centreOf(piece);
  await touch("touchStart", [x, y]);
  await touch("touchMove", [x, y - 40]);
  await touch("touchMove", await centreOf(target));
  await touch("touchEnd");
}

/** Polls, because the names of statuses arrive apart from the run. */
async function expectBattlefield(page: Page, expected: string[]): Promise<void> {
  await page.locator(".battle-fight").waitFor();
  await expect.poll(() => battlefieldOn(page)).toEqual(expected);
}

async function winByTapping(page: Page): Promise<void> {
  const ready = page.locator("[data-ready=true]");
  while ((await stageOn(page)) === "fight") {
    if (await ready.count()) {
      await ready.first().tap();
      await move(page, () => page.locator("[data-side=enemy][data-drop]").first().tap());
    } else if (await sealsInHand(page).count()) await summon(page);
    else await move(page, () => button(page, "End turn").tap());
  }
}

test("a newcomer wins one fight, loses the next, and is paid for the run", LONG, async () => {
  const page = await playAsGuest(await open({ path: "/battle" }), "Ada");
  const before = await balanceOn(page);
  await startRun(page, giants);
  await enterFirstFight(page);
  await sees(page, "Drag a seal from your hand");
  await sees(page, "<i>Giant</i>");
  await move(page, () => drag(page, sealsInHand(page).first(), freeSlots(page).nth(1)));
  await sees(page, /can strike at once|has the star that beats/);
  await winByTapping(page);
  await page.locator(".battle-offer button").first().tap();
  await move(page, () => button(page, "Add to my deck").tap());
  await button(page, "Deck 13").waitFor();

  const remote = await remoteControl(page);
  for (let run = await remote.view(); run.stage.$case !== "fight"; run = await remote.view()) {
    await move(page, () => remote.make(run, walkOn(run)));
  }
  while ((await stageOn(page)) === "fight") await move(page, () => page.keyboard.press("e"));
  await page.getByRole("heading", { name: "Defeat" }).waitFor();
  const coins = await numberIn(page.locator(".battle-score .coins"));
  expect(coins).toBeGreaterThan(0);
  await expect.poll(() => balanceOn(page)).toBeGreaterThanOrEqual(before + coins);
  await sees(page, "Next unlock");
  await link(page, "New run").tap();
  await link(page, /^Defeat · Floor \d+ · Unranked$/).waitFor();
  expect(await page.locator("[name=set]").textContent()).toContain(GIANTS);
  await visit(page, "/wallet");
  await expect
    .poll(() => page.locator(".ledger-line", { hasText: "Card Battle run" }).textContent())
    .toContain(`${coins}`);
});

test("a turn survives a reload, a kill and a change of device, and so does the star mode", LONG, async () => {
  const phone = await playAsGuest(await open(), "Vera");
  await addPassword(phone, "vera");
  await visit(phone, "/battle");
  await startRun(phone);
  await enterFirstFight(phone);
  await look(phone, "hand", ".battle-hand .battle-glyph path");
  expect(await phone.evaluate(illegible)).toEqual([]);
  await summon(phone, Position.DEFENCE);
  expect((await battlefieldOn(phone)).join()).toMatch(/[☉☿♀☾♂♃♄⛢♆♇]/u);
  await button(phone, "Menu").tap();
  await phone.getByRole("radio", { name: /Element/ }).check();
  await button(phone, "Close").tap();
  expect(await phone.locator(".battle-run").evaluate(({ outerHTML }) => outerHTML)).not.toMatch(/[☉☿♀☾♂♃♄⛢♆♇]/u);
  const midTurn = await battlefieldOn(phone);

  await platform.kill("battle");
  await platform.ready();
  await phone.reload();
  await expectBattlefield(phone, midTurn);
  const laptop = await signIn(await open({ kind: "desktop", path: "/battle", reducedMotion: "no-preference" }), "vera");
  await link(laptop, "Continue").click();
  await expectBattlefield(laptop, midTurn);

  await move(laptop, () => laptop.keyboard.press("e"));
  await phone.locator(".battle-turn", { hasText: "Turn 2" }).waitFor();
  await expectBattlefield(phone, await battlefieldOn(laptop));
});

const PHONES = [
  { width: 375, height: 553 },
  { width: 740, height: 360 },
  { width: 360, height: 740 },
];

test("on every phone, the seven wordiest cards and a full board can be read whole, beside End turn", LONG, async () => {
  const page = await playAsGuest(await open({ locale: "fr-FR" }), "Maria");
  const lengthOf = (card) => cardText(card, catalogOf(CONTENT)).fr.length;
  const wordiest = CONTENT.cards.toSorted((one, other) => lengthOf(other) - lengthOf(one)).map(({ key }) => key);
  const seals = ["quarry-warden", "bramble-hedgehog", "tide-apprentice", "moss-boar", "reef-crab", "night-prowler"];
  await openArranged(platform, page, fightOf("sand-corsair", wordiest.slice(0, 7), seals));
  await page.locator(".battle-hand .battle-glyph path").first().waitFor();
  expect(await page.locator("[data-card]").count()).toBe(7);
  for (const size of PHONES) {
    await page.setViewportSize(size);
    await expect.poll(() => page.evaluate(illegible), { message: JSON.stringify(size) }).toEqual([]);
  }
  await inspect(page, "battle-full-board");
  const { intents, lanes } = await page.evaluate(shownBlows);
  expect(intents.flat()).toHaveLength(5);
  expect(lanes).toEqual(intents);
});

test("the keyboard summons, switches and attacks, for the damage that was previewed", LONG, async () => {
  const page = await playAsGuest(await open({ kind: "desktop", path: "/battle" }), "Tycho");
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await startRun(page, giants);
  await move(page, () => page.locator("button.battle-node").first().press("Enter"));
  await move(page, async () =>
    press(await sealsInHand(page).first().locator("kbd").innerText(), "ArrowRight", "Enter"),
  );
  const seal = page.getByRole("button", { name: /Front, left lane, in (attack|defence) position/ });
  await seal.press("Enter");
  await sees(page, "A seal in defence cannot attack.");
  await move(page, () => press("s"));
  await press("ArrowUp");
  const [, name, loss] = (await page.locator(":focus .battle-said").textContent()).match(/^(.+?) loses (\d+)/);
  const [, sum] = (await page.locator(".battle-guide b").innerText()).split(" · ");
  expect(await page.locator(".battle-guide").innerText()).toMatch(/against .+ \(\d+%\)/);
  const remote = await remoteControl(page);
  await move(page, () => press("Enter"));
  const { log, combat } = await remote.view();
  const { hit } = log.find(({ what }) => what.$case === "attacked").what.value;
  const { targetId, amount } = log.findLast(({ what }) => what.$case === "damaged" && what.value.cause === "attack")
    .what.value;
  const target = [...combat.enemies, ...combat.departed].find(({ id }) => id === targetId);
  expect([target.name.en, amount, hit.damage]).toEqual([name, Number(loss), Number(sum.match(/\d+$/))]);
});

test("a double tap makes one move, and Back closes what is open before it leaves the run", LONG, async () => {
  const page = await playAsGuest(await open({ path: "/battle" }), "Annie");
  await startRun(page, giants);
  const address = page.url();
  const remote = await remoteControl(page);
  const tapTwice = async (control: Locator) => {
    const { step } = await remote.view();
    await move(page, () => doubleTap(control));
    expect((await remote.view()).step).toBe(step + 1);
    expect(await page.locator("dialog, .toast, .battle-fight [aria-pressed=true]").count()).toBe(0);
  };
  await tapTwice(page.locator("button.battle-node").first());
  await tapTwice(button(page, "End turn"));

  await pickUp(sealsInHand(page).first());
  await button(page, "Details").tap();
  await page.locator("dialog").waitFor();
  await page.goBack();
  await page.locator("dialog").waitFor({ state: "detached" });
  expect(await freeSlots(page).count()).toBe(6);
  await page.goBack();
  await freeSlots(page).first().waitFor({ state: "detached" });
  expect(page.url()).toBe(address);

  await pickUp(sealsInHand(page).first());
  await tapTwice(freeSlots(page).first());
  await winByTapping(page);
  await page.locator(".battle-offer button").first().tap();
  await tapTwice(button(page, "Add to my deck"));
  await page.goBack();
  await page.locator(".battle-under-way").waitFor();
});

test("an artifact from the territory hunt arrives live, as a relic to start with", LONG, async () => {
  const page = await playAsGuest(await open({ path: "/battle" }), "Urbain");
  await assembleArtifact(platform, page, Artifact.EYE);
  await page.getByRole("radio", { name: "Glint of the Eye" }).check();
  await look(page, "starting-relic", ".battle-relic-choice path");
  await button(page, "Begin the run").tap();
  await page.locator("[data-relic=artifact-eye]").waitFor();
});

test("an abandoned daily run pays nothing, and takes its place on the leaderboard", LONG, async () => {
  const page = await playAsGuest(await open(), "<b>Caroline</b>");
  await addPassword(page, "caroline");
  await visit(page, "/battle");
  const today = () => new Date().getUTCDate();
  const begunOn = today();
  await button(page, "Play the daily run").tap();
  await button(page, "Menu").tap();
  await page.locator(".battle-menu .button-danger").tap();
  await sees(page, "This is your one ranked try");
  await inspect(page, "battle-abandon-daily");
  await page.locator(".dialog-actions .button-danger").tap();
  await page.getByRole("heading", { name: "Abandoned" }).waitFor();
  expect(await numberIn(page.locator(".battle-score .coins"))).toBe(0);
  expect(await page.locator(".battle-seed").count()).toBe(0);
  await sees(page, "Rank 1 of 1");
  await link(page, "New run").tap();
  await look(page, "start", ".battle-starters .battle-glyph path");
  if (today() !== begunOn) await page.getByRole("radio", { name: "Yesterday" }).check();
  const place = page.locator(".battle-ranking [aria-current=true]", { hasText: "<b>Caroline</b>" });
  await place.scrollIntoViewIfNeeded();
  await inspect(page, "battle-leaderboard");
});

test("a guest is asked before the daily run spends the day's try", LONG, async () => {
  const page = await playAsGuest(await open({ path: "/battle/daily" }), "Henrietta");
  await button(page, "Play the daily run").tap();
  await sees(page, "it spends today’s try");
  await inspect(page, "battle-guest-daily");
  await button(page, "Cancel").tap();
  await page.reload();
  await sees(page, "Only your first try counts");
  await button(page, "Play the daily run").tap();
  await button(page, "Play unranked").tap();
  await page.locator("[data-stage=relicReward]").waitFor();
});
