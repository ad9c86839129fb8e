import { ConsoleServiceDefinition as Console } from "@orrery/protocol/console/v1/console";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";
import { WalletServiceDefinition as Wallet } from "@orrery/protocol/wallet/v1/wallet";
import type { Recorder } from "../recorder.ts";
import { chatLine, until } from "./helpers.ts";

const ACCOUNT = { username: "ada", password: "correct horse" };

/** Identity, the wallet, the console and a waiting room. Ada becomes an operator. */
export async function* accounts(recorder: Recorder, cast) {
  const { ada, bo, cy } = cast;
  await ada.command(Identity, "addPassword", ACCOUNT);
  await recorder.orrery("grant", "ada", "operator");
  ada.client.setToken(recorder.recording.tokens.ada);
  const [banned, erased] = [await recorder.player("gus"), await recorder.player("hal")];
  await ada.command(Console, "setBan", { playerId: banned.playerId, banned: true, reason: "Spam" });
  await ada.ask(Console, "erasePlayer", { playerId: erased.playerId });

  const { items } = await bo.ask(Wallet, "getShop");
  const { itemId, price } = items.find(({ kind }) => kind === "avatar");
  const purchase = { service: Wallet, method: "buyItem", request: { itemId }, commandId: crypto.randomUUID() };
  await bo.ask(Wallet, "buyItem", { itemId }, purchase.commandId).catch(({ code }) => {
    bo.confirmed.push({ ...purchase, refusal: code });
  });
  await ada.command(Console, "correctBalance", { playerId: bo.playerId, coins: price + 7, reason: "A lost prize" });
  await bo.command(Wallet, "buyItem", { itemId });
  await until(bo, Identity, "getProfile", {}, ({ ownedAvatars }) => ownedAvatars.includes(itemId));
  await bo.command(Identity, "updateProfile", { displayName: "Bö 🦊", avatar: itemId, settings: { language: "fr" } });
  const seatsFive = ({ maxSeats }) => maxSeats >= 5;
  const { games } = await until(bo, Lobby, "getGames", {}, (seen) => seen.games.some(seatsFive));
  yield;

  const { roomId, code } = await bo.command(Lobby, "openRoom", { game: games.find(seatsFive).game });
  await cy.command(Lobby, "joinRoom", { code });
  await bo.command(Lobby, "addBots", { roomId, count: 2 });
  await cy.command(Lobby, "setReady", { roomId, ready: true });
  await bo.command(Lobby, "sendChat", { roomId, action: chatLine("room", "Who else is coming?") });
  const [{ lineId }] = (await cy.ask(Lobby, "getChat", { roomId })).chat.channels[0].latest.lines;
  await cy.command(Lobby, "sendChat", { roomId, action: { action: { $case: "report", value: { lineId } } } });
  yield;

  for (const bot of Object.values(cast)) {
    await recorder.read(bot, Identity, "getProfile");
    await recorder.read(bot, Wallet, "getBalance");
    await recorder.read(bot, Wallet, "listEntries");
    await recorder.read(bot, Lobby, "listRooms", {}, ["mine"]);
  }
  await recorder.read(ada, Identity, "listSessions");
  await recorder.read(ada, Identity, "getNames", { playerIds: [bo.playerId] });
  await recorder.read(ada, Identity, "getNames", { playerIds: [erased.playerId] });
  await recorder.read(bo, Wallet, "getEarnings", { days: 2 });
  await recorder.read(cy, Lobby, "getRoom", { roomId });
  await recorder.read(cy, Lobby, "getChat", { roomId });
  await recorder.read(ada, Console, "getPlayer", { playerId: banned.playerId });
  await recorder.read(ada, Console, "getLedger", { playerId: bo.playerId });
  await recorder.read(ada, Console, "listReports");
  await recorder.read(ada, Console, "listActions");
  yield;

  await recorder.command(ada, Identity, "signIn", ACCOUNT, ["playerId"]);
  await recorder.command(ada, Console, "correctBalance", { playerId: bo.playerId, coins: -7, reason: "Too much" });
  await recorder.command(ada, Lobby, "joinRoom", { code });
  await recorder.read(cy, Lobby, "getRoom", { roomId }, ["room.members"]);
}
