import type { Traces } from "@orrery/e2e/soak/traces.ts";
import { ChoiceMade } from "@orrery/protocol/runes/v1/events";

export const traces: Traces = {
  expected: {
    "RunesService.choose": ({ matchId, turn }) => [`a choice in turn ${turn} of ${matchId}`],
  },
  found: {
    "runes.match": {
      MatchStarted: (id) => [`match ${id} started`],
      MatchEnded: (id) => [`match ${id} ended`],
      MatchClosed: (id) => [`match ${id} ended`],
      ChoiceMade: (id, data) => [`a choice in turn ${ChoiceMade.decode(data).turn} of ${id}`],
    },
  },
};
