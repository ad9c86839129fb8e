import { matchEvents, publicMatchEvents, serveLifecycle } from "@orrery/match";
import type { MatchStarted, SeatReissued } from "@orrery/protocol/runes/v1/events";
import { GetMatchResponse, ReplayFrame, RunesServiceDefinition } from "@orrery/protocol/runes/v1/runes";
import type { SpellBook } from "@orrery/protocol/runes/v1/spells";
import { peopleIn } from "@orrery/rules";
import { runService } from "@orrery/runtime";
import { runesHandlers } from "./handlers/runes.ts";
import { codex, codices } from "./projections/codex.ts";
import { runes } from "./rules/match/match.ts";
import { SANDBOX_EVENTS, sandboxRules } from "./rules/sandbox.ts";

await runService({
  name: "runes",
  events: { ...runes.events, ...SANDBOX_EVENTS, ...matchEvents },
  publicEvents: publicMatchEvents,
  async setUp(service) {
    const books = service.contents<SpellBook>();
    // Imported here, so that a mistake in the seeds is reported without a stack trace.
    const { content } = await import("./seeds/content.ts");
    const contentHash = await books.put(content);
    const sandboxes = service.streams({
      kind: "sandbox",
      rules: sandboxRules,
      content: (table) => books.get(table?.contentHash ?? contentHash),
    });
    const codexOf = codices(service.project(codex));
    service.personalData.add("codex", { export: (playerId) => codexOf(playerId).current() });
    const matches = await serveLifecycle(service, {
      name: "runes",
      game: runes,
      content,
      answer: GetMatchResponse,
      frame: ReplayFrame,
      joinedBy: {
        MatchStarted: ({ mages }: MatchStarted) => peopleIn(mages),
        SeatReissued: (seat: SeatReissued) => peopleIn([seat]),
      },
    });
    service.serve(RunesServiceDefinition, runesHandlers({ matches, sandboxes, books, contentHash, codexOf }));
  },
});
