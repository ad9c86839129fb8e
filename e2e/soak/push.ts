import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { isRefusal } from "@orrery/protocol";
import { PushServiceDefinition as Push } from "@orrery/protocol/identity/v1/push";
import { FriendsServiceDefinition as Friends } from "@orrery/protocol/lobby/v1/friends";
import { LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";
import { type PushService, startPushService } from "@orrery/testkit/push-service";
import { type Activity, GAMES } from "../crowd/games.ts";
import { stopIfAborted } from "../crowd/sitting.ts";
import { isServed } from "./is-served.ts";

/** A fault can delay a push, or lose one, so a bot does not wait for ever. */
const LISTEN_MS = 8000;

let service: PushService;

/** The stage starts it, since the platform must be told of it. */
export async function startBotsPushService(): Promise<PushService> {
  service = await startPushService();
  return service;
}

async function listenFor(pushes, count: number): Promise<void> {
  for (const untilMs = Date.now() + LISTEN_MS; pushes.length < count && Date.now() < untilMs; await sleep(100))
    stopIfAborted();
}

/** A bot subscribes, and a friend invites it and then leaves. Nothing may reach it twice. */
export const push: Activity = {
  seats: 2,
  async play([ada, ben]) {
    if (!(await isServed(ben, Push, "getPushState")) || !(await isServed(ada, Friends, "getFriendCode"))) return;
    const { subscription, pushes } = service.newDevice();
    await ben.ask(Push, "subscribe", subscription);
    const code = await ada.ask(Friends, "getFriendCode");
    using registry = ada.follow(Lobby, "getGames");
    const isOurs = ({ game }) => game in GAMES;
    const { game } = (await registry.until(({ games }) => games.some(isOurs))).games.find(isOurs);
    await ben.once(Friends, "addFriend", code);
    await ada.once(Friends, "addFriend", { playerId: ben.playerId });
    const { roomId } = await ada.once(Lobby, "openRoom", { game });
    await ada.once(Friends, "inviteFriend", { playerId: ben.playerId, roomId }).catch((error) => {
      if (!isRefusal(error, "invited_too_often") && !ada.earlier("leaveRoom")) throw error;
    });
    await listenFor(pushes, 1);
    await ada.once(Lobby, "leaveRoom", { roomId });
    if (pushes.length > 0) await listenFor(pushes, 2);
    for (const blocked of [true, false])
      await ada.once(Friends, "setBlocked", { playerId: ben.playerId, blocked }, { blocked });
    const told = pushes.map(({ message }) => `${message.tag} ${message.isOver}`);
    assert.deepEqual(told, [...new Set(told)], "A push came twice");
  },
};
