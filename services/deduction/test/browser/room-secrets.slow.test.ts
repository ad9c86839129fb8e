import { inspect } from "@orrery/e2e/browser/helpers/inspect.ts";
import { button, link, playAsGuest, sees, tokenOn } from "@orrery/e2e/browser/helpers/player.ts";
import { setStage } from "@orrery/e2e/browser/helpers/stage.ts";
import { doubleTap } from "@orrery/e2e/browser/helpers/taps.ts";
import { Lobby, untilRegistered } from "@orrery/e2e/lobby/party.ts";
import { Role, TableSettings } from "@orrery/protocol/deduction/v1/table";
import { connect, newPlayer } from "@orrery/testkit/players";
import { expect, test } from "vitest";

const { platform, open } = await setStage({ services: ["identity", "wallet", "lobby", "deduction"] });
await untilRegistered(platform);
const [url] = platform.gatewayUrls;

test("a deck stays its builder's secret, the chat closes for the match, and a leaver's seat keeps its name", {
  timeout: 400_000,
}, async () => {
  const builder = await newPlayer(url, "Odile");
  const deck = [Role.CHASSEUR_LG, Role.SORCIERE_VIL, ...Array(4).fill(Role.VILLAGEOIS)];
  const settings = TableSettings.encode(TableSettings.create({ deck, timers: { nightActionsSeconds: 3600 } })).finish();
  const { roomId, code } = await builder.client.call(Lobby, "openRoom", { game: "deduction", settings });
  const readAsBuilder = async () => (await builder.client.call(Lobby, "getRoom", { roomId })).room;
  const phone = await playAsGuest(await open({ path: `/room/${code}` }), "Noor");
  await sees(phone, "Only whoever built this deck knows the camp of each role.");
  await doubleTap(button(phone, "I’m ready"));
  await button(phone, "Not ready after all").waitFor();
  expect((await readAsBuilder()).members[1].ready).toBe(true);

  await builder.client.call(Lobby, "handOver", { roomId, playerId: (await readAsBuilder()).members[1].playerId });
  await button(phone, "Change").click();
  await sees(phone, "An earlier host chose the game’s settings");
  await button(phone, "Fewer seats").click();
  await inspect(phone, "room-inherited-settings");
  await phone.goBack();
  await sees(phone, "Drop your changes?");
  await inspect(phone, "room-drop-changes");
  await phone.goBack();
  await button(phone, "Save").click();
  await expect.poll(readAsBuilder).toMatchObject({ seats: 23 });
  expect(TableSettings.decode((await readAsBuilder()).settings).deck).toEqual(deck);

  await doubleTap(button(phone, "Add 4 bots"));
  await expect.poll(async () => (await readAsBuilder()).members.filter(({ seated }) => seated)).toHaveLength(6);
  const field = phone.getByLabel("Write a message");
  await field.fill("x".repeat(301));
  await button(phone, "Send").click();
  await sees(phone, "300 characters at most");
  await expect.poll(() => field.inputValue()).toHaveLength(301);
  await field.fill("Good luck, everyo");
  await inspect(phone, "room-secret-deck");
  await phone.locator("a[href='/rules/deduction']").click();
  await field.waitFor({ state: "detached" });
  await phone.goBack();
  expect(await field.inputValue()).toBe("Good luck, everyo");
  await button(phone, "Start anyway").click();
  await phone.waitForURL(/deduction\/match/);
  await phone.goBack();
  await phone.getByText("This chat is closed until the match ends").scrollIntoViewIfNeeded();
  await inspect(phone, "room-chat-closed");

  await button(phone, "Manage Odile").click();
  await button(phone, "Remove").click();
  const asHost = connect(url, await tokenOn(phone));
  await expect
    .poll(() => asHost.call(Lobby, "getRoom", { roomId }))
    .toMatchObject({ room: { problem: undefined, match: { seats: [{ bot: true }, ...Array(5).fill({})] } } });
  await button(phone, "Move a seat").click();
  await button(phone, "Move the seat of Odile").click();
  await sees(phone, "Waiting for the other phone");
  await phone.goBack();
  await sees(phone, "Choose the seat to move.");
  await inspect(phone, "room-seat-names");
  await phone.goBack();
  await link(phone, "Go to the match").click();
  await sees(phone, "Odile");
});
