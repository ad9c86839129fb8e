import { type ReplayHandlers, Replays } from "@orrery/match";
import { ReplayFrame } from "@orrery/protocol/battle/v1/battle";
import type { Service } from "@orrery/runtime";
import { isStillPlayed, openDailies } from "../projections/open-dailies.ts";
import type { Content } from "../rules/content.ts";
import { sealOf } from "../rules/daily.ts";
import type { Run } from "../rules/state.ts";
import { fullFrame, playerFrame } from "../rules/views/replay.ts";
import type { Library } from "./library.ts";
import type { Runs } from "./runs.ts";

export function replayHandlers(service: Service, library: Library, runs: Runs): ReplayHandlers {
  const dailies = service.project(openDailies);
  const contentOf = (run: Run): Promise<Content> => library.contents.get(run.setup.contentHash);
  return new Replays(service, runs.streams, {
    frame: ReplayFrame,
    isOver: ({ ended }) => ended !== undefined,
    async isSealed({ setup: { day } }) {
      const seal = sealOf(day, Date.now());
      return seal === "while played" ? dailies.read((db) => isStillPlayed(db, day)) : seal === "sealed";
    },
    seats: ({ setup }) => [setup.playerId],
    seatView: async (run, _seat, events) => playerFrame(run, await contentOf(run), events),
    fullView: async (run, events) => fullFrame(run, await contentOf(run), events),
    beginsMove: ({ type }) => type === "MoveMade",
    chapter: ({ floor }) => floor,
  }).handlers;
}
