import { matchEvents, publicMatchEvents, serveMatches } from "@orrery/match";
import { StarterServiceDefinition } from "@orrery/protocol/starter/v1/service";
import { runService } from "@orrery/runtime";
import { game } from "./rules/game.ts";

await runService({
  name: "starter",
  events: { ...game.events, ...matchEvents },
  publicEvents: publicMatchEvents,
  async setUp(service) {
    const handlers = await serveMatches(service, "starter", game);
    service.serve(StarterServiceDefinition, handlers);
  },
});
