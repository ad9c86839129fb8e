import { chatMigration } from "@orrery/chat";
import { matchEvents, publicMatchEvents, serveMatches } from "@orrery/match";
import { GetMatchResponse, QuaysideServiceDefinition } from "@orrery/protocol/quayside/v1/service";
import { runService } from "@orrery/runtime";
import { game } from "./rules/game.ts";
import { content } from "./seeds/content.ts";

await runService({
  name: "quayside",
  events: { ...game.events, ...matchEvents },
  publicEvents: publicMatchEvents,
  migrations: { "0001-chat": chatMigration },
  async setUp(service) {
    const handlers = await serveMatches(service, { name: "quayside", game, answer: GetMatchResponse, content });
    service.serve(QuaysideServiceDefinition, handlers);
  },
});
