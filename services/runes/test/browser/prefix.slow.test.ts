import { inspect } from "@orrery/e2e/browser/helpers/inspect.ts";
import { button, link, playAsGuest, sees } from "@orrery/e2e/browser/helpers/player.ts";
import { startProxy } from "@orrery/e2e/browser/helpers/proxy.ts";
import { setStage } from "@orrery/e2e/browser/helpers/stage.ts";
import { Lobby, untilRegistered } from "@orrery/e2e/lobby/party.ts";
import { RunesServiceDefinition as Runes } from "@orrery/protocol/runes/v1/runes";
import { newPlayer } from "@orrery/testkit/players";
import { afterEach, expect, test } from "vitest";

const proxy = await startProxy("/club/games");
const HOME = `${proxy.origin}/club/games/`;
const { platform, open } = await setStage({
  services: ["identity", "wallet", "lobby", "runes"],
  env: { ORRERY_PUBLIC_URL: HOME },
});
[proxy.gateway] = platform.gatewayUrls;
await untilRegistered(platform);

afterEach(() => expect(proxy.strays).toEqual([]));

test.for([false, true])(
  "screens, links and invitations stay under the prefix (the proxy strips it: %s)",
  async (strips) => {
    proxy.stripsPrefix = strips;
    const host = await playAsGuest(await open({ path: HOME }), "Ada");
    await inspect(host, "prefix-home");
    const links = await host.locator("a").evaluateAll((all) => all.map(({ href }) => href));
    expect(links).toContain(`${HOME}shop`);
    expect(links.filter((href) => !href.startsWith(HOME))).toEqual([]);

    await host.locator(`a[href='${HOME}runes']`).first().click();
    await button(host, /^Play with friends/).click();
    const invitation = await host.locator(".invitation-link").innerText();
    expect(invitation).toBe(`${HOME}room/${await host.locator(".invitation-code").innerText()}`);
    expect(host.url()).toBe(invitation);
    await playAsGuest(await open({ path: invitation }), "Bob");
    await host.reload();
    await sees(host, "Bob");
    await host.goBack();
    await host.waitForURL(`${HOME}runes`);

    await host.goto(`${HOME}account`);
    const download = host.waitForEvent("download");
    await button(host, /Download/).click();
    expect(await (await download).failure()).toBeNull();
    expect(await (await fetch(`${HOME}tiles.json`)).json()).toHaveProperty("url");
  },
);

test("a replay's link opens for a visitor", async () => {
  const { client } = await newPlayer(HOME);
  const { roomId } = await client.call(Lobby, "openRoom", { game: "runes", againstBots: true });
  const room = async () => (await client.call(Lobby, "getRoom", { roomId })).room;
  await expect.poll(async () => (await room()).phase).toBe("PHASE_PLAYING");
  const { matchId } = (await room()).match;
  await client.call(Runes, "resign", { matchId, turn: 1 });
  await expect.poll(async () => (await room()).lastMatchId).toBe(matchId);
  const { page } = await client.call(Runes, "getReplay", { id: matchId });

  const address = `${HOME}runes/replay/${encodeURIComponent(page.shareId)}`;
  const visitor = await open({ path: address });
  await button(visitor, "Next move").click();
  await visitor.waitForURL(`${address}?move=1`);
  await button(visitor, /^Share/).click();
  expect(await visitor.locator(".invitation-link").innerText()).toBe(`${address}?move=1`);
});

test("the app installs for the prefix alone, and opens a screen offline", async () => {
  const page = await playAsGuest(await open({ path: `${HOME}wallet/earnings`, serviceWorkers: "allow" }), "Ada");
  const found = await page.evaluate(async () => {
    const { href } = document.querySelector("link[rel=manifest]");
    const manifest = await (await fetch(href)).json();
    const [start, scope, icon] = [manifest.start_url, manifest.scope, manifest.icons[0].src].map(
      (at) => new URL(at, href).href,
    );
    return { start, scope, hasIcon: (await fetch(icon)).ok, worker: (await navigator.serviceWorker.ready).scope };
  });
  expect(found).toEqual({ start: HOME, scope: HOME, hasIcon: true, worker: HOME });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);
  await page.goto(`${HOME}profile/achievements`);
  await link(page, /Ada/).first().waitFor();
});

test("a player from when it was at the root is found, and what changes afterwards leaves the root's keys alone", async () => {
  const { token } = await newPlayer(HOME, "Early bird");
  const page = await open({ path: `${proxy.origin}/` });
  await page.evaluate((token) => localStorage.setItem("orrery.token", JSON.stringify(token)), token);
  await page.goto(HOME);
  await link(page, /Early bird/)
    .first()
    .waitFor();
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => !key.startsWith("orrery@/club/games/."))).toEqual(["orrery.token"]);
});

test("the session's cookie stays under the prefix, and restores a guest there", async () => {
  const page = await playAsGuest(await open({ path: HOME }), "Halley");
  await expect.poll(() => page.context().cookies()).toMatchObject([{ path: "/club/games/api/session" }]);
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await link(page, "Profile of Halley").waitFor();
});

test("an address without the prefix, straight at a gateway, leads to the same screen", async () => {
  const page = await playAsGuest(await open({ path: "/shop?from=bookmark" }), "Ada");
  expect(page.url()).toBe(`${proxy.gateway}/club/games/shop?from=bookmark`);
  await page.locator(`a[aria-current=page][href$='/club/games/shop']`).waitFor();
});

test("the retiring worker removes the one whose place it takes", async () => {
  const page = await open({ path: HOME, serviceWorkers: "allow" });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  // A page of the site that registers nothing, as a front end's would not.
  await page.goto(`${proxy.origin}/`);
  await page.evaluate((home) => void navigator.serviceWorker.register(`${home}retire-sw.js`), HOME);
  await expect.poll(() => page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
});
