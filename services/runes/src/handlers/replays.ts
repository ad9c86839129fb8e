import { ReplayFrame } from "@orrery/protocol/runes/v1/runes";
import { type ReplayHandler, Replays } from "@orrery/replays";
import type { Service } from "@orrery/runtime";
import { fullFrame, seatFrame, seatsOf } from "../rules/match/replay.ts";
import type { Matches } from "./runes.ts";

export function replayHandler(service: Service, matches: Matches): ReplayHandler {
  return new Replays(service, matches, {
    frame: ReplayFrame,
    isOver: (match) => match?.ending !== undefined,
    seats: seatsOf,
    seatView: seatFrame,
    fullView: fullFrame,
    // The last choice of a turn resolves it, and would otherwise never be seen.
    beginsMove: ({ type }) => type === "TurnResolved",
    chapter: (match) => match?.table.reportNumber ?? 0,
  }).page;
}
