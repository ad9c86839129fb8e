import { publicUrlSetting, readSettings, wholeNumberSetting } from "@orrery/process";
import { FriendsServiceDefinition } from "@orrery/protocol/lobby/v1/friends";
import { LobbyServiceDefinition } from "@orrery/protocol/lobby/v1/lobby";
import { QueueServiceDefinition } from "@orrery/protocol/lobby/v1/queue";
import { RatingsServiceDefinition } from "@orrery/protocol/lobby/v1/ratings";
import { RecordsServiceDefinition } from "@orrery/protocol/lobby/v1/records";
import { GameRegistered } from "@orrery/protocol/platform/v1/rooms";
import { runService } from "@orrery/runtime";
import { CodeBook } from "./handlers/code-book.ts";
import { friendsHandlers } from "./handlers/friends.ts";
import { ALL_GAMES, lobbyHandlers } from "./handlers/lobby.ts";
import { addPersonalData } from "./handlers/personal-data.ts";
import { Presence } from "./handlers/presence.ts";
import { queueHandlers } from "./handlers/queue/queue.ts";
import { ratingsHandlers } from "./handlers/ratings.ts";
import { addReactions } from "./handlers/reactions.ts";
import { recordsHandlers } from "./handlers/records.ts";
import { Relations } from "./handlers/relations.ts";
import { RoomAccess } from "./handlers/room-access.ts";
import { roomChat } from "./handlers/room-chat.ts";
import { RoomCompany } from "./handlers/room-company.ts";
import { readSwitches } from "./handlers/switches.ts";
import { type Lobby, migrations } from "./handlers/tables.ts";
import { followTurns } from "./handlers/turns.ts";
import { directory } from "./projections/directory.ts";
import { results } from "./projections/results.ts";
import { catalogue } from "./rules/catalogue.ts";
import { codeEvents } from "./rules/codes.ts";
import { roomEvents } from "./rules/messages.ts";
import { relationEvents } from "./rules/relation.ts";
import { roomRules } from "./rules/room.ts";

await runService({
  name: "lobby",
  events: { ...roomEvents, ...codeEvents, ...relationEvents, GameRegistered },
  publicEvents: [
    "RoomSettingsChosen",
    "RoomStarted",
    "RoomStartOverdue",
    "RoomSeatReissued",
    "RoomHostChanged",
    "MatchFound",
    "RelationChanged",
    "InvitationSent",
    "InvitationEnded",
  ],
  migrations,
  setUp(service: Lobby) {
    const settings = readSettings({
      ORRERY_PUBLIC_URL: publicUrlSetting.optional(),
      ORRERY_ROOM_CODE_LENGTH: wholeNumberSetting(1, 12).default(5),
      ORRERY_ROOM_IDLE_SECONDS: wholeNumberSetting(10, 7 * 24 * 3600).default(3600),
    });
    const publicUrl = settings.ORRERY_PUBLIC_URL ?? "";
    const switches = readSwitches();
    const relations = new Relations(service, switches);
    const played = service.project(results);
    const games = service.streams({ kind: "catalogue", rules: catalogue });
    const rooms = service.streams({ kind: "room", rules: roomRules });
    const presence = new Presence(service, rooms);
    const openRooms = service.project(directory);
    const chat = roomChat(service, rooms);
    const company = new RoomCompany(service, switches, relations, openRooms);
    const access = new RoomAccess({
      service,
      rooms,
      presence,
      company,
      codes: new CodeBook(service, rooms, settings.ORRERY_ROOM_CODE_LENGTH),
      directory: openRooms,
      idleMs: settings.ORRERY_ROOM_IDLE_SECONDS * 1000,
      games: () => games.read(ALL_GAMES),
    });
    addPersonalData(service, rooms);
    followTurns(service);
    addReactions({ service, games, rooms, access, chat, directory: openRooms });
    service.serve(LobbyServiceDefinition, lobbyHandlers({ chat, games, rooms, access, presence, company, publicUrl }));
    service.serve(RecordsServiceDefinition, recordsHandlers(service, played));
    service.serve(RatingsServiceDefinition, ratingsHandlers({ service, relations, access, results: played }));
    service.serve(
      QueueServiceDefinition,
      queueHandlers({ service, switches, relations, rooms, access, results: played, publicUrl }),
    );
    service.serve(
      FriendsServiceDefinition,
      friendsHandlers({ service, switches, relations, rooms, directory: openRooms, results: played, publicUrl }),
    );
  },
});
