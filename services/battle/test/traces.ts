import type { Traces } from "@orrery/e2e/soak/traces.ts";

export const traces: Traces = {
  expected: {
    "BattleService.startRun": (_, { runId }) => [`run ${runId} started`],
    "BattleService.makeMove": ({ runId }) => [`a move in run ${runId}`],
  },
  found: {
    "battle.run": {
      RunStarted: (id) => [`run ${id} started`],
      MoveMade: (id) => [`a move in run ${id}`],
      RunEnded: (id) => [`run ${id} ended`],
    },
  },
};
