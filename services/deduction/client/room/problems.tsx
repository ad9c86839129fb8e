import { ProblemKind, type Problem as TableProblem } from "@orrery/protocol/deduction/v1/table";
import type { JSX } from "preact";
import { Problem } from "#kit";
import { byName } from "../enums.ts";
import { campName, roleName } from "../words/roles.ts";
import { t } from "./messages.ts";

function problemText({ kind, found, limit, role, needs, camp, message }: TableProblem): string {
  const { problems } = t;
  const texts = {
    TOO_FEW_SEATS: problems.tooFew(limit),
    TOO_MANY_SEATS: problems.tooMany(limit),
    UNKNOWN_PRESET: problems.preset,
    WRONG_DECK_SIZE: problems.size(found, limit),
    NOT_DEALT: problems.notDealt(roleName(role)),
    NO_WOLF: problems.noWolf,
    CAMP_TOO_LARGE: problems.camp(campName(camp), limit),
    TOO_MANY_COPIES: problems.copies(roleName(role), limit),
    MISSING_ROLE: problems.missing(roleName(role), roleName(needs)),
    TIMER_OUT_OF_RANGE: problems.timer,
    TOO_MANY_USES: problems.uses(limit),
  };
  return byName(ProblemKind, texts, kind) ?? message;
}

export function Problems({ problems }: { problems: readonly TableProblem[] }): JSX.Element {
  return <Problem>{[...new Set(problems.map(problemText))].join(" ")}</Problem>;
}
