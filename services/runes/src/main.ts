import { publicRoomEvents, replayEvents, roomEvents } from "@orrery/match";
import { StartupError } from "@orrery/process";
import { RunesServiceDefinition } from "@orrery/protocol/runes/v1/runes";
import type { SpellBook } from "@orrery/protocol/runes/v1/spells";
import { runService } from "@orrery/runtime";
import { addPersonalData } from "./handlers/personal-data.ts";
import { replayHandlers } from "./handlers/replays.ts";
import { openRooms } from "./handlers/rooms.ts";
import { runesHandlers } from "./handlers/runes.ts";
import { codex } from "./projections/codex.ts";
import { matchRules } from "./rules/match/match.ts";
import { MATCH_EVENTS } from "./rules/match/state.ts";
import { SANDBOX_EVENTS, sandboxRules } from "./rules/sandbox.ts";
import { loadSpellBook } from "./seeds/spell-book.ts";

await runService({
  name: "runes",
  events: { ...MATCH_EVENTS, ...SANDBOX_EVENTS, ...roomEvents, ...replayEvents },
  publicEvents: ["RewardEarned", ...publicRoomEvents],
  async setUp(service) {
    const books = service.contents<SpellBook>();
    const latestBook = await loadSpellBook().catch((error: Error) => Promise.reject(new StartupError(error.message)));
    const contentHash = await books.put(latestBook);
    const matches = service.streams({
      kind: "match",
      rules: matchRules,
      content: (match) => books.get(match?.table.contentHash ?? contentHash),
    });
    const sandboxes = service.streams({
      kind: "sandbox",
      rules: sandboxRules,
      content: (table) => books.get(table?.contentHash ?? contentHash),
    });
    const discoveries = service.project(codex);
    addPersonalData(service, matches, discoveries);
    await openRooms(service, matches, contentHash);
    const handlers = runesHandlers({ matches, sandboxes, books, contentHash, discoveries });
    service.serve(RunesServiceDefinition, { ...handlers, ...replayHandlers(service, matches) });
  },
});
