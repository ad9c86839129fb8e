import { serveRooms } from "@orrery/match";
import { Settings } from "@orrery/protocol/runes/v1/arena";
import type { Service } from "@orrery/runtime";
import { SEATS } from "../rules/settings.ts";
import type { Matches } from "./runes.ts";

export async function openRooms(service: Service, matches: Matches, contentHash: string): Promise<void> {
  await serveRooms(service, {
    game: "runes",
    minSeats: SEATS.min,
    maxSeats: SEATS.max,
    seatsAgainstBots: SEATS.min,
    settings: Settings,
    publicSettings: "all",
    start: (room, call) => matches.execute(call, room.matchId, { type: "StartMatch", contentHash, ...room }),
    reissueSeat: ({ matchId, seat, to }, call) => matches.execute(call, matchId, { type: "ReissueSeat", seat, to }),
  });
}
