import { CellMarked, DuelServiceDefinition, DuelStarted } from "@orrery/protocol/duel/v1/duel";
import { RefusalError, runService } from "@orrery/runtime";
import { duel, notSeated, view } from "./rules.ts";

await runService({
  name: "duel",
  events: { DuelStarted, CellMarked },
  setUp(service) {
    const duels = service.streams({ kind: "match", rules: duel });
    service.serve(DuelServiceDefinition, {
      start({ rivalId }, call) {
        const duelId = call.newId();
        return duels.execute(call, duelId, { type: "Start", playerIds: [call.playerId, rivalId] }, () => ({ duelId }));
      },
      mark: ({ duelId, turn, cell }, call) =>
        duels.execute(call, duelId, { type: "Mark", playerId: call.playerId, turn, cell }),
      getDuel: ({ duelId }, { playerId }) =>
        duels.view(duelId, (state) => {
          const seen = view(state, playerId);
          if (!seen) throw RefusalError.from(notSeated);
          return seen;
        }),
    });
  },
});
