import type { BattleServiceDefinition } from "@orrery/protocol/battle/v1/battle";
import type { Handlers, ReadModel } from "@orrery/runtime";
import type { LeaderboardTables } from "../projections/leaderboard.ts";
import { standingsOf } from "../projections/leaderboard.ts";
import { dayOf } from "../rules/daily.ts";
import { NO_RUN } from "../rules/state.ts";
import { compendiumView, homeView } from "../rules/views/home.ts";
import { GLOSSARY } from "../shared/glossary/index.ts";
import type { Library } from "./library.ts";
import type { Runs } from "./runs.ts";

export function battleHandlers(
  library: Library,
  runs: Runs,
  standings: ReadModel<LeaderboardTables>,
): Omit<Handlers<BattleServiceDefinition>, "getReplay" | "withdrawReplayLinks"> {
  const { summoners } = runs;
  return {
    getHome: (_, { playerId }) =>
      summoners.view(playerId, async (summoner) => {
        const nowMs = Date.now();
        const opened = await library.day(dayOf(nowMs));
        const daily = opened && (await runs.dailyTerms(dayOf(nowMs), opened));
        return homeView(summoner, library.base, await library.sets(), nowMs, daily);
      }),
    startRun: (request, call) => runs.start(request, call),
    getRun: async ({ runId }, { playerId }) => (await runs.view(playerId, runId)).map((run) => ({ run })),
    makeMove: ({ runId, step, move }, call) =>
      runs.play(call, runId, { type: "MakeMove", playerId: call.playerId, step, move }, (run) => ({
        step: run.step,
      })),
    abandonRun: ({ runId }, call) =>
      runs.play(call, runId, { type: "AbandonRun", playerId: call.playerId }, () => ({})),
    async getCompendium(_, { playerId }) {
      const summoner = await summoners.read(playerId);
      return compendiumView(
        summoner,
        summoner.active ? (await runs.facts(summoner.active.runId)).seen : NO_RUN,
        library.base,
      );
    },
    getGlossary: () => ({ terms: GLOSSARY }),
    getLeaderboard: ({ day }, { playerId }) =>
      standings.read((db) => standingsOf(db, day || dayOf(Date.now()), playerId)),
    importSet: (request, call) => library.importSet(request, call),
  };
}
