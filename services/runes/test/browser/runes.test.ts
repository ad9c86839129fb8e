import { inspect } from "@orrery/e2e/browser/helpers/inspect.ts";
import { balanceOn, button, link, playAsGuest, sees, tokenOn, visit } from "@orrery/e2e/browser/helpers/player.ts";
import { setStage } from "@orrery/e2e/browser/helpers/stage.ts";
import { doubleTap, settled } from "@orrery/e2e/browser/helpers/taps.ts";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";
import { Settings } from "@orrery/protocol/runes/v1/arena";
import { RunesServiceDefinition as Runes } from "@orrery/protocol/runes/v1/runes";
import { connect, newPlayer } from "@orrery/testkit/players";
import { expect, test } from "vitest";
import { aim, confirm, pickCell, placeOf, tap, untilTurn } from "./arena.ts";

const { platform, open } = await setStage({ services: ["identity", "wallet", "lobby", "runes"] });

const LONG = { timeout: 400_000 };
const SECRET = /\bVoid\b|Néant/;

const insightOn = (page) => () => page.locator(".runes-insight").innerText();
const forecastOn = (page) => () => page.locator(".runes-forecast").innerText();

/** The colour that the screen shows just beside the middle of a rune. */
async function colourAt(page, cell, size) {
  const { x, y } = await placeOf(page, cell, size);
  const side = (await placeOf(page, cell + 1, size)).x - x;
  const picture = await page.screenshot({ clip: { x: x + side * 0.13, y: y + side * 0.07, width: 1, height: 1 } });
  return page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const pen = new OffscreenCanvas(1, 1).getContext("2d");
    pen.drawImage(image, 0, 0);
    const [red, green, blue] = pen.getImageData(0, 0, 1, 1).data;
    return red > 200 && green < 160 && blue < 100 ? "orange" : `${red} ${green} ${blue}`;
  }, picture.toString("base64"));
}

test("two players duel to the end through a crash, and neither is sent the other's choice", LONG, async () => {
  const SIZE = 9;
  const { client } = await newPlayer(platform.gatewayUrls[0]);
  await expect.poll(async () => (await client.call(Lobby, "getGames", {})).games).toHaveLength(1);
  const [ada, bob] = await Promise.all([
    open({ kind: "desktop", path: "/runes" }),
    open({ locale: "fr-FR", onHomeNetwork: true }),
  ]);
  const taps = [tap(ada), tap(bob)];
  await ada.reload();
  await playAsGuest(ada, "Ada");
  await ada.locator(".play-menu").waitFor();
  await inspect(ada, "runes-home");
  await button(ada, /^Play with friends/).click();
  await button(ada, "Change").click();
  await ada.getByRole("radio", { name: "Plain" }).check();
  await ada.getByRole("radio", { name: "9", exact: true }).check();
  await ada.getByRole("radio", { name: "120" }).check();
  await inspect(ada, "runes-settings");
  await button(ada, "Save").click();
  await visit(bob, `/room/${await ada.locator(".invitation-code").innerText()}`);
  await playAsGuest(bob, "Bob");
  await sees(bob, "120 s par tour");
  await button(bob, "Je suis prêt").click();
  await button(ada, "Start the match").click();
  await Promise.all([untilTurn(ada, 1), untilTurn(bob, 1)]);

  const latest = (player) => taps[player].views.at(-1);
  const cellOf = (player) => latest(player).arena.mages[latest(player).arena.seat].cell;

  /** The other player's views, from now until the turn resolves, must differ only in who is ready. */
  async function chooseInSecret(player, choose) {
    const [other, { turn }] = [1 - player, latest(player).arena];
    const before = latest(other);
    const since = taps[other].views.length;
    await choose();
    await expect.poll(() => latest(other).readySeats).toEqual([latest(player).arena.seat]);
    return () => {
      const views = taps[other].views.slice(since).filter(({ arena }) => arena.turn === turn);
      expect(views.length).toBeGreaterThan(0);
      for (const view of views)
        expect({ ...view, readySeats: [], dueAtMs: 0 }).toEqual({ ...before, readySeats: [], dueAtMs: 0 });
    };
  }

  // Ada lays Fire under Bob. Her choice outlives the service, and a reload.
  const checkAda = await chooseInSecret(0, async () => {
    await aim(ada, "Fire", cellOf(1), SIZE);
    await confirm(ada);
  });
  await platform.kill("runes");
  await platform.ready();
  await Promise.all([ada.reload(), bob.reload()]);
  await button(ada, "Ready").waitFor();
  await untilTurn(bob, 1);
  await inspect(bob, "runes-match");
  await confirm(bob);
  await Promise.all([untilTurn(ada, 2), untilTurn(bob, 2)]);
  checkAda();
  expect(latest(1).arena.report.casts).toMatchObject([{ spellId: "ember" }]);

  // Bob chooses first this time, and answers with Frost. Ada adds nothing, by keyboard.
  await expect.poll(forecastOn(bob)).toMatch(/Vous\s+−4 ♥ \(Feu\)/);
  await inspect(bob, "runes-threat");
  const checkBob = await chooseInSecret(1, async () => {
    await aim(bob, "Givre", cellOf(1), SIZE);
    await expect.poll(insightOn(bob)).toMatch(/Feu \+\s*Givre =\s*Rien/);
    await inspect(bob, "runes-counter");
    await confirm(bob);
  });
  // A change that he has not confirmed is not what will play.
  await bob.locator(".runes-arrow:enabled").first().click();
  await Promise.all([sees(bob, "Si vous validez ceci"), sees(bob, "Votre choix précédent tient toujours")]);
  await inspect(bob, "runes-revised");
  await bob.goBack();
  await button(bob, "Prêt").waitFor();
  expect(await bob.locator(".runes-warning").count()).toBe(0);
  await settled(ada);
  await ada.keyboard.press("c");
  await Promise.all([untilTurn(ada, 3), untilTurn(bob, 3)]);
  checkBob();
  expect(latest(0).arena.report).toMatchObject({ hits: [], casts: [{ spellId: "icicle" }] });
  expect(taps.flatMap(({ rest }) => rest).join()).not.toMatch(/ember|icicle/);
  await inspect(ada, "runes-match");

  // Bob then stands still while each pair of spells makes Fire under him, until he falls.
  const elements = ["Storm", "Earth", "Fire", "Fire", "Phantom", "Growth"];
  for (let turn = 3; !latest(0).outcome; turn++) {
    await Promise.all([untilTurn(ada, turn), untilTurn(bob, turn)]);
    await aim(ada, elements[turn - 3], cellOf(1), SIZE);
    await Promise.all([confirm(ada), confirm(bob)]);
    await expect.poll(() => latest(0).arena.report.turn).toBe(turn);
  }
  await Promise.all([sees(ada, "Victory"), sees(bob, "Défaite")]);
  expect(await insightOn(ada)()).toContain("Struck down");
  await sees(ada, "A worthy rival");
  await expect.poll(() => balanceOn(ada)).toBeGreaterThanOrEqual(50 + 50 + 100);
  await inspect(ada, "runes-end");
  await inspect(bob, "runes-end");
  await button(ada, "Add as friends").click();
  await button(ada, "Add friend").click();
  await sees(ada, "Request sent");
  await button(ada, "Close").click();

  // Bob's link opens for a visitor, who finds Ada's first spell with everything shown, and not from Bob's seat.
  await button(bob, "Partager la rediffusion").click();
  const visitor = await open({ path: new URL(await bob.locator(".invitation-link").innerText()).pathname });
  await button(bob, "Fermer").click();
  await button(visitor, "Next move").click();
  await Promise.all([sees(visitor, /Ada.? has chosen/), sees(visitor, "Ember")]);
  await inspect(visitor, "runes-replay");
  await visitor.getByLabel("Point of view").selectOption("1");
  await sees(visitor, "A secret choice");
  await visitor.waitForURL(/\?move=1&seat=2$/);
  await visitor.reload();
  await sees(visitor, "A secret choice");
  await settled(visitor);
  await visitor.keyboard.press("End");
  await sees(visitor, /Ada.? is the last mage standing/);

  await button(bob, "Partager la rediffusion").click();
  await inspect(bob, "runes-share");
  await button(bob, "Retirer les liens").click();
  await inspect(bob, "runes-withdraw");
  await button(bob, "Retirer").click();
  await sees(bob, "Les liens déjà partagés sont retirés.");
  await button(bob, "Fermer").click();
  await visitor.reload();
  await sees(visitor, "There is no replay here.");

  await button(bob, "Menu de la partie").click();
  await inspect(bob, "runes-report");
  await ada.locator("button[aria-busy=false]", { hasText: "Play again" }).click();
  await ada.locator(".invitation-code").waitFor();
});

test("the tutorial can be failed, retried and finished, and it and the rules keep the secret", LONG, async () => {
  const [SIZE, CENTRE, RUNE] = [9, 40, 13];
  const page = await playAsGuest(await open({ path: "/runes/tutorial" }), "Cy");
  await confirm(page);
  await button(page, "Try again").click();
  await button(page, "Step east").click();
  await confirm(page);
  for (const [element, cell] of [
    ["Fire", RUNE],
    ["Frost", CENTRE],
    ["Decay", RUNE],
    ["Water", RUNE],
    ["Earth", RUNE],
  ]) {
    expect(await page.locator("main").innerText()).not.toMatch(SECRET);
    await button(page, "Next lesson").click();
    await aim(page, element, cell, SIZE);
    if (element === "Decay") await inspect(page, "runes-tutorial");
    await confirm(page);
    await page.locator(".runes-moral").waitFor();
  }
  await inspect(page, "runes-tutorial-end");
  await button(page, "Into the arena").click();
  await link(page, "How to play").click();
  await sees(page, "The twelve duals");
  expect(await page.locator("main").innerText()).not.toMatch(SECRET);
  await inspect(page, "runes-rules");
});

test("a puzzle can be failed, hinted at, zoomed and solved, and stays solved", LONG, async () => {
  const page = await playAsGuest(await open({ path: "/runes", viewport: { width: 375, height: 553 } }), "Cleo");
  const { y, height } = await button(page, /^Quick play/).boundingBox();
  expect(y + height).toBeLessThanOrEqual(553);
  await link(page, "Puzzles").click();
  await link(page, "Begin").click();
  await confirm(page);
  await sees(page, "You went out.");
  await button(page, "Try again").click();
  await button(page, "Hint").click();
  await sees(page, /Frost is the opposite/);
  await button(page, "Show the next move").click();
  await sees(page, "Stay. Cast Frost on the marked cell.");
  await inspect(page, "runes-puzzle");

  const side = async () => (await placeOf(page, 1, 5)).x - (await placeOf(page, 0, 5)).x;
  const whole = await side();
  await button(page, "Zoom in").click();
  await expect.poll(side).toBeGreaterThan(1.2 * whole);
  await settled(page);
  await page.keyboard.press("-");
  await expect.poll(side).toBe(whole);
  const { x: middleX, y: middleY } = await placeOf(page, 12, 5);
  const fingers = (gap) => [-gap, gap].map((dx, id) => ({ id, x: middleX + dx, y: middleY }));
  const touch = await page.context().newCDPSession(page);
  for (const [type, touchPoints] of [
    ["touchStart", fingers(20)],
    ["touchMove", fingers(50)],
    ["touchEnd", []],
  ]) {
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints });
  }
  await expect.poll(side).toBeGreaterThan(1.2 * whole);

  await button(page, /^Frost/).click();
  await pickCell(page, 12, 5);
  await confirm(page);
  await link(page, "Next puzzle").click();
  await sees(page, "2 · One short");
  const cleo = connect(platform.gatewayUrls[0], await tokenOn(page));
  await expect
    .poll(async () => (await cleo.call(Identity, "getProfile", {})).settings["runes.puzzles"])
    .toBe("counter");
  await visit(page, "/runes/puzzles");
  await sees(page, "1 of 30 solved");
  await inspect(page, "runes-puzzles");

  await visit(page, "/runes");
  await button(page, /^Play now against bots/).click();
  await untilTurn(page, 1);
  const matchId = page.url().split("/").at(-1);
  const { settings } = (await cleo.call(Runes, "getMatch", { matchId })).arena;
  expect(settings.turnSeconds).toBe(120);
});

test("a sandbox keeps drawing when WebGL is lost, and what is found there enters the codex", LONG, async () => {
  const [SIZE, FIRE, SECRET_CELL] = [11, 58, 62];
  const page = await playAsGuest(await open({ path: "/runes/codex" }), "Dee");
  for (const element of ["Life", "Death"]) await button(page, element).click();
  await sees(page, "Only trying will tell.");
  expect(await page.locator("main").innerText()).not.toMatch(SECRET);

  for (const element of ["Fire", "Decay"]) await button(page, element).click();
  await expect.poll(() => page.locator(".runes-reading").innerText()).toMatch(/Decay =\s*\?.*Not tried yet/s);

  await link(page, "Sandbox").click();
  await aim(page, "Fire", FIRE, SIZE);
  await confirm(page);
  await page.locator("canvas[data-painter=webgl2]").waitFor();
  await expect.poll(() => colourAt(page, FIRE, SIZE)).toBe("orange");
  await page
    .locator("canvas")
    .evaluate((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await page.locator("canvas[data-painter=canvas]").waitFor();
  await expect.poll(() => colourAt(page, FIRE, SIZE)).toBe("orange");

  await aim(page, "Life", SECRET_CELL, SIZE);
  await confirm(page);
  await pickCell(page, SECRET_CELL, SIZE);
  await expect.poll(insightOn(page)).toContain("Life");
  await button(page, "Death").click();
  await sees(page, "Only trying will tell.");
  await inspect(page, "runes-sandbox");
  expect(await page.locator("main").innerText()).not.toMatch(SECRET);
  await confirm(page);
  await expect.poll(() => balanceOn(page)).toBe(102);

  await link(page, "Codex").click();
  await sees(page, "1 of 351 pairs");
  expect(await page.locator(".runes-discoveries").innerText()).toMatch(SECRET);
  for (const element of ["Death", "Life"]) await button(page, element).click();
  expect(await page.locator(".runes-reading").innerText()).toMatch(SECRET);
  await inspect(page, "runes-codex");
});

test("a plan is forecast as it then plays, a second tap passes no turn, and Back drops the plan", LONG, async () => {
  const [SIZE, CENTRE] = [11, 60];
  const page = await playAsGuest(await open({ path: "/runes/sandbox" }), "Eve");
  const arena = page.locator(".runes-arena");
  await pickCell(page, CENTRE + 1, SIZE);
  expect(await page.locator(".runes-confirm").innerText()).toBe("Pass");

  for (const _ of [1, 2, 3]) {
    await aim(page, "Fire", CENTRE, SIZE);
    await doubleTap(page.locator(".runes-confirm"));
    await expect.poll(() => page.locator(".runes-confirm").getAttribute("aria-busy")).toBe("false");
  }
  await pickCell(page, CENTRE, SIZE);
  await expect.poll(insightOn(page)).toMatch(/Fires in 2 turns. Power 3. −6 ♥/);
  for (const turn of [2, 3]) {
    await doubleTap(page.locator(".runes-confirm"));
    await untilTurn(page, turn);
  }
  await expect.poll(forecastOn(page)).toMatch(/You\s+−6 ♥ \(Fire\)/);
  await button(page, "Earth").click();
  await page.locator(".runes-spell").nth(1).click();
  await pickCell(page, CENTRE, SIZE);
  await expect.poll(insightOn(page)).toMatch(/Madness.*♥ on \d cells/s);
  await inspect(page, "runes-triple");
  await page.goBack();
  await expect.poll(forecastOn(page)).toMatch(/You\s+−6 ♥/);
  await inspect(page, "runes-forecast");
  const lateTap = await page.evaluateHandle(() => new PointerEvent("click", { cancelable: true, detail: 1 }));
  await confirm(page);
  await page.getByLabel("Health 6 of 12").waitFor();
  // A busy phone may hand over a tap long after it was made, once the next turn shows.
  await settled(page);
  const isTaken = await lateTap.evaluate((event) => document.querySelector(".runes-confirm").dispatchEvent(event));
  expect(isTaken).toBe(false);
  expect(await arena.getAttribute("data-turn")).toBe("4");
});

test("a tap after the last call passes no turn, and a leaver keeps their moves in the replay", LONG, async () => {
  const [url] = platform.gatewayUrls;
  const [page, gus] = await Promise.all([open().then((each) => playAsGuest(each, "Fay")), newPlayer(url, "Gus")]);
  const fay = connect(url, await tokenOn(page));
  const settings = Settings.encode(Settings.create({ turnSeconds: 120 })).finish();
  const { roomId, code } = await fay.call(Lobby, "openRoom", { game: "runes", settings });
  await gus.client.call(Lobby, "joinRoom", { code });
  const { matchId } = await fay.call(Lobby, "startMatch", { roomId, force: true });
  const view = () => fay.call(Runes, "getMatch", { matchId }).catch(() => undefined);
  await expect.poll(view).toBeDefined();
  await page.clock.install();
  await visit(page, `/runes/match/${matchId}`);
  await gus.client.call(Runes, "choose", { matchId, turn: 1 });
  await page.locator(".runes-arrow:enabled").first().click();
  await inspect(page, "runes-step");

  // The page's clock alone runs to the last call, and stands still while the player's finger comes down.
  await page.clock.pauseAt((await view()).dueAtMs - 1000);
  await expect.poll(async () => (await view()).arena.turn).toBe(2);
  await untilTurn(page, 2);
  await page.clock.runFor(600);
  await button(page, "Sent in time").click({ force: true });
  await page.clock.resume();
  await button(page, "Pass").waitFor();
  expect((await view()).readySeats).toEqual([]);

  await gus.client.call(Lobby, "leaveRoom", { roomId });
  await expect.poll(async () => (await view()).readySeats).toEqual([1]);
  await button(page, "Match menu").click();
  await page.goBack();
  await page.locator("dialog").waitFor({ state: "detached" });
  await fay.call(Runes, "resign", { matchId, turn: 2 });
  await link(page, "Watch the replay").click();
  await button(page, "Next move").click();
  await sees(page, /Gus.? has chosen/);
  for (const _ of [1, 2, 3]) await button(page, "Next move").click();
  await sees(page, /Vega.? takes the seat of .?Gus/);
  await inspect(page, "runes-handover");
});
