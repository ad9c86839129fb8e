import type { Traces } from "@orrery/e2e/soak/traces.ts";
import { SeatTakenOver } from "@orrery/protocol/platform/v1/match";
import { ChoiceMade, SeatReissued } from "@orrery/protocol/runes/v1/events";

/** The choices of a game's own bots follow from no command. */
const noteHolder = (event) => (_, data, botSeats) => {
  const { seat, bot } = event.decode(data);
  botSeats[seat] = bot;
  return [];
};

export const traces: Traces = {
  expected: {
    "RunesService.choose": ({ matchId, turn }) => [`a choice in turn ${turn} of ${matchId}`],
  },
  found: {
    "runes.match": {
      MatchStarted: (id) => [`match ${id} started`],
      MatchEnded: (id) => [`match ${id} ended`],
      MatchClosed: (id) => [`match ${id} ended`],
      SeatTakenOver: noteHolder(SeatTakenOver),
      // As release 0.1.0 writes it.
      SeatReissued: noteHolder(SeatReissued),
      ChoiceMade(id, data, botSeats) {
        const { turn, seat } = ChoiceMade.decode(data);
        return botSeats[seat] ? [] : [`a choice in turn ${turn} of ${id}`];
      },
    },
  },
};
