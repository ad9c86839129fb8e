import { peopleIn } from "@orrery/rules";
import type { Service } from "@orrery/runtime";
import { viewFor } from "../rules/index.ts";
import type { Matches } from "./matches.ts";

export function addPersonalData(service: Service, matches: Matches): void {
  service.personalData.addStreams("matches", matches, {
    joinedBy: {
      MatchStarted: ({ seats }) => peopleIn(seats),
      SeatReissued: ({ playerId }) => [playerId],
    },
    export(match, playerId) {
      const { me, journal, account } = viewFor(match, playerId);
      return { me, journal, ending: account?.ending };
    },
  });
}
