import type { Matches } from "@orrery/match";
import type { DeductionServiceDefinition, GetMatchResponse } from "@orrery/protocol/deduction/v1/deduction";
import type { Handlers } from "@orrery/runtime";
import { catalogue, checkTable, type MatchCommand, type Presets } from "../rules/index.ts";

export function matchHandlers(
  { view, execute, handlers }: Matches<MatchCommand, GetMatchResponse>,
  presets: Presets,
): Handlers<DeductionServiceDefinition> {
  return {
    ...handlers,
    getCatalogue: () => catalogue(presets),
    checkTable: ({ seats, settings }) => checkTable(presets, seats, settings),
    getMatch: ({ matchId, publicOnly }, { playerId }) => view(matchId, publicOnly ? "" : playerId),
    choose: ({ matchId, ...move }, call) => execute(call, matchId, { type: "Choose", ...move }),
    usePower: ({ matchId, ...move }, call) => execute(call, matchId, { type: "UsePower", ...move }),
    say: ({ matchId, ...move }, call) => execute(call, matchId, { type: "Say", ...move }),
    pauseMatch: ({ matchId, step }, call) => execute(call, matchId, { type: "PauseMatch", step }),
    resumeMatch: ({ matchId, step }, call) => execute(call, matchId, { type: "ResumeMatch", step }),
    extendStep: ({ matchId, ...order }, call) => execute(call, matchId, { type: "ExtendStep", ...order }),
    closeStep: ({ matchId, step }, call) => execute(call, matchId, { type: "CloseStep", step }),
  };
}
