import { createOrrery } from "@orrery/sdk";
import { connect, newPlayer } from "@orrery/testkit/players";
import { expect, onTestFinished, test } from "vitest";
import { Lobby, line, TOY, Toy, toySettings, untilRegistered } from "../lobby/party.ts";
import { inspect } from "./helpers/inspect.ts";
import { button, link, playAsGuest, sees, tokenOn, visit } from "./helpers/player.ts";
import { scan } from "./helpers/scan.ts";
import { setStage } from "./helpers/stage.ts";

const PUBLIC_URL = "http://192.168.1.20:8080";
const { platform, open } = await setStage({
  services: ["identity", "wallet", "lobby"],
  extraServices: [TOY],
  env: { ORRERY_PUBLIC_URL: PUBLIC_URL },
});
await untilRegistered(platform);
const [url] = platform.gatewayUrls;

// French is the longer language, so it gets the smaller screen.
test("a host on a laptop and a friend on a phone gather, talk, play, and move a seat", {
  timeout: 400_000,
}, async () => {
  const host = await playAsGuest(await open({ kind: "desktop", path: "/play/toy" }), "Sam");
  await host.locator(".play-menu").waitFor();
  await inspect(host, "play-menu");
  await button(host, /^Play with friends/).click();
  const code = await host.locator(".invitation-code").innerText();
  expect(await scan(host)).toBe(`${PUBLIC_URL}/room/${code}`);

  const friend = await open({ locale: "fr-FR", onHomeNetwork: true, path: `/room/${code.toLowerCase()}` });
  await playAsGuest(friend, "sam");
  await sees(host, "sam (2)");
  await button(friend, "Copier le lien").click();
  await sees(friend, /Le lien est (copié|sélectionné)/);
  const other = await newPlayer(url, "ليلى");
  const { roomId } = await other.client.call(Lobby, "joinRoom", { code });
  await other.client.call(Lobby, "sendChat", { roomId, action: line("room", "<img src=x> buy my coins") });
  await button(host, "Add a bot").click();
  await friend.getByLabel("Écrire un message").fill("On commence ?");
  await friend.keyboard.press("Enter");
  await sees(host, "On commence ?");
  await sees(host, "<img src=x> buy my coins");
  await inspect(friend, "room-chat");
  await button(friend, "Je suis prêt").click();
  await host.locator(".seat-ready").waitFor();
  await inspect(host, "room");
  await friend.reload();
  await friend.locator(".seat-ready").waitFor();
  await inspect(friend, "room");

  await button(host, /^Options for the message from ليلى/).click();
  await button(host, "Mute").click();
  await sees(host, "Muted message");
  await button(host, "Manage ليلى").click();
  await button(host, "Remove").click();
  await sees(host, "Let back in");
  await button(host, "Change").click();
  await host.getByRole("radio", { name: "Open to all" }).check();
  await button(host, "Fewer seats").click();
  await inspect(host, "room-settings");
  await button(host, "Save").click();
  await sees(friend, "Jusqu’à 7 joueurs");

  const asHost = connect(url, await tokenOn(host));
  await asHost.call(Lobby, "configureRoom", { roomId, settings: toySettings({ refuses: true }) });
  await button(host, "Start the match").click();
  await sees(host, "The match could not start. It is raining on the table.");
  await asHost.call(Lobby, "configureRoom", { roomId, settings: toySettings({}) });
  await button(host, "Start the match").click();
  await sees(friend, "Une partie est en cours.");

  const spare = await playAsGuest(await open(), "Sam’s tablet");
  await spare.getByLabel("Have a room code?").fill("BBB");
  await spare.keyboard.press("Enter");
  await sees(spare, "No open room has this code.");
  await inspect(spare, "home-code");
  await spare.getByLabel("Have a room code?").fill(code);
  await spare.keyboard.press("Enter");
  await button(host, "Move a seat").click();
  await button(host, "Move the seat of sam (2)").click();
  await button(host, "Give the seat").waitFor();
  await inspect(host, "room-reissue");
  await button(host, "Give the seat").click();
  await sees(friend, "Vous n’avez plus de place dans ce salon.");

  const { matchId } = (await asHost.call(Lobby, "getRoom", { roomId })).room.match;
  await connect(url, await tokenOn(spare)).call(Toy, "win", { matchId });
  await sees(spare, "1 win");
  await sees(spare, "Not ranked: it began with a bot");
  await button(host, "Close").waitFor({ state: "detached" });
  await button(host, "Leave the room").click();
  await button(spare, "Start the match").waitFor();
  await inspect(spare, "room-host");
  await friend.goto(new URL("/profile", friend.url()).href);
  await sees(friend, "Non classée : elle a commencé avec un robot");
  await friend.goto(new URL("/play/toy", friend.url()).href);
  await sees(friend, code);
  await inspect(friend, "play-menu");
});

test("two players become friends by a link, meet by an invitation, keep score, and one blocks the other", {
  timeout: 400_000,
}, async () => {
  const ada = await playAsGuest(await open({ path: "/friends" }), "Ada");
  await sees(ada, "No friends yet.");
  const address = new URL(await scan(ada));
  await inspect(ada, "friends-none");
  const ben = await playAsGuest(await open({ locale: "fr-FR", path: address.pathname }), "Benjamin de la Tour");
  await sees(ben, "Ada");
  await inspect(ben, "friend-link");
  await button(ben, "Ajouter en ami").click();
  await sees(ben, "Demande envoyée");

  const cy = createOrrery({ url });
  onTestFinished(cy.close);
  await cy.playAsGuest("Cy");
  await cy.friends.add({ code: address.pathname.split("/").at(-1) });
  await expect.poll(() => button(ada, "Accept").count()).toBe(2);
  await button(ada.getByRole("listitem").filter({ hasText: "Benjamin" }), "Accept").click();
  await button(ada, /Benjamin.*Online/).waitFor();
  await inspect(ada, "friends");
  await button(ada, "Accept").click();
  await cy.friends.until(({ friends }) => friends[0]?.displayName === "Ada" && friends[0].isOnline);

  await button(ada, /Benjamin/).click();
  await button(ada, "Toy").click();
  await sees(ben, "vous invite à Toy");
  await inspect(ben, "friend-invitation");
  await button(ada, "Invite Cy").waitFor();
  await inspect(ada, "room-friends");
  await button(ada, "Invite Cy").click();
  await cy.friends.decline((await cy.friends.until(({ invitations }) => invitations.length)).invitations[0]);
  await button(ben, "Rejoindre").click();
  await ben.getByLabel("Écrire un message").fill("Tu vas perdre");
  await ben.keyboard.press("Enter");
  await sees(ada, "Tu vas perdre");

  const asAda = connect(url, await tokenOn(ada));
  const [{ roomId, code }] = (await asAda.call(Lobby, "listRooms", {})).mine;
  const { matchId } = await asAda.call(Lobby, "startMatch", { roomId, force: true });
  await sees(ben, "Une partie est en cours.");
  await asAda.call(Toy, "win", { matchId });
  await sees(ada, "1 win");
  await link(ben, /accueil$/).click();
  await link(ben, /^Amis 1 en ligne/).click();
  await button(ben, /Ada.*0 gagnée · 1 perdue/).click();
  await inspect(ben, "friend-record");

  await button(ada, /^Options for the message from Benjamin/).click();
  await inspect(ada, "chat-line");
  await button(ada, "Block").click();
  await inspect(ada, "friend-block");
  await button(ada.getByRole("dialog", { name: /^Block Benjamin/ }), "Block").click();
  await sees(ada, "Nothing has been said yet.");
  await sees(ben, "Pas encore d’amis.");
  await visit(ada, "/friends");
  await button(ada, "Unblock").click();
  await button(ada.getByRole("region", { name: "Played with lately" }), "Add friend").waitFor();
  await visit(ada, `/room/${code}`);
  await sees(ada, "Tu vas perdre");
});
