import { chatMigration } from "@orrery/chat";
import { publicRoomEvents, replayEvents, roomEvents } from "@orrery/match";
import { DeductionServiceDefinition } from "@orrery/protocol/deduction/v1/deduction";
import { runService } from "@orrery/runtime";
import { matchHandlers } from "./handlers/matches.ts";
import { addPersonalData } from "./handlers/personal-data.ts";
import { openRooms } from "./handlers/rooms.ts";
import { lycantyr, MATCH_EVENTS } from "./rules/index.ts";
import { loadPresets } from "./seeds/presets.ts";

await runService({
  name: "deduction",
  events: { ...MATCH_EVENTS, ...roomEvents, ...replayEvents },
  publicEvents: ["RewardEarned", ...publicRoomEvents],
  migrations: { "0001-chat": chatMigration },
  async setUp(service) {
    const presets = loadPresets();
    const matches = service.streams({ kind: "match", rules: lycantyr, content: () => presets });
    addPersonalData(service, matches);
    await openRooms(service, matches);
    service.serve(DeductionServiceDefinition, matchHandlers(service, matches, presets));
  },
});
