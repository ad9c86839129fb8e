import { inspect } from "@orrery/e2e/browser/helpers/inspect.ts";
import { button, link, playAsGuest, sees, tokenOn } from "@orrery/e2e/browser/helpers/player.ts";
import { setStage } from "@orrery/e2e/browser/helpers/stage.ts";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";
import { Settings } from "@orrery/protocol/runes/v1/arena";
import { RunesServiceDefinition as Runes } from "@orrery/protocol/runes/v1/runes";
import { connect, newPlayer } from "@orrery/testkit/players";
import { expect, test } from "vitest";

const { platform, open } = await setStage({ services: ["identity", "wallet", "lobby", "runes"] });
const [url] = platform.gatewayUrls;
const UNHURRIED = Settings.encode(Settings.create({ turnSeconds: 120 })).finish();

async function openDuel(host) {
  await expect.poll(async () => (await host.call(Lobby, "getGames", {})).games).toHaveLength(1);
  return host.call(Lobby, "openRoom", { game: "runes", settings: UNHURRIED });
}

test("home follows a match to its end, and the profile then tells of it", async () => {
  const page = await playAsGuest(await open(), "Ada");
  expect(await page.getByText("Carry on").isVisible()).toBe(false);

  const [ada, rival] = [connect(url, await tokenOn(page)), await newPlayer(url, "Tycho")];
  const { roomId, code } = await openDuel(ada);
  await rival.client.call(Lobby, "joinRoom", { code });
  await rival.client.call(Lobby, "setReady", { roomId, ready: true });
  await link(page, `Runes Room ${code} · 2 players All ready`).waitFor();

  const { matchId } = await ada.call(Lobby, "startMatch", { roomId });
  expect(await link(page, "Runes Match under way Your turn").getAttribute("href")).toBe(`/runes/match/${matchId}`);
  await inspect(page, "home-resume");
  await ada.call(Runes, "choose", { matchId, turn: 1 });
  await link(page, "Runes Match under way").waitFor();

  await rival.client.call(Runes, "resign", { matchId, turn: 1 });
  await button(page, `Leave room ${code}`).click();
  await page.getByText(code).waitFor({ state: "detached" });

  await link(page, "Profile of Ada").click();
  await expect
    .poll(() => page.locator(".profile-played").allInnerTexts())
    .toEqual([expect.stringMatching(/Victory · Runes.*Tycho/s)]);
  expect(await link(page, /^Watch the replay: Runes/).getAttribute("href")).toBe(`/runes/replay/${matchId}`);
  await inspect(page, "profile-history");
  await link(page, "Achievements").click();
  await page.locator("[data-earned=true]", { hasText: "Last mage standing" }).waitFor();
  await page.locator("[data-earned=false]").first().waitFor();
  await inspect(page, "profile-achievements");

  await link(page, "Leaderboards").click();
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
