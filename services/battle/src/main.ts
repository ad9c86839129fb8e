import { StartupError } from "@orrery/process";
import { BattleServiceDefinition } from "@orrery/protocol/battle/v1/battle";
import { RunEnded } from "@orrery/protocol/battle/v1/events";
import { PlayerBanned, PlayerUnbanned } from "@orrery/protocol/identity/v1/events";
import { ArtifactAssembled } from "@orrery/protocol/territory/v1/artifacts";
import { ItemBought } from "@orrery/protocol/wallet/v1/events";
import { runService } from "@orrery/runtime";
import { Library } from "./handlers/library.ts";
import { Runs } from "./handlers/runs.ts";
import { leaderboard, standingsOf } from "./projections/leaderboard.ts";
import type { Content } from "./rules/content.ts";
import { DAY_EVENTS, dayOf } from "./rules/daily.ts";
import { GLOSSARY } from "./rules/glossary.ts";
import { RUN_EVENTS } from "./rules/run.ts";
import { SHELF_EVENTS } from "./rules/shelf.ts";
import { NO_RUN } from "./rules/state.ts";
import { BORDER_KIND, SUMMONER_EVENTS } from "./rules/summoner.ts";
import { compendiumView, homeView } from "./rules/views/home.ts";
import { loadContent, SeedError } from "./seeds/load.ts";

function contentOrRefuseToStart(): Content {
  try {
    return loadContent();
  } catch (error) {
    throw error instanceof SeedError ? new StartupError(error.message) : error;
  }
}

await runService({
  name: "battle",
  events: { ...RUN_EVENTS, ...SUMMONER_EVENTS, ...DAY_EVENTS, ...SHELF_EVENTS },
  publicEvents: ["RunEnded", "RewardEarned"],
  setUp(service) {
    const library = new Library(service, contentOrRefuseToStart());
    const runs = new Runs(service, library);
    const { summoners } = runs;
    const standings = service.project(leaderboard);
    service.personalData.add("summoner", {
      async export(playerId) {
        // A run in progress has a secret seed.
        const { active: _, history: __, ...summoner } = await summoners.read(playerId);
        return summoner;
      },
    });
    service.personalData.addStreams("runs", runs.streams, {
      joinedBy: { RunStarted: ({ setup }) => (setup ? [setup.playerId] : []) },
      export: ({ ended }) => ended?.summary,
    });

    service.react(RunEnded, ({ playerId }) => runs.catchUp(playerId));
    service.react(ItemBought, async ({ playerId, itemId, kind }, call) => {
      if (kind === BORDER_KIND) await summoners.execute(call, playerId, { type: "GrantBorder", itemId });
    });
    service.react(ArtifactAssembled, ({ playerId, artifact }, call) =>
      summoners.execute(call, playerId, { type: "GrantStartingRelic", artifact }),
    );
    service.react(PlayerBanned, ({ playerId }, call) =>
      summoners.execute(call, playerId, { type: "ChangeStanding", banned: true }),
    );
    service.react(PlayerUnbanned, ({ playerId }, call) =>
      summoners.execute(call, playerId, { type: "ChangeStanding", banned: false }),
    );

    service.serve(BattleServiceDefinition, {
      getHome: (_, { playerId }) =>
        summoners.view(playerId, async (summoner) =>
          homeView(summoner, library.base, await library.sets(), Date.now()),
        ),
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
          summoner.active ? await runs.streams.read(summoner.active.runId) : NO_RUN,
          library.base,
        );
      },
      getGlossary: () => ({ terms: GLOSSARY }),
      getLeaderboard: ({ day }, { playerId }) =>
        standings.read((db) => standingsOf(db, day || dayOf(Date.now()), playerId)),
      importSet: (request, call) => library.importSet(request, call),
    });
  },
});
