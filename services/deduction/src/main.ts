import { chatMigration } from "@orrery/chat";
import { matchEvents, publicMatchEvents, serveLifecycle } from "@orrery/match";
import { DeductionServiceDefinition, GetMatchResponse, ReplayFrame } from "@orrery/protocol/deduction/v1/deduction";
import type { MatchStarted, SeatReissued } from "@orrery/protocol/deduction/v1/events";
import { peopleIn } from "@orrery/rules";
import { runService } from "@orrery/runtime";
import { matchHandlers } from "./handlers/matches.ts";
import { game } from "./rules/lycantyr.ts";
import { loadPresets } from "./seeds/presets.ts";

await runService({
  name: "deduction",
  events: { ...game.events, ...matchEvents },
  publicEvents: publicMatchEvents,
  migrations: { "0001-chat": chatMigration },
  async setUp(service) {
    const content = loadPresets();
    const matches = await serveLifecycle(service, {
      name: "deduction",
      game,
      content,
      answer: GetMatchResponse,
      frame: ReplayFrame,
      joinedBy: {
        MatchStarted: ({ seats }: MatchStarted) => peopleIn(seats),
        SeatReissued: ({ playerId }: SeatReissued) => [playerId],
      },
    });
    service.serve(DeductionServiceDefinition, matchHandlers(matches, content));
  },
});
