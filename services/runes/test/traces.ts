import type { Traces } from "@orrery/e2e/soak/traces.ts";
import { SeatTakenOver } from "@orrery/protocol/platform/v1/match";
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
      SeatTakenOver(_, data, botSeats) {
        const { seat, bot } = SeatTakenOver.decode(data);
        botSeats[seat] = bot;
        return [];
      },
      ChoiceMade(id, data, botSeats) {
        const { turn, seat } = ChoiceMade.decode(data);
        return botSeats[seat] ? [] : [`a choice in turn ${turn} of ${id}`];
      },
    },
  },
};
