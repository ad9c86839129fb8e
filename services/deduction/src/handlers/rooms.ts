import { serveRooms } from "@orrery/match";
import { TableSettings } from "@orrery/protocol/deduction/v1/table";
import type { Service } from "@orrery/runtime";
import { MAX_SEATS, MIN_SEATS } from "../rules/index.ts";
import { publicSettings } from "../rules/table/public-settings.ts";
import type { Matches } from "./matches.ts";

const SEATS_AGAINST_BOTS = 8;

export async function openRooms(service: Service, matches: Matches): Promise<void> {
  await serveRooms(service, {
    game: "deduction",
    minSeats: MIN_SEATS,
    maxSeats: MAX_SEATS,
    seatsAgainstBots: SEATS_AGAINST_BOTS,
    allowsSpectators: true,
    settings: TableSettings,
    defaultSettings: { preset: "first-game" },
    publicSettings,
    closesChat: true,
    start: (room, call) => matches.execute(call, room.matchId, { type: "StartMatch", ...room }),
    reissueSeat: ({ matchId, seat, to }, call) =>
      matches.execute(
        call,
        matchId,
        to.bot ? { type: "GiveSeatToBot", seat } : { type: "ReissueSeat", seat, toPlayerId: to.playerId },
      ),
    changeHost: ({ matchId, hostId }, call) => matches.execute(call, matchId, { type: "HandOver", toPlayerId: hostId }),
  });
}
