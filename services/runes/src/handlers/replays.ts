import { type ReplayHandlers, Replays } from "@orrery/match";
import { ReplayFrame } from "@orrery/protocol/runes/v1/runes";
import type { Service } from "@orrery/runtime";
import { replayed } from "../rules/match/replay.ts";
import type { Matches } from "./runes.ts";

export function replayHandlers(service: Service, matches: Matches): ReplayHandlers {
  return new Replays(service, matches, { frame: ReplayFrame, ...replayed }).handlers;
}
