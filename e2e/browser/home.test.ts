import { BattleServiceDefinition as Battle } from "@orrery/protocol/battle/v1/battle";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";
import { Settings } from "@orrery/protocol/runes/v1/arena";
import { RunesServiceDefinition as Runes } from "@orrery/protocol/runes/v1/runes";
import { connect, newPlayer } from "@orrery/testkit/players";
import { expect, test } from "vitest";
import { inspect } from "./helpers/inspect.ts";
import { button, link, PASSWORD, playAsGuest, sees, tokenOn, visit } from "./helpers/player.ts";
import { setStage } from "./helpers/stage.ts";

// Lycantyr and Territory are left out, as on a server where they are not installed.
const { platform, open } = await setStage({ services: ["identity", "wallet", "lobby", "battle", "runes"] });
const [url] = platform.gatewayUrls;
const UNHURRIED = Settings.encode(Settings.create({ turnSeconds: 120 })).finish();

async function openDuel(host) {
  await expect.poll(async () => (await host.call(Lobby, "getGames", {})).games).toHaveLength(1);
  return host.call(Lobby, "openRoom", { game: "runes", settings: UNHURRIED });
}

test("home follows a run and a match to their end, and the profile then tells of both", async () => {
  const page = await playAsGuest(await open(), "Ada");
  await sees(page, "The same cards and foes for everyone.");
  expect(await page.getByText("Carry on").isVisible()).toBe(false);

  const [ada, rival] = [connect(url, await tokenOn(page)), await newPlayer(url, "Tycho")];
  await ada.call(Identity, "addPassword", { username: "ada", password: PASSWORD });
  const { roomId, code } = await openDuel(ada);
  await rival.client.call(Lobby, "joinRoom", { code });
  await rival.client.call(Lobby, "setReady", { roomId, ready: true });
  // A new socket knows of the password at once, so the try is ranked.
  await visit(page, "/");
  await link(page, "Begin").click();
  await button(page, "Play the daily run").click();
  await page.waitForURL(/battle\/run/);
  await visit(page, "/");
  await link(page, /Card Battle Daily run/).waitFor();
  await link(page, "Continue").waitFor();
  await link(page, `Runes Room ${code} · 2 players All ready`).waitFor();

  const { matchId } = await ada.call(Lobby, "startMatch", { roomId });
  expect(await link(page, "Runes Match under way Your turn").getAttribute("href")).toBe(`/runes/match/${matchId}`);
  await inspect(page, "home-resume");
  await ada.call(Runes, "choose", { matchId, turn: 1 });
  await link(page, "Runes Match under way").waitFor();

  await ada.call(Battle, "abandonRun", { runId: (await ada.call(Battle, "getHome", {})).activeRunId });
  await rival.client.call(Runes, "resign", { matchId, turn: 1 });
  await button(page, `Leave room ${code}`).click();
  await page.getByText(code).waitFor({ state: "detached" });

  await link(page, "Profile of Ada").click();
  await expect
    .poll(() => page.locator(".profile-played").allInnerTexts())
    .toEqual([expect.stringMatching(/Victory · Runes.*Tycho/s), expect.stringMatching(/Abandoned · Card Battle/)]);
  expect(await link(page, /^Watch the replay: Runes/).getAttribute("href")).toBe(`/runes/replay/${matchId}`);
  await sees(page, "No answer yet from: Territory.");
  await inspect(page, "profile-history");
  await link(page, "Achievements").click();
  await page.locator("[data-earned=true]", { hasText: "Last mage standing" }).waitFor();
  await page.locator("[data-earned=false]", { hasText: "Win with the wolves." }).waitFor();
  await inspect(page, "profile-achievements");

  await link(page, "Orrery home").click();
  await sees(page, "Rank 1 of 1");
  await link(page, "Leaderboard").click();
  await page.locator(".profile-place", { hasText: "Ada" }).waitFor();
  await inspect(page, "profile-leaderboards");
  await page.getByLabel("Game").selectOption("Runes");
  await sees(page, "Nobody is ranked yet.");
});

test("nothing sounds before a gesture or while muted, and the mute is kept on the account", async () => {
  const page = await playAsGuest(await open({ kind: "desktop" }), "Vera");
  const vera = connect(url, await tokenOn(page));
  const { roomId, code } = await openDuel(vera);
  await page.addInitScript(() => {
    window.notes = 0;
    OscillatorNode.prototype.start = () => window.notes++;
    OscillatorNode.prototype.stop = () => {};
  });
  await page.goto(`${url}/room/${code}`);
  await sees(page, code);
  const notes = () => page.evaluate("notes");
  const { client } = await newPlayer(url, "Kepler");
  async function comeAndGo() {
    await client.call(Lobby, "joinRoom", { code });
    await sees(page, "Kepler");
    await client.call(Lobby, "leaveRoom", { roomId });
    await page.getByText("Kepler").first().waitFor({ state: "detached" });
  }

  await comeAndGo();
  await button(page, "Turn the sound off").click();
  await comeAndGo();
  await expect.poll(async () => (await vera.call(Identity, "getProfile", {})).settings.sound).toBe("off");
  expect(await notes()).toBe(0);

  await button(page, "Turn the sound on").click();
  // The button's own two notes may be dropped while the output opens, so it takes more to prove the room's.
  await expect.poll(() => comeAndGo().then(notes)).toBeGreaterThan(2);
});
