import { inspect } from "@orrery/e2e/browser/helpers/inspect.ts";
import { balanceOn, button, playAsGuest, sees, tokenOn } from "@orrery/e2e/browser/helpers/player.ts";
import { settled } from "@orrery/e2e/browser/helpers/taps.ts";
import { Difficulty } from "@orrery/protocol/territory/v1/play";
import { RecordsServiceDefinition as Records } from "@orrery/protocol/territory/v1/records";
import { TerritoryServiceDefinition as Territory } from "@orrery/protocol/territory/v1/territory";
import { connect, newPlayer } from "@orrery/testkit/players";
import { expect, test } from "vitest";
import { GAMES, replay } from "../../src/shared/index.ts";
import { start } from "../hunt.ts";
import { answer, worldId } from "../vesper.ts";
import { winTheEye } from "./arcade-artifact.ts";
import { answerMotionPrompt, heldLocks, lendCamera, lendWakeLock, liveCameras, setHidden } from "./arcade-device.ts";
import {
  AFTERGLOW,
  advance,
  COUNT_IN,
  feel,
  planHolds,
  planMotion,
  pressKeys,
  RESTING,
  swipe,
  takeClock,
} from "./arcade-hands.ts";
import { setStillStage } from "./still-stage.ts";
import { payoutOn } from "./worlds.ts";

const { platform, open, clock } = await setStillStage(["identity", "wallet", "territory"]);
const rest = (ticks) => Array(ticks).fill(RESTING);

const coinsIn = ({ coins, achievements }) => achievements.reduce((sum, bonus) => sum + bonus.coins, coins);

/** A new player at the briefing of an Easy game, on a page whose frames the test gives. */
async function atBriefing(game, options) {
  const { client, token } = await newPlayer(platform.gatewayUrls[0], "Ada");
  const balance = coinsIn((await answer(client, await start(client, worldId), "rrr")).result);
  const journey = () => client.call(Territory, "getJourney", { worldId });
  const page = await open({ path: "/healthz", ...options });
  await page.evaluate((own) => localStorage.setItem("orrery.token", JSON.stringify(own)), token);
  await page.goto(new URL(`/territory/${worldId}`, page.url()).href);
  await button(page, "Onwards").click();
  await button(page, "List the open cells").click();
  await button(page.getByRole("dialog"), new RegExp(game, "i")).first().click();
  await page.getByRole("radio").first().check();
  await button(page, "Start the game").click();
  await button(page, "Start").waitFor();
  await takeClock(page);
  const setup = { ...(await journey()).attempt.miniGame, game, difficulty: Difficulty.EASY };
  return { page, setup, balance, journey };
}

async function watchTheEnd(page) {
  await advance(page, AFTERGLOW);
  await page.evaluate("returnClock()");
}

/** The score that the plan should make is the one that the server finds, the screen announces and the wallet pays. */
async function expectPaid({ page, setup, balance, journey }, inputs, moveOn = watchTheEnd) {
  const { score, playedMs } = replay(setup, inputs);
  await sees(page, "Well done!");
  // The server refuses a run that is longer than the time since its start.
  clock.advance(playedMs);
  await moveOn(page);
  await expect.poll(async () => (await journey()).attempt.result?.coins).toBe(score.total);
  const paid = coinsIn((await journey()).attempt.result);
  await expect.poll(() => payoutOn(page)).toBe(paid);
  await expect.poll(() => balanceOn(page)).toBe(balance + paid);
}

async function turnOnMotion(page) {
  await button(page, /Turn on motion controls|Ask again/).click();
  await expect.poll(() => feel(page, rest(1)).then(() => button(page, "Calibrate").isVisible())).toBe(true);
}

async function calibrate(page) {
  await button(page, "Calibrate").click();
  await feel(page, rest(50));
}

async function byMotion(game) {
  const entry = await atBriefing(game, { reducedMotion: "no-preference" });
  const { page, setup } = entry;
  const { readings, inputs } = planMotion(setup);
  await answerMotionPrompt(page, "granted");
  await turnOnMotion(page);
  if (game === "collector") {
    await page.getByText("More settings").click();
    await page.getByLabel("This game").check();
  }
  await calibrate(page);
  await sees(page, game === "collector" ? "Calibrated for this game" : "Calibrated for all games");
  if (game === "maze") await inspect(page, "arcade-briefing");
  // Without a calibration, the game would take this position for the resting one.
  await feel(page, [{ ...RESTING, beta: 60 }]);
  await button(page, "Start").click();
  await feel(page, [...rest(COUNT_IN), ...readings.slice(0, 240)]);
  if (game === "collector") await inspect(page, "arcade-collector");
  await feel(page, readings.slice(240));
  await expectPaid(entry, inputs);
}

/** It leaves the page in mid-run, which must cost nothing. */
async function byKeyboard(game) {
  const entry = await atBriefing(game, { kind: "desktop" });
  const { page, setup } = entry;
  const { holds, inputs } = planHolds(setup);
  await lendWakeLock(page);
  await settled(page);
  await button(page, "Start").press("Enter");
  await advance(page, COUNT_IN);
  await pressKeys(page, holds.slice(0, 3));
  expect(await heldLocks(page)).toBe(1);
  await setHidden(page, true);
  await advance(page, 600);
  await setHidden(page, false);
  if (game === "maze") await inspect(page, "arcade-paused");
  expect(await heldLocks(page)).toBe(0);
  await button(page, "Resume").press("Enter");
  await advance(page, COUNT_IN);
  expect(await heldLocks(page)).toBe(1);
  await pressKeys(page, holds.slice(3));
  await expectPaid(entry, inputs);
  expect(await heldLocks(page)).toBe(0);
}

async function byTouchOnPlainHttp() {
  const entry = await atBriefing("maze", { onHomeNetwork: true });
  const { page, setup } = entry;
  const { holds, inputs } = planHolds(setup);
  await sees(page, "Over HTTPS you could also tilt and shake your phone");
  await button(page, "Start").tap();
  await advance(page, COUNT_IN);
  await swipe(page, holds);
  // A win that is still being celebrated is not lost.
  await expectPaid(entry, inputs, () => page.reload());
}

test.each(GAMES)("the %s is paid when played by sensors", byMotion);
test.each(GAMES)("the %s is paid when played by keyboard", byKeyboard);
test("the maze is paid when played by touch, on plain HTTP", byTouchOnPlainHttp);

test("motion can be asked for again after a refusal, shows what it feels, and is remembered; a low battery stills the screen", async () => {
  const page = await playAsGuest(await open({ path: "/motion", reducedMotion: "no-preference" }), "Ada");
  await answerMotionPrompt(page, "denied");
  await button(page, "Turn on motion controls").click();
  await sees(page, "The browser refused the motion sensors");
  await answerMotionPrompt(page, "granted");
  await takeClock(page);
  await turnOnMotion(page);
  await calibrate(page);
  await inspect(page, "motion");

  const bubble = () => page.locator(".territory-gauge-glass span").evaluate(({ style }) => style.translate);
  await feel(page, Array(30).fill({ ...RESTING, gamma: RESTING.gamma + 25, spin: 60 }));
  await sees(page, "Moving");
  expect(await bubble()).toMatch(/^80%/);
  await feel(
    page,
    [15, -15, 15].map((push) => ({ ...RESTING, push })),
  );
  await sees(page, "Shake!");

  await page.locator("html[data-motion=full]").waitFor();
  await page.addInitScript(() => {
    navigator.getBattery = async () => Object.assign(new EventTarget(), { level: 0.15, charging: false });
  });
  await page.reload();
  await page.locator("html[data-motion=reduced] .territory-motion").waitFor();
  await takeClock(page);
  await expect.poll(() => feel(page, rest(30)).then(() => page.getByText("Calibrated for all games").count())).toBe(1);
});

test("AR Studio asks again for the camera, and makes a mirrored picture with no network", async () => {
  const page = await playAsGuest(await open({ path: "/ar-studio" }), "Ada");
  await sees(page, "You have no artifact yet");
  const [url, token] = [platform.gatewayUrls[0], await tokenOn(page)];
  await winTheEye(url, token);
  const client = connect(url, token);
  await expect.poll(async () => (await client.call(Records, "getInventory", {})).artifacts).toHaveLength(1);
  await page.reload();
  await sees(page, "Take a selfie with your artifacts");
  await sees(page, "The picture stays on this device");
  await lendCamera(page);
  await button(page, "Turn on the camera").click();
  await sees(page, "The browser refused the camera");
  await button(page, "Ask again").click();
  await button(page, "Take the picture").click({ trial: true });
  for (let nudge = 0; nudge < 10; nudge++) await button(page, /^Eye/).press("ArrowDown");
  await inspect(page, "ar-studio");
  expect(await liveCameras(page)).toBe(1);

  await page.context().setOffline(true);
  await button(page, "Take the picture").click();
  const colours = await page.getByAltText("Your picture").evaluate(async (picture) => {
    await picture.decode();
    const pen = new OffscreenCanvas(100, 100).getContext("2d");
    pen.drawImage(picture, 0, 0, 100, 100);
    const colourAt = (x, y) => [...pen.getImageData(x, y, 1, 1).data.slice(0, 3)].map((part) => Math.round(part / 60));
    const nameAt = (x, y) => ({ "4,0,0": "red", "0,0,4": "blue" })[colourAt(x, y)] ?? "artifact";
    return [nameAt(43, 15), nameAt(57, 15), nameAt(43, 45)];
  });
  expect(colours).toEqual(["blue", "red", "artifact"]);
  expect(await liveCameras(page)).toBe(0);
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Save" }).click(),
  ]);
  expect(download.suggestedFilename()).toBe("orrery-selfie.jpg");
});
