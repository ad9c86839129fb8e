import { inspect } from "@orrery/e2e/browser/helpers/inspect.ts";
import {
  button,
  link,
  PASSWORD,
  playAsGuest,
  playerIdOn,
  sees,
  tokenOn,
  visit,
} from "@orrery/e2e/browser/helpers/player.ts";
import { setStage } from "@orrery/e2e/browser/helpers/stage.ts";
import { query } from "@orrery/e2e/faults/table.ts";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";
import { Settings } from "@orrery/protocol/runes/v1/arena";
import { RunesServiceDefinition as Runes } from "@orrery/protocol/runes/v1/runes";
import { befriend, connect, newPlayer } from "@orrery/testkit/players";
import { expect, test } from "vitest";
import { SHORTEST_CONTEST_TURNS } from "../../src/rules/rewards.ts";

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

test("two friends queue into a rated match, whose ratings survive a rebuild", async () => {
  const [mira, leo] = await Promise.all(
    Object.entries({ Mira: "en-GB", Léo: "fr-FR" }).map(async ([name, locale], at) => {
      const page = await playAsGuest(await open({ locale }), name);
      const client = connect(url, await tokenOn(page));
      await client.call(Identity, "addPassword", { username: `friend${at}`, password: PASSWORD });
      return { page, client, playerId: await playerIdOn(page) };
    }),
  );
  await befriend(mira, leo);
  await Promise.all([mira, leo].map(({ page }) => visit(page, "/runes")));

  await button(mira.page, /^Queue with friends/).click();
  await mira.page.getByRole("checkbox", { name: "Léo" }).check();
  await inspect(mira.page, "queue-friends");
  await button(mira.page, "Queue with 1 friend").click();
  await sees(mira.page, "Not here yet");
  await inspect(mira.page, "queue-party");
  const invitation = button(leo.page.locator(".friend-banner"), "Rejoindre");
  await invitation.waitFor();
  await link(leo.page, "Rejoindre").scrollIntoViewIfNeeded();
  await inspect(leo.page, "queue-offer");
  await invitation.click();

  await Promise.all([mira, leo].map(({ page }) => page.waitForURL(/runes\/match/)));
  const matchId = mira.page.url().split("/").at(-1);
  expect(leo.page.url()).toContain(matchId);
  const turnNow = async () => (await leo.client.call(Runes, "getMatch", { matchId })).arena.turn;
  for (let turn = await turnNow(); turn <= SHORTEST_CONTEST_TURNS; turn = await turnNow()) {
    await Promise.allSettled([mira, leo].map(({ client }) => client.call(Runes, "choose", { matchId, turn })));
  }
  await leo.client.call(Runes, "resign", { matchId, turn: await turnNow() });
  await sees(mira.page, "Provisional rating 1579 (+79)");
  await sees(leo.page, "Cote provisoire 1421 (−79)");
  await inspect(leo.page, "queue-result");

  expect((await platform.orrery("rebuild", "lobby")).code).toBe(0);
  await visit(mira.page, "/profile/leaderboards?game=runes");
  await mira.page.getByText("Friends", { exact: true }).last().click();
  await expect
    .poll(() => mira.page.locator(".profile-place").allInnerTexts())
    .toEqual([expect.stringMatching(/Mira.*provisional.*1579\?/s), expect.stringMatching(/Léo.*1421\?/s)]);
  await inspect(mira.page, "ratings");

  await button(leo.page, "Trouver une autre partie").click();
  await sees(leo.page, "Pas encore là");
  await button(leo.page, "Arrêter la recherche").click();
  await button(leo.page, /^Partie rapide/).click();
  await sees(leo.page, "Recherche de joueurs…");
  await inspect(leo.page, "queue-waiting");
  await query(platform, "update lobby.tickets set since_ms = since_ms - 60000");
  await leo.page.reload();
  await sees(leo.page, /^1:\d\d$/);
  await inspect(leo.page, "queue-bots");
  await button(leo.page, "Jouer avec des robots").click();
  await leo.page.waitForURL(/runes\/match/);
});
