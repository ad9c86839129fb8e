import { AtlasServiceDefinition } from "@orrery/protocol/territory/v1/atlas";
import { TerritoryServiceDefinition } from "@orrery/protocol/territory/v1/territory";
import { runService } from "@orrery/runtime";
import { atlasHandlers } from "./atlas-handlers.ts";
import { ATLAS_ID, Library } from "./library.ts";
import { playHandlers } from "./play-handlers.ts";
import { atlasEvents } from "./rules/atlas.ts";
import { journeyEvents } from "./rules/journey-state.ts";
import { loadBuiltInWorld } from "./seeds/built-in-world.ts";

await runService({
  name: "territory",
  events: { ...atlasEvents, ...journeyEvents },
  publicEvents: ["RewardEarned"],
  async setUp(service) {
    const { worldId, title, chart, questions } = loadBuiltInWorld();
    const library = new Library(service);
    const [edition, bank] = await Promise.all([library.putEdition(title, chart), library.putBank(questions)]);
    await library.atlases.execute(service.ownCall(), ATLAS_ID, { type: "PublishBuiltIn", worldId, edition, bank });
    service.serve(TerritoryServiceDefinition, playHandlers(service, library));
    service.serve(AtlasServiceDefinition, atlasHandlers(library));
  },
});
