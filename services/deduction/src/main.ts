import { Chat, chatMigration } from "@orrery/chat";
import { DeductionServiceDefinition } from "@orrery/protocol/deduction/v1/deduction";
import { TableSettings } from "@orrery/protocol/deduction/v1/table";
import { publicRoomEvents, roomEvents, serveRooms } from "@orrery/rooms";
import { type Call, RefusalError, runService } from "@orrery/runtime";
import {
  catalogue,
  channelsFor,
  checkTable,
  hasStarted,
  lycantyr,
  MATCH_EVENTS,
  MAX_SEATS,
  type Match,
  MIN_SEATS,
  publicView,
  viewFor,
} from "./rules/index.ts";
import type { HostOrder, Move } from "./rules/messages.ts";
import { loadPresets } from "./seeds/presets.ts";

const SEATS_AGAINST_BOTS = 8;

function started(match: Match): Match {
  if (!hasStarted(match)) throw new RefusalError("match_not_found", "There is no such match.");
  return match;
}

await runService({
  name: "deduction",
  events: { ...MATCH_EVENTS, ...roomEvents },
  publicEvents: ["RewardEarned", ...publicRoomEvents],
  migrations: { "0001-chat": chatMigration },
  async setUp(service) {
    const presets = loadPresets();
    const matches = service.streams({ kind: "match", rules: lycantyr, content: () => presets });
    const chat = new Chat(service, (matchId, playerId) =>
      matches.view(matchId, (match) => channelsFor(started(match), playerId)),
    );
    service.personalData.addStreams("matches", matches, {
      joinedBy: {
        MatchStarted: ({ seats }) => seats.flatMap(({ playerId, bot }) => (bot ? [] : [playerId])),
        SeatReissued: ({ playerId }) => [playerId],
      },
      export(match, playerId) {
        const { me, journal, account } = viewFor(match, playerId);
        return { me, journal, ending: account?.ending };
      },
    });
    const send = (call: Call<object>, matchId: string, command: Move | HostOrder): Promise<object> =>
      matches.execute(call, matchId, { ...command, playerId: call.playerId });

    await serveRooms(service, {
      game: "deduction",
      minSeats: MIN_SEATS,
      maxSeats: MAX_SEATS,
      seatsAgainstBots: SEATS_AGAINST_BOTS,
      allowsSpectators: true,
      settings: TableSettings,
      defaultSettings: { preset: "first-game" },
      start: (room, call) => matches.execute(call, room.matchId, { type: "StartMatch", ...room }),
      reissueSeat: ({ matchId, seat, to }, call) =>
        matches.execute(
          call,
          matchId,
          to.bot ? { type: "GiveSeatToBot", seat } : { type: "ReissueSeat", seat, toPlayerId: to.playerId },
        ),
      changeHost: ({ matchId, hostId }, call) =>
        matches.execute(call, matchId, { type: "HandOver", toPlayerId: hostId }),
    });

    service.serve(DeductionServiceDefinition, {
      getCatalogue: () => catalogue(presets),
      checkTable: ({ seats, settings }) => checkTable(presets, seats, settings),
      getMatch: ({ matchId, publicOnly }, { playerId }) =>
        matches.view(matchId, (match) => ({
          view: publicOnly ? publicView(started(match)) : viewFor(started(match), playerId),
        })),
      choose: ({ matchId, ...move }, call) => send(call, matchId, { type: "Choose", ...move }),
      usePower: ({ matchId, ...move }, call) => send(call, matchId, { type: "UsePower", ...move }),
      say: ({ matchId, ...move }, call) => send(call, matchId, { type: "Say", ...move }),
      pauseMatch: ({ matchId, step }, call) => send(call, matchId, { type: "PauseMatch", step }),
      resumeMatch: ({ matchId, step }, call) => send(call, matchId, { type: "ResumeMatch", step }),
      extendStep: ({ matchId, ...order }, call) => send(call, matchId, { type: "ExtendStep", ...order }),
      closeStep: ({ matchId, step }, call) => send(call, matchId, { type: "CloseStep", step }),
      getChat: ({ matchId }, { playerId }) => chat.view(matchId, playerId),
      getChatHistory: ({ matchId, cursor }, { playerId }) => chat.history(matchId, playerId, cursor),
      sendChat: ({ matchId, action }, call) => chat.send(call, matchId, action),
    });
  },
});
