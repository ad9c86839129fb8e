import { replayEvents } from "@orrery/match";
import { BattleServiceDefinition } from "@orrery/protocol/battle/v1/battle";
import { RecordsServiceDefinition } from "@orrery/protocol/battle/v1/records";
import { runService } from "@orrery/runtime";
import { battleHandlers } from "./handlers/battle.ts";
import { Library } from "./handlers/library.ts";
import { addPersonalData } from "./handlers/personal-data.ts";
import { addReactions } from "./handlers/reactions.ts";
import { recordsHandlers } from "./handlers/records.ts";
import { replayHandlers } from "./handlers/replays.ts";
import { Runs } from "./handlers/runs.ts";
import { leaderboard } from "./projections/leaderboard.ts";
import { DAY_EVENTS } from "./rules/daily.ts";
import { RUN_EVENTS } from "./rules/run.ts";
import { SHELF_EVENTS } from "./rules/shelf.ts";
import { SUMMONER_EVENTS } from "./rules/summoner.ts";
import { contentOrRefuseToStart } from "./seeds/load.ts";

await runService({
  name: "battle",
  events: { ...RUN_EVENTS, ...SUMMONER_EVENTS, ...DAY_EVENTS, ...SHELF_EVENTS, ...replayEvents },
  publicEvents: ["RunEnded", "RewardEarned"],
  async setUp(service) {
    const library = new Library(service, contentOrRefuseToStart());
    const runs = await Runs.create(service, library);
    const standings = service.project(leaderboard);
    addPersonalData(service, runs);
    addReactions(service, runs);
    const replays = replayHandlers(service, library, runs);
    service.serve(BattleServiceDefinition, { ...battleHandlers(library, runs, standings), ...replays });
    service.serve(RecordsServiceDefinition, recordsHandlers(service, runs, standings));
  },
});
