import { Chat } from "@orrery/chat";
import { readSettings, urlSetting, wholeNumberSetting } from "@orrery/process";
import { PlayerBanned, PlayerUnbanned } from "@orrery/protocol/identity/v1/events";
import { LobbyServiceDefinition } from "@orrery/protocol/lobby/v1/lobby";
import {
  GameRegistered,
  RoomMatchEnded,
  RoomMatchRefused,
  RoomMatchStarted,
  RoomSeatAnswered,
} from "@orrery/protocol/platform/v1/rooms";
import { type Call, runService } from "@orrery/runtime";
import { CodeBook } from "./handlers/code-book.ts";
import { Doorway } from "./handlers/doorway.ts";
import { asMember } from "./handlers/members-only.ts";
import { Presence } from "./handlers/presence.ts";
import { type Lobby, migrations } from "./handlers/tables.ts";
import { directory } from "./projections/directory.ts";
import { catalogue } from "./rules/catalogue.ts";
import { codeEvents } from "./rules/codes.ts";
import { type GameAnswer, type PlayerCommand, roomEvents } from "./rules/messages.ts";
import { roomRules } from "./rules/room.ts";
import { memberOf } from "./rules/state.ts";
import { roomView } from "./rules/view.ts";

const ALL_GAMES = "all";

await runService({
  name: "lobby",
  events: { ...roomEvents, ...codeEvents, GameRegistered },
  publicEvents: ["RoomStarted", "RoomSeatReissued", "RoomHostChanged"],
  migrations,
  setUp(service: Lobby) {
    const settings = readSettings({
      ORRERY_PUBLIC_URL: urlSetting("http", "https").optional(),
      ORRERY_ROOM_CODE_LENGTH: wholeNumberSetting(1, 12).default(5),
      ORRERY_ROOM_IDLE_SECONDS: wholeNumberSetting(10, 7 * 24 * 3600).default(3600),
    });
    const publicUrl = URL.parse(settings.ORRERY_PUBLIC_URL ?? "")?.origin ?? "";
    const games = service.streams({ kind: "catalogue", rules: catalogue });
    const rooms = service.streams({ kind: "room", rules: roomRules });
    const presence = new Presence(service, rooms);
    const doorway = new Doorway({
      service,
      rooms,
      presence,
      codes: new CodeBook(service, rooms, settings.ORRERY_ROOM_CODE_LENGTH),
      directory: service.project(directory),
      idleMs: settings.ORRERY_ROOM_IDLE_SECONDS * 1000,
      games: () => games.read(ALL_GAMES),
    });
    const chat = new Chat(service, (roomId, playerId) =>
      rooms.view(roomId, (room) => asMember(room, playerId)).map(() => [{ channel: "room", canPost: true }]),
    );
    service.personalData.addStreams("rooms", rooms, {
      joinedBy: { MemberJoined: ({ playerId, bot }) => (bot ? [] : [playerId]) },
      export: (room, playerId) => ({ game: room.game.game, isMember: memberOf(room, playerId) !== undefined }),
    });

    // A game can also start matches of its own, which belong to no room.
    const hear = async (call: Call, answer: GameAnswer): Promise<unknown> =>
      answer.roomId && rooms.execute(call, answer.roomId, { type: "Hear", answer });
    service.react(GameRegistered, (game, call) => games.execute(call, ALL_GAMES, game));
    service.react(RoomMatchStarted, (event, call) => hear(call, { ...event, type: "RoomMatchStarted" }));
    service.react(RoomMatchRefused, (event, call) => hear(call, { ...event, type: "RoomMatchRefused" }));
    service.react(RoomMatchEnded, (event, call) => hear(call, { ...event, type: "RoomMatchEnded" }));
    service.react(RoomSeatAnswered, (event, call) => hear(call, { ...event, type: "RoomSeatAnswered" }));
    service.react(PlayerBanned, ({ playerId }, call) => doorway.setBanned(call, playerId, true));
    service.react(PlayerUnbanned, ({ playerId }, call) => doorway.setBanned(call, playerId, false));

    const act = (call: Call<object>, roomId: string, command: PlayerCommand): Promise<object> =>
      rooms.execute(call, roomId, { ...command, playerId: call.playerId });

    service.serve(LobbyServiceDefinition, {
      getGames: () => games.view(ALL_GAMES, (all) => ({ games: [...all] })),
      listRooms: ({ game }, { playerId }) => doorway.list(game, playerId),
      openRoom: (request, call) => doorway.open(request, call),
      joinRoom: (request, call) => doorway.join(request, call),
      quickPlay: ({ game }, call) => doorway.quickPlay(game, call),
      leaveRoom: ({ roomId }, call) => doorway.leave(call, roomId, call.playerId),
      getRoom: ({ roomId }, { playerId }) =>
        rooms.view(roomId, (room) => ({ room: roomView(asMember(room, playerId), playerId, publicUrl) })),
      getPresence: ({ roomId }, { playerId }) => presence.view(roomId, playerId),
      setReady: ({ roomId, ready }, call) => act(call, roomId, { type: "SetReady", ready }),
      setSeated: ({ roomId, seated }, call) => act(call, roomId, { type: "SetSeated", seated }),
      configureRoom: ({ roomId, ...changes }, call) => act(call, roomId, { type: "Configure", ...changes }),
      addBots: ({ roomId, count }, call) => act(call, roomId, { type: "AddBots", count }),
      removeMember: ({ roomId, playerId }, call) => act(call, roomId, { type: "Remove", targetId: playerId }),
      readmit: ({ roomId, playerId }, call) => act(call, roomId, { type: "Readmit", targetId: playerId }),
      handOver: ({ roomId, playerId }, call) => act(call, roomId, { type: "HandOver", targetId: playerId }),
      claimRoom: async ({ roomId }, call) =>
        act(call, roomId, { type: "Claim", attendance: await presence.attendance(await rooms.read(roomId)) }),
      startMatch({ roomId, force }, call) {
        const matchId = call.newId();
        return rooms.execute(call, roomId, { type: "Start", playerId: call.playerId, matchId, force }, () => ({
          matchId,
        }));
      },
      reissueSeat: ({ roomId, ...seat }, call) => act(call, roomId, { type: "ReissueSeat", ...seat }),
      getChat: ({ roomId }, { playerId }) => chat.view(roomId, playerId),
      getChatHistory: ({ roomId, cursor }, { playerId }) => chat.history(roomId, playerId, cursor),
      sendChat: ({ roomId, action }, call) => chat.send(call, roomId, action),
    });
  },
});
