import { peopleIn } from "@orrery/rules";
import type { Service } from "@orrery/runtime";
import { exportFor } from "../rules/index.ts";
import type { Matches } from "./matches.ts";

export function addPersonalData(service: Service, matches: Matches): void {
  service.personalData.addStreams("matches", matches, {
    joinedBy: {
      MatchStarted: ({ seats }) => peopleIn(seats),
      SeatReissued: ({ playerId }) => [playerId],
    },
    export: exportFor,
  });
}
