import { type ReplayHandlers, Replays } from "@orrery/match";
import { ReplayFrame } from "@orrery/protocol/deduction/v1/deduction";
import type { Service } from "@orrery/runtime";
import { halfDay, seatAt } from "../rules/match.ts";
import { frameFrom, fullFrame } from "../rules/view/replay.ts";
import type { Matches } from "./matches.ts";

export function replayHandlers(service: Service, matches: Matches): ReplayHandlers {
  return new Replays(service, matches, {
    frame: ReplayFrame,
    isOver: ({ end }) => end !== undefined,
    seats: ({ seats }) => seats.map(({ playerId }) => playerId),
    seatView: (match, seat) => frameFrom(match, seatAt(match, seat)),
    spectatorView: (match) => frameFrom(match, undefined),
    fullView: fullFrame,
    // The last choices of a step close it, and would otherwise never be seen.
    beginsMove: ({ type }) => type === "StepClosed",
    chapter: ({ turn }) => halfDay(turn.step),
  }).handlers;
}
