import { inspect } from "@orrery/e2e/browser/helpers/inspect.ts";
import { balanceOn, button, link, playAsGuest, playerIdOn, sees, visit } from "@orrery/e2e/browser/helpers/player.ts";
import { comeToRest } from "@orrery/e2e/browser/helpers/screen-checks.ts";
import { setStage } from "@orrery/e2e/browser/helpers/stage.ts";
import { doubleTap } from "@orrery/e2e/browser/helpers/taps.ts";
import { DeductionServiceDefinition as Deduction } from "@orrery/protocol/deduction/v1/deduction";
import { Role } from "@orrery/protocol/deduction/v1/table";
import { PushServiceDefinition as Push } from "@orrery/protocol/identity/v1/push";
import type { Page } from "@orrery/testkit/browser";
import { startPushService } from "@orrery/testkit/push-service";
import { afterAll, expect, test } from "vitest";
import { answer, dismissNews, fromMenu, glanceAt, isInPlay, peekAtCard, pick, stepAfter } from "./lycantyr-moves.ts";
import { scriptedTable } from "./lycantyr-table.ts";

const pushService = await startPushService();
afterAll(() => pushService.stop());
const { platform, open } = await setStage({
  services: ["identity", "wallet", "lobby", "deduction"],
  replicas: { gateway: 2 },
  env: pushService.env,
});

/** Should every person die, the bots finish at their own pace. */
const BOTS_ALONE_MS = 240_000;

/** Six different roles, of which only the wolf kills: whoever gets which, one camp wins. No clock ever runs out. */
async function setTable(host: Page): Promise<void> {
  await button(host, "Change").click();
  const dialog = host.getByRole("dialog");
  while ((await dialog.locator("output").innerText()) !== "6") await button(dialog, "Fewer seats").click();
  await dialog.getByLabel("A day per step").check();
  await dialog.getByLabel("Standard").check();
  await sees(host, "drawn by lot");
  await inspect(host, "lycantyr-standard");
  await dialog.getByLabel("Our own").check();
  await sees(host, "This deck can be played.");
  await dialog.getByLabel("First game").check();
  await dialog.getByLabel("Our own").check();
  await button(dialog, "Remove: Werewolf").click();
  await sees(host, "Add at least one wolf.");
  await inspect(host, "lycantyr-deck");
  for (const role of ["Werewolf", "Priest", "Voodoo", "Investigator"]) await button(dialog, `Add: ${role}`).click();
  await sees(host, "Remove 3 cards");
  await button(dialog, "Remove: Villager").click({ clickCount: 3 });
  for (const deck of ["Standard", "Our own"]) await dialog.getByLabel(deck).check();
  await sees(host, "This deck can be played.");
  await button(dialog, "Save").click();
  await dialog.waitFor({ state: "detached" });
}

async function post(page: Page, tab: string, text: string): Promise<void> {
  await button(page, /^Chat/).click();
  await page.getByRole("radio", { name: tab }).check();
  await page.getByLabel("Write a message").fill(text);
  await page.keyboard.press("Enter");
  await sees(page, text);
}

/** Plays every step after this one. */
async function playToTheEnd(host: Page, players: Page[], last: number): Promise<void> {
  for (let step = await stepAfter(host, last); step < Infinity; step = await stepAfter(host, step, BOTS_ALONE_MS)) {
    const living: Page[] = [];
    for (const page of players) {
      await stepAfter(page, step - 1);
      if (await isInPlay(page)) living.push(page);
    }
    if (living.length === 0) continue;
    for (const page of players) await dismissNews(page);
    // The host cuts a debate short. One player stays unready, or the step might close by itself first.
    const isDebate = (await host.locator(".lyc-bar h2").innerText()).startsWith("Lynch");
    for (const page of living) await (isDebate && page === living[0] ? pick(page) : answer(page));
    if (isDebate) {
      await fromMenu(host, "Close this step");
      await button(host.getByRole("dialog", { name: "Close this step" }), "Close this step").click();
    }
  }
}

test("friends and bots play to a victory through a reload and a crash", { timeout: 900_000 }, async () => {
  // Three friends on two gateways fill a room with bots.
  const ada = await playAsGuest(await open({ path: "/deduction" }), "Ada");
  await button(ada, /^Play with friends/).click();
  await setTable(ada);
  const path = new URL(ada.url()).pathname;
  const ben = await playAsGuest(await open({ path, gateway: 1, onHomeNetwork: true }), "Ben");
  const chloe = await playAsGuest(await open({ path, gateway: 1, kind: "desktop", locale: "fr-FR" }), "Chloé");
  const players = [ada, ben, chloe];
  await button(ben, "I’m ready").click();
  await chloe.locator(".room-actions .button-primary").click();
  // The last friend's readiness makes Ada's screen hold taps, which would swallow one that had just begun.
  await ada.locator(".seat-ready").nth(1).waitFor();
  await button(ada, "Add 3 bots").click();
  await button(ada, "Start the match").click();

  // Each learns the game and their card, and a visitor puts the table screen up.
  const roles: string[] = [];
  for (const page of players) roles.push(await peekAtCard(page));
  await inspect(ada, "lycantyr-welcome");
  for (const page of players) await dismissNews(page);
  const table = await playAsGuest(await open({ path, kind: "desktop" }), "Television");
  await link(table, "Use this as the table screen").click();
  await sees(table, "Night falls.");

  // Two phones with different roles look alike at night.
  expect(roles[0]).not.toBe(roles[1]);
  expect(await glanceAt(ada)).toEqual(await glanceAt(ben));
  await inspect(ada, "lycantyr-night");
  await inspect(chloe, "lycantyr-night");

  // The service is killed in the night and Ben reloads. He loses neither his card, his choice nor his note.
  await post(ben, "Tavern", "Who is awake?");
  await ben.getByRole("radio", { name: "Private" }).check();
  await ben.getByRole("combobox", { name: "Private" }).selectOption("notes");
  await post(ben, "Private", "Ada looks nervous");
  await button(ben, "Village").click();
  await answer(ben);
  await sees(ben, "Your choice is made");
  const choice = await ben.locator(".lyc-prompt option:checked").innerText();
  expect(choice).toContain("→");
  await platform.kill("deduction");
  await Promise.all([ben.reload(), platform.ready()]);
  await sees(ben, "Your choice is made");
  await expect.poll(() => ben.locator(".lyc-prompt option:checked").innerText()).toBe(choice);
  await button(ben, "My card").click();
  expect(await peekAtCard(ben)).toBe(roles[1]);
  await button(ben, "Close").click();
  await button(ben, /^Chat/).click();
  await ben.getByRole("radio", { name: "Private" }).check();
  await ben.getByRole("combobox", { name: "Private" }).selectOption("notes");
  await sees(ben, "Ada looks nervous");
  await chloe.getByRole("radio", { name: "Taverne" }).check();
  await sees(chloe, "Who is awake?");

  // The host pauses and resumes, and the night runs its course.
  await fromMenu(ada, "Pause");
  await sees(chloe, "La partie est en pause");
  await fromMenu(ada, "Resume");
  for (const page of [ada, chloe]) {
    await page.locator(".lyc-prompt-controls").waitFor();
    await answer(page);
  }

  // With no witch in the deck, dawn comes at once. It is told on every screen, with the one card that the night made public.
  await Promise.all([sees(ada, "Dawn of day 1"), sees(chloe, "Aube du jour 1"), sees(table, "Dawn breaks without")]);
  expect(await table.locator(".lyc-seat .lyc-medal").count()).toBe(1);
  await inspect(ada, "lycantyr-dawn");
  await inspect(table, "lycantyr-table");

  await playToTheEnd(ada, players, 1);

  // Everyone sees the same victory and every card, and only the winners are paid.
  const victory = await ada.locator(".lyc-victory h2").innerText();
  expect(victory).toMatch(/^The (Village wins|Wolves win)$/);
  await Promise.all([sees(ben, victory), sees(table, victory), sees(chloe, /l’emporte/)]);
  expect(await ada.locator(".lyc-role").count()).toBe(6);
  await sees(ada, "The pack goes for");
  for (const [seat, page] of players.entries()) {
    const hasWon = /^(Werewolf|Loup-garou)$/.test(roles[seat]) === (victory === "The Wolves win");
    await sees(page, hasWon ? /You win!|Vous gagnez/ : /Your camp lost|Votre camp a perdu/);
    // A first win also pays an achievement.
    await expect.poll(async () => Math.min(await balanceOn(page), 150)).toBe(hasWon ? 150 : 0);
  }
  await inspect(ada, "lycantyr-end");
  await inspect(chloe, "lycantyr-end");

  // The next match takes along whoever is still reading about the last, and the table screen.
  for (const page of [ben, ada]) await page.locator(".lyc-victory .button-primary:not([aria-busy=true])").click();
  await button(ben, "Not ready after all").waitFor();
  await button(ada, "Start anyway").click();
  await Promise.all([sees(chloe, "Bienvenue à Lycantyr"), sees(table, "Night falls.")]);

  await visit(ada, "/rules/deduction");
  await link(ada, "CC BY 3.0").waitFor();
  await inspect(ada, "lycantyr-rules");
});

test("a double tap answers one question, Back closes one thing, and each move keeps its author", {
  timeout: 240_000,
}, async () => {
  const { code, matchId, host, wolf, witch, villagers, act, read, viewOf, choose } = await scriptedTable(platform);
  const [victim, leaver, ...stayers] = villagers;
  const wanda = await playAsGuest(await open({ path: `/room/${code}` }), "Wanda");
  await sees(wanda, "You are watching");
  await act(host, "reissueSeat", { matchId, seat: witch.seat, toPlayerId: await playerIdOn(wanda) });
  await wanda.getByRole("dialog").getByText("What these roles can do").waitFor();
  await inspect(wanda, "lycantyr-roles-in-play");
  await button(wanda, "Enter the village").click();

  await button(wanda, "Journal").click();
  await wanda.goBack();
  await sees(wanda, "Whom do you poison?");

  // Everyone else is ready, so the first tap brings the next question under her finger.
  await choose([wolf], "POWER_ATTACK", victim);
  await choose([leaver], "POWER_SUSPECT", wolf);
  await choose([victim, ...stayers]);
  await doubleTap(button(wanda, "Pass"));
  await sees(wanda, "Whom do you save?");
  await inspect(wanda, "lycantyr-heal");
  await doubleTap(button(wanda, "Pass"));
  await sees(wanda, "Your choice is made");
  await choose([wolf, ...villagers]);
  await sees(wanda, "Dawn of day 1");
  await dismissNews(wanda);

  // The host removes the dead, and a living player leaves.
  await act(host, "removeMember", { playerId: victim.playerId });
  await act(leaver, "leaveRoom");
  await expect.poll(async () => (await read()).match.seats.filter(({ bot }) => bot)).toHaveLength(2);
  expect([(await read()).problem, (await viewOf(victim)).me]).toEqual([undefined, undefined]);

  // Whomever the bot backs, nobody has a majority, and the second round keeps the count beside its question.
  for (const one of [wolf, ...stayers]) await choose([one], "POWER_ELECT", one);
  await button(wanda, "Abstain").click();
  await wanda.locator(".lyc-prompt", { hasText: /Last count: .+\s[12] · .+\s1/ }).waitFor();
  await inspect(wanda, "lycantyr-runoff");
  await choose([wolf, ...stayers], "POWER_ELECT", stayers[0]);
  await button(wanda, "Abstain").click();
  await sees(wanda, "Who should be lynched?");
  await choose(stayers, "POWER_LYNCH", wolf);
  await choose([wolf]);

  // She questions the bot, whose answer comes to the village, and claims a role that her seat then shows.
  await button(wanda, /^(Speak|Answer)$/).click();
  await button(wanda, /^Whom do you suspect/).click();
  await button(wanda.getByRole("dialog"), new RegExp(leaver.name)).click();
  await inspect(wanda, "lycantyr-phrase");
  await button(wanda, "Say it").click();
  await wanda.locator(".lyc-speech", { hasText: "I have nothing on anyone yet." }).waitFor();
  await button(wanda, /^(Speak|Answer)$/).click();
  await button(wanda, /^My role is/).click();
  for (const name of ["Witch", "Say it"]) await button(wanda.getByRole("dialog"), name).click();
  await wanda.locator(".lyc-seat", { hasText: "Witch?" }).waitFor();
  await button(wanda, "Journal").click();
  await wanda.getByLabel("Who said what").selectOption(String(witch.seat));
  await expect
    .poll(() => wanda.locator(".lyc-testimony > p").allInnerTexts())
    .toEqual([expect.stringContaining("Whom do you suspect"), "Day 1 · My role is Witch."]);
  await inspect(wanda, "lycantyr-testimony");
  await button(wanda, "Village").click();
  await wanda.locator(".lyc-seat", { hasText: wolf.name }).click();
  await button(wanda, "Confirm").click();

  await wanda.locator(".lyc-curtain", { hasText: "The village condemns" }).getByRole("button").click();
  await sees(wanda, "The Village wins");
  const unpaid = wanda.locator(".lyc-role", { hasText: "A bot earns no coins" });
  await expect.poll(() => unpaid.allInnerTexts()).toEqual([expect.stringMatching(`^.${leaver.name}.’s bot`)]);
  await unpaid.scrollIntoViewIfNeeded();
  await inspect(wanda, "lycantyr-unpaid");
  await sees(wanda, new RegExp(`^.${leaver.name}. · Suspect`));

  await link(wanda, "Watch the replay").click();
  const scrubber = wanda.getByRole("slider");
  const captions: string[] = [];
  for (let move = 1; move <= Number(await scrubber.getAttribute("max")); move++) {
    await scrubber.fill(String(move));
    await wanda.locator(`[data-move="${move}"]`).waitFor();
    await expect.poll(() => wanda.locator(".replay-caption").innerText()).not.toContain("…");
    captions.push(await wanda.locator(".replay-caption").innerText());
    if (/’s bot.*· Vote to lynch/.test(captions.at(-1))) await inspect(wanda, "lycantyr-replay-bot");
  }
  expect(captions).toContainEqual(expect.stringMatching(`^.${leaver.name}. · Suspect`));
  expect(captions).toContainEqual(expect.stringMatching(`${leaver.name}.’s bot · Vote to lynch`));
});

/** Shows the match on one phone as each player in turn. */
async function sitAs(page: Page, { token }, matchId: string): Promise<void> {
  await page.evaluate((own) => localStorage.setItem("orrery.token", JSON.stringify(own)), token);
  await page.goto(`${platform.gatewayUrls[0]}/deduction/match/${matchId}`);
  await button(page, "Enter the village").dispatchEvent("click");
}

test("by day 24 roles have one screen with every seat in view, and a convert cannot miss it", {
  timeout: 400_000,
}, async () => {
  const deck = Object.values(Role).filter((role) => !/UNSPECIFIED|MAIRE|CRIEUR/.test(role));
  const { matchId, cast, dealt, choose, viewOf } = await scriptedTable(platform, deck);
  const [leader, adept, convert, mayor, girl, watcher] = [
    "MENEUR",
    "OCCULTISTE",
    "VILLAGEOIS",
    "PRETRE",
    "PETITE_FILLE_VIL",
    "GUETTEUR",
  ].map((role) => dealt(Role[role])[0]);
  const allBut = (...some) => cast.filter((one) => !some.includes(one));
  await choose([leader], "POWER_GIVE_TOKENS", convert, mayor);
  await choose([adept], "POWER_GIVE_TOKENS", convert);
  await choose(allBut(leader, adept));
  await choose(cast);
  await choose([leader], "POWER_ELECT", mayor);
  await choose(allBut(leader));
  const hint = { power: "POWER_HINT_NAME", targets: [leader.seat], camp: "CAMP_SECT" };
  await girl.client.call(Deduction, "usePower", { matchId, step: (await viewOf(girl)).step.number, action: hint });

  const page = await open({ path: "/healthz", viewport: { width: 375, height: 553 } });
  const press = (name) => button(page, name).dispatchEvent("click");
  const looks = [];
  for (const player of [...allBut(watcher), watcher]) {
    await sitAs(page, player, matchId);
    await press(/Open my letter/);
    await button(page, "Same camp").waitFor();
    await page.evaluate(comeToRest);
    const letter = await glanceAt(page, "dialog, .lyc-letter, .lyc-oath");
    await press("Same camp");
    if (player === convert) {
      await page.keyboard.press("Escape");
      await Promise.all([sees(page, "Read it again"), sees(page, /CHANGED CAMP.*Sect/)]);
      await inspect(page, "lycantyr-letter");
      await press("New camp");
    }
    await page.locator("dialog").waitFor({ state: "detached" });
    // The names arrive apart from the match.
    await page
      .locator(".lyc-seat", { hasText: allBut(player)[0].name })
      .first()
      .waitFor({ state: "attached" });
    const words = await page
      .locator(".lyc-latest, .lyc-prompt-words, .lyc-prompt button, .lyc-prompt option:checked")
      .allInnerTexts();
    const locked = await glanceAt(page);
    await press("Secret");
    await page.locator(".lyc-prompt[data-discreet=true]").waitFor();
    looks.push({ letter, words, locked, unlocked: await glanceAt(page) });
    if (player === mayor) await sees(page, "A hint for the Mayor");
    if (player === girl) {
      // The server is not sent her ballot, yet it must outlast a reload like anyone's.
      await press("Secret");
      await page.locator(".lyc-prompt[data-discreet=true]").waitFor({ state: "detached" });
      await page.locator(".lyc-seat", { hasText: leader.name }).dispatchEvent("click");
      const picked = page.locator(".lyc-seat[aria-pressed=true]", { hasText: leader.name });
      await picked.waitFor();
      await page.reload();
      await picked.waitFor();
    }
  }
  for (const [at, look] of looks.entries()) expect(look, allBut(watcher)[at]?.card.role).toEqual(looks.at(-1));

  // The Watcher uses his power from behind the lock, and it is staged.
  await page.locator(".lyc-seat", { hasText: leader.name }).click();
  await button(page, "Confirm").click();
  await page.locator(".lyc-curtain", { hasText: "Sect Leader" }).getByRole("button").click();

  const portraits = await page.locator(".lyc-seat .lyc-portrait").evaluateAll((all) => all.map((one) => one.innerHTML));
  expect(new Set(portraits).size).toBe(24);
  for (const [width, height] of [
    [375, 553],
    [360, 740],
    [740, 360],
    [1280, 800],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => page.evaluate(seatsInReach)).toBe(24);
  }
  await inspect(page, "lycantyr-crowd");
});

/** Runs in the page: how many faces are whole on the screen, large enough to tell apart, and under nothing. */
function seatsInReach(): number {
  return [...document.querySelectorAll(".lyc-seat")].filter((seat) => {
    const { x, y, width, height, right, bottom } = seat.querySelector(".lyc-portrait").getBoundingClientRect();
    const isInView = x >= 0 && y >= 0 && right <= innerWidth && bottom <= innerHeight;
    return isInView && width >= 32 && seat.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  }).length;
}

/** A headless browser has neither a push service nor a tray of notifications, so the test stands in for both. */
async function phoneWithPush(player, { subscription: { endpoint, ...keys } }) {
  const page = await open({ path: "/healthz", serviceWorkers: "allow" });
  await page.context().addInitScript(
    (json) => {
      const held = { ...json, toJSON: () => json };
      Object.assign(PushManager.prototype, { getSubscription: async () => null, subscribe: async () => held });
      Object.defineProperty(Notification, "permission", { get: () => localStorage.permission ?? "default" });
      Notification.requestPermission = async () => (localStorage.permission = "granted");
      ServiceWorkerRegistration.prototype.getNotifications = async () =>
        localStorage.shown ? [{ tag: localStorage.shown, close: () => localStorage.removeItem("shown") }] : [];
    },
    { endpoint, keys },
  );
  await page.evaluate((token) => localStorage.setItem("orrery.token", JSON.stringify(token)), player.token);
  await page.goto(platform.gatewayUrls[0]);
  return page;
}

function standInForTray() {
  self.tray = new Set();
  registration.getNotifications = async () => [...tray];
  registration.showNotification = async (title, options) => {
    const shown = { title, ...options, close: () => tray.delete(shown) };
    tray.add(shown);
  };
}

test("a closed page is told of its turn once across a killed service, like everyone alive", async () => {
  const { wolf, witch, villagers, matchId, choose } = await scriptedTable(platform);
  const [reader, ...others] = [...villagers, wolf, witch];
  const [phone, ...devices] = [reader, ...others].map(() => pushService.newDevice());
  const page = await phoneWithPush(reader, phone);
  await sees(page, "Your turn");
  await button(page, "Notify me when it is my turn").waitFor();
  await inspect(page, "push-offer");
  await button(page, "Notify me when it is my turn").click();
  await sees(page, "Notifications are on");
  await visit(page, "/account");
  await page.getByRole("group", { name: "Notifications on this device" }).scrollIntoViewIfNeeded();
  await inspect(page, "push-choice");
  const context = page.context();
  const [worker] = context.serviceWorkers();
  const devTools = await context.newCDPSession(await context.newPage());
  const registered = new Promise((resolve) =>
    devTools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) => {
      const own = registrations.find(({ scopeURL }) => scopeURL.startsWith(platform.gatewayUrls[0]));
      if (own) resolve(own.registrationId);
    }),
  );
  await devTools.send("ServiceWorker.enable");
  const registrationId = await registered;
  await page.close();
  for (const [at, { client }] of others.entries()) await client.call(Push, "subscribe", devices[at].subscription);

  await choose([reader, ...others]);
  await platform.kill("identity");
  await platform.ready();
  const told = () => [phone, ...devices].map(({ pushes }) => pushes.map(({ message }) => message));
  await expect.poll(() => told().every((messages) => messages.length > 0)).toBe(true);
  const [[message]] = told();
  expect(told()).toEqual(Array(6).fill([message]));

  const origin = platform.gatewayUrls[0];
  const deliver = (data) =>
    devTools.send("ServiceWorker.deliverPushMessage", { origin, registrationId, data: JSON.stringify(data) });
  const shown = () =>
    worker.evaluate(() => [...tray].map(({ title, body, data, silent }) => [title, body, data, silent]));
  const address = `${origin}/deduction/match/${matchId}`;
  await worker.evaluate(standInForTray);
  await deliver(message);
  await expect.poll(shown).toEqual([["Lycantyr", "It is your turn.", address, null]]);
  await deliver({ ...message, isOver: true });
  await expect.poll(shown).toEqual([["Lycantyr", "This turn is over.", address, true]]);

  // Coming to the match withdraws it.
  const back = await context.newPage();
  await back.goto(`${origin}/healthz`);
  await back.evaluate((tag) => localStorage.setItem("shown", tag), message.tag);
  await back.goto(address);
  await expect.poll(() => back.evaluate(() => localStorage.getItem("shown"))).toBeNull();
  expect(told()).toEqual(Array(6).fill([message]));
});
