import type { Chat } from "@orrery/chat";
import type { LobbyServiceDefinition } from "@orrery/protocol/lobby/v1/lobby";
import type { Call, Handlers, StreamsOf } from "@orrery/runtime";
import type { catalogue } from "../rules/catalogue.ts";
import type { PlayerCommand } from "../rules/messages.ts";
import { roomView } from "../rules/view.ts";
import { asMember } from "./members-only.ts";
import type { Presence } from "./presence.ts";
import type { RoomAccess } from "./room-access.ts";
import type { RoomCompany } from "./room-company.ts";
import type { Rooms } from "./tables.ts";

export const ALL_GAMES = "all";

export type Games = StreamsOf<typeof catalogue>;

interface Parts {
  readonly chat: Chat;
  readonly games: Games;
  readonly rooms: Rooms;
  readonly access: RoomAccess;
  readonly presence: Presence;
  readonly company: RoomCompany;
  readonly publicUrl: string;
}

export function lobbyHandlers({
  chat,
  games,
  rooms,
  access,
  presence,
  company,
  publicUrl,
}: Parts): Handlers<LobbyServiceDefinition> {
  const act = (call: Call<object>, roomId: string, command: PlayerCommand): Promise<object> =>
    rooms.execute(call, roomId, { ...command, playerId: call.playerId });

  return {
    getGames: () => games.view(ALL_GAMES, (all) => ({ games: [...all] })),
    listRooms: ({ game }, { playerId }) => access.list(game, playerId),
    openRoom: (request, call) => access.open(request, call),
    joinRoom: (request, call) => access.join(request, call),
    quickPlay: ({ game }, call) => access.quickPlay(game, call),
    leaveRoom: ({ roomId }, call) => access.leave(call, roomId, call.playerId),
    getRoom: ({ roomId }, { playerId }) =>
      rooms.view(roomId, (room) => ({ room: roomView(asMember(room, playerId), playerId, publicUrl) })),
    getPresence: ({ roomId }, { playerId }) => presence.view(roomId, playerId),
    setReady: ({ roomId, ready }, call) => act(call, roomId, { type: "SetReady", ready }),
    setSeated: ({ roomId, seated }, call) => act(call, roomId, { type: "SetSeated", seated }),
    configureRoom({ roomId, ...changes }, call) {
      company.checkMayBePublic(changes.isPublic);
      return act(call, roomId, { type: "Configure", ...changes });
    },
    addBots: ({ roomId, count }, call) => act(call, roomId, { type: "AddBots", count }),
    removeMember: ({ roomId, playerId }, call) =>
      act(call, roomId, { type: "Remove", targetId: playerId }).finally(() => {
        chat.refresh(roomId);
        presence.refresh(roomId);
      }),
    readmit: ({ roomId, playerId }, call) => act(call, roomId, { type: "Readmit", targetId: playerId }),
    handOver: ({ roomId, playerId }, call) => act(call, roomId, { type: "HandOver", targetId: playerId }),
    claimRoom: async ({ roomId }, call) =>
      act(call, roomId, { type: "Claim", attendance: await presence.attendance(await rooms.read(roomId)) }),
    async startMatch({ roomId, force }, call) {
      await access.checkMayStart(call.playerId);
      const matchId = call.newId();
      return rooms.execute(call, roomId, { type: "Start", playerId: call.playerId, matchId, force }, () => ({
        matchId,
      }));
    },
    reissueSeat: ({ roomId, ...seat }, call) => act(call, roomId, { type: "ReissueSeat", ...seat }),
    getChat: ({ roomId }, { playerId }) => chat.view(roomId, playerId),
    getChatHistory: ({ roomId, cursor }, { playerId }) => chat.history(roomId, playerId, cursor),
    sendChat: ({ roomId, action }, call) => chat.send(call, roomId, action),
  };
}
