import { matchEvents, publicMatchEvents, serveMatches } from "@orrery/match";
import { AloftServiceDefinition, GetMatchResponse } from "@orrery/protocol/aloft/v1/service";
import { runService } from "@orrery/runtime";
import { game } from "./rules/game.ts";
import { content } from "./seeds/content.ts";

await runService({
  name: "aloft",
  events: { ...game.events, ...matchEvents },
  publicEvents: publicMatchEvents,
  async setUp(service) {
    const handlers = await serveMatches(service, { name: "aloft", game, content, answer: GetMatchResponse });
    service.serve(AloftServiceDefinition, handlers);
  },
});
