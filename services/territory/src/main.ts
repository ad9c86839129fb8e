import { publicRoomEvents, roomEvents } from "@orrery/match";
import { CheckInServiceDefinition } from "@orrery/protocol/territory/v1/check_in_service";
import { OfflineServiceDefinition } from "@orrery/protocol/territory/v1/offline";
import { RecordsServiceDefinition } from "@orrery/protocol/territory/v1/records";
import { TeamServiceDefinition } from "@orrery/protocol/territory/v1/team";
import { TerritoryServiceDefinition } from "@orrery/protocol/territory/v1/territory";
import { runService } from "@orrery/runtime";
import { checkInHandlers } from "./handlers/check-ins.ts";
import { Journeys } from "./handlers/journeys.ts";
import { ATLAS_ID, Library } from "./handlers/library.ts";
import { MiniGameReplays } from "./handlers/mini-game-replays.ts";
import { offlineHandlers } from "./handlers/offline.ts";
import { playHandlers } from "./handlers/play.ts";
import { recordsHandlers } from "./handlers/records.ts";
import { serveStudio } from "./handlers/studio/studio.ts";
import { studioMigrations, withStudioTables } from "./handlers/studio/tables.ts";
import { teamHandlers } from "./handlers/team.ts";
import { Teams } from "./handlers/teams.ts";
import { Importer } from "./importing/importer.ts";
import { atlasEvents } from "./rules/atlas.ts";
import { challengeRules } from "./rules/challenge-rules.ts";
import { arrange } from "./rules/editing/arranging.ts";
import { journeyEvents } from "./rules/journey-state.ts";
import { standingEvents } from "./rules/standing.ts";
import { teamEvents } from "./rules/team-state.ts";
import { loadBuiltInWorld } from "./seeds/built-in-world.ts";

await runService({
  name: "territory",
  events: { ...atlasEvents, ...journeyEvents, ...teamEvents, ...standingEvents, ...roomEvents },
  publicEvents: [
    "RewardEarned",
    "ArtifactAssembled",
    "TeamPartEnded",
    "HelpGiven",
    "TeamFinished",
    ...publicRoomEvents,
  ],
  migrations: studioMigrations,
  async setUp(service) {
    const { worldId, title, ...next } = loadBuiltInWorld();
    const library = new Library(service);
    const { plan } = arrange({ next, salt: library.editions.salt(worldId), nowMs: Date.now() });
    const [edition, bank] = await Promise.all([
      library.putEdition(title, next.chart, plan),
      library.putBank(next.questions),
    ]);
    await library.atlases.execute(service.ownCall(), ATLAS_ID, { type: "PublishBuiltIn", worldId, edition, bank });
    const challenges = await service.pinnedRules("challenge", challengeRules);
    const journeys = new Journeys(service, library, challenges);
    const teams = await Teams.create(service, library, journeys);
    const replays = new MiniGameReplays(challenges);
    await teams.serveRooms(worldId);
    service.serve(TerritoryServiceDefinition, playHandlers(library, journeys, replays, teams));
    service.serve(TeamServiceDefinition, teamHandlers(library, journeys, teams));
    service.serve(OfflineServiceDefinition, offlineHandlers(library, journeys, replays));
    service.serve(CheckInServiceDefinition, checkInHandlers(library, journeys));
    service.serve(RecordsServiceDefinition, recordsHandlers(service, library, journeys));
    serveStudio(withStudioTables(service), library, journeys, new Importer(), worldId);
  },
});
