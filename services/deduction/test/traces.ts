import type { Traces } from "@orrery/e2e/soak/traces.ts";
import { ChoiceMade, MatchStarted } from "@orrery/protocol/deduction/v1/events";

export const traces: Traces = {
  expected: {
    "DeductionService.choose": ({ matchId }) => [`a choice in ${matchId}`],
  },
  found: {
    "deduction.match": {
      MatchEnded: (id) => [`match ${id} ended`],
      MatchStarted(id, data, memo) {
        memo.seats = MatchStarted.decode(data).seats;
        return [`match ${id} started`];
      },
      ChoiceMade: (id, data, { seats }) => (seats[ChoiceMade.decode(data).seat].bot ? [] : [`a choice in ${id}`]),
    },
  },
};
