import { matchEvents, publicMatchEvents, serveMatches } from "@orrery/match";
import { GetMatchResponse, StarterServiceDefinition } from "@orrery/protocol/starter/v1/service";
import { runService } from "@orrery/runtime";
import { game } from "./rules/game.ts";

await runService({
  name: "starter",
  events: { ...game.events, ...matchEvents },
  publicEvents: publicMatchEvents,
  async setUp(service) {
    const handlers = await serveMatches(service, { name: "starter", game, answer: GetMatchResponse });
    service.serve(StarterServiceDefinition, handlers);
  },
});
