import assert from "node:assert/strict";
import { isRefusal } from "@orrery/protocol";
import { FriendsServiceDefinition as Friends } from "@orrery/protocol/lobby/v1/friends";
import { LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";
import { InvitationEnded, InvitationSent, RelationChanged } from "@orrery/protocol/lobby/v1/relations";
import { type Activity, GAMES } from "../crowd/games.ts";
import { isServed } from "./is-served.ts";
import type { Traces } from "./traces.ts";

const became = (state: string, ...playerIds: string[]) => [`${playerIds.sort().join(":")} became ${state}`];

const traces: Traces = {
  expected: {
    "FriendsService.addFriend": (_, answer, player) =>
      became(answer.areFriends ? "friends" : "asked", player, answer.playerId),
    "FriendsService.setBlocked": ({ playerId, blocked }, _, player) =>
      became(blocked ? "blocked" : "apart", player, playerId),
    "FriendsService.inviteFriend": ({ roomId }) => [`invitation to ${roomId} started`],
  },
  found: {
    "lobby.relation": {
      RelationChanged(_, data) {
        const { playerIds, areFriends, askerIds, blockerIds } = RelationChanged.decode(data);
        const state = areFriends
          ? "friends"
          : blockerIds.length > 0
            ? "blocked"
            : askerIds.length > 0
              ? "asked"
              : "apart";
        return became(state, ...playerIds);
      },
      InvitationSent(_, data, roomIds) {
        const { invitationId, roomId } = InvitationSent.decode(data);
        roomIds[invitationId] = roomId;
        return [`invitation to ${roomId} started`];
      },
      InvitationEnded: (_, data, roomIds) => [
        `invitation to ${roomIds[InvitationEnded.decode(data).invitationId]} ended`,
      ],
    },
  },
};

/** Two bots become friends and meet by an invitation. Then one blocks the other, and must stop hearing them. */
export const friends: Activity & { traces: Traces } = {
  seats: 2,
  traces,
  async play([ada, ben], think) {
    if (!(await isServed(ada, Friends, "getFriendCode"))) return;
    const code = await ada.ask(Friends, "getFriendCode");
    using registry = ada.follow(Lobby, "getGames");
    const hasRoom = ({ game, maxSeats }) => game in GAMES && maxSeats >= 2;
    const { game } = (await registry.until(({ games }) => games.some(hasRoom))).games.find(hasRoom);
    await ben.once(Friends, "addFriend", code);
    assert.ok((await ada.once(Friends, "addFriend", { playerId: ben.playerId })).areFriends);
    const room = await ada.once(Lobby, "openRoom", { game });
    const { roomId } = room;
    const invited = await ada.once(Friends, "inviteFriend", { playerId: ben.playerId, roomId }).catch((error) => {
      // Their rounds come more often than a friend may be invited, or they resumed after Ben had come uninvited.
      if (!isRefusal(error, "invited_too_often") && !ben.earlier("joinRoom")) throw error;
    });
    if (invited && !ben.earlier("joinRoom")) {
      using circle = ben.follow(Friends, "getFriends");
      await circle.until(({ invitations }) => invitations[0]?.code === room.code);
    }
    await think();
    await ben.once(Lobby, "joinRoom", { code: room.code });
    const action = { action: { $case: "post", value: { channel: "room", text: "Hello" } } };
    await ben.once(Lobby, "sendChat", { roomId, action });

    for (const blocked of [true, false]) {
      await think();
      await ada.once(Friends, "setBlocked", { playerId: ben.playerId, blocked }, { blocked });
      if (ada.earlier("setBlocked", { blocked: false })) continue;
      using chat = ada.follow(Lobby, "getChat", { roomId });
      await chat.until((view) => view.chat.channels[0].latest.lines[0].text === (blocked ? "" : "Hello"));
    }
    for (const bot of [ben, ada]) await bot.once(Lobby, "leaveRoom", { roomId });
  },
};
