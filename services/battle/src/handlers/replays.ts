import { type ReplayHandlers, Replays } from "@orrery/match";
import { ReplayFrame } from "@orrery/protocol/battle/v1/battle";
import type { Service } from "@orrery/runtime";
import { isStillPlayed, openDailies } from "../projections/open-dailies.ts";
import type { Library } from "./library.ts";
import type { Runs } from "./runs.ts";

export function replayHandlers(service: Service, library: Library, runs: Runs): ReplayHandlers {
  const dailies = service.project(openDailies);
  return new Replays(service, runs.streams, ({ facts, sealOf, playerFrame, fullFrame, beginsMove }) => ({
    frame: ReplayFrame,
    isOver: (run) => facts(run).summary !== undefined,
    async isSealed(run) {
      const { day } = facts(run);
      const seal = sealOf(day, Date.now());
      return seal === "while played" ? dailies.read((db) => isStillPlayed(db, day)) : seal === "sealed";
    },
    seats: (run) => [facts(run).playerId],
    seatView: async (run, _seat, events) => playerFrame(run, await library.content(facts(run).contentHash), events),
    fullView: async (run, events) => fullFrame(run, await library.content(facts(run).contentHash), events),
    beginsMove,
    chapter: (run) => facts(run).floor,
  })).handlers;
}
