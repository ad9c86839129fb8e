import { peopleIn } from "@orrery/rules";
import type { ReadModel, Service } from "@orrery/runtime";
import type { CodexTables } from "../projections/codex.ts";
import { codexOf } from "../projections/codex.ts";
import { exportedMatch } from "../rules/match/exported.ts";
import type { Matches } from "./runes.ts";

export function addPersonalData(service: Service, matches: Matches, discoveries: ReadModel<CodexTables>): void {
  service.personalData.add("codex", { export: (playerId) => codexOf(discoveries, playerId).current() });
  service.personalData.addStreams("matches", matches, {
    joinedBy: {
      MatchStarted: ({ mages }) => peopleIn(mages),
      SeatReissued: (seat) => peopleIn([seat]),
    },
    export: exportedMatch,
  });
}
