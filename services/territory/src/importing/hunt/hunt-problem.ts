import { Chart, type Question, Title } from "@orrery/protocol/territory/v1/content";
import type { HuntFile } from "@orrery/protocol/territory/v1/hunt_file";
import { Plan } from "@orrery/protocol/territory/v1/plan";
import type { Phrase } from "@orrery/rules";
import { assignmentProblem } from "../../rules/assignment.ts";
import { questionProblem } from "../../rules/bank.ts";
import { chartProblem } from "../../rules/chart-problem.ts";
import { editProblem, MALFORMED, titleProblem } from "../../rules/draft.ts";
import { fingerprintOf } from "../../rules/identity.ts";
import { MAX_QUESTIONS } from "../../rules/limits.ts";
import { unplayable } from "../../rules/plan-phrases.ts";
import { MAX_PLANNED_CELLS, planProblem } from "../../rules/plan-problem.ts";
import { pictureHashesIn } from "../../shared/pictures.ts";
import { withNewCodes } from "./codes.ts";
import { ofHunt } from "./phrases.ts";

/** Each is decoded again on import. */
export const MAX_HUNT_PICTURES = 2000;

/** JSON can spell both, and PostgreSQL stores neither. */
function isStorable(value: unknown): boolean {
  if (typeof value === "number") return Number.isFinite(value);
  if (typeof value === "string") return !value.includes("\0");
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return true;
  return Array.isArray(value) ? value.every(isStorable) : Object.entries(value).every(isStorable);
}

function questionsProblem(questions: readonly Question[]): Phrase | undefined {
  if (questions.length > MAX_QUESTIONS) return ofHunt.tooManyQuestions(MAX_QUESTIONS);
  const numbers = new Map<string, number>();
  for (const [at, question] of questions.entries()) {
    const problem = questionProblem(question);
    if (problem) return ofHunt.ofQuestion(at + 1, problem);
    const earlier = numbers.get(fingerprintOf(question));
    if (earlier) return ofHunt.repeatedQuestion(at + 1, earlier);
    numbers.set(fingerprintOf(question), at + 1);
  }
  return undefined;
}

/** As for an edit: a plan that cannot be played yet is still a draft. */
function draftProblem({ plan = Plan.create(), questions }: HuntFile): Phrase | undefined {
  if (plan.cells.length > MAX_PLANNED_CELLS) return unplayable.fullPlan(MAX_PLANNED_CELLS);
  const found = planProblem(Chart.create(), withNewCodes(plan), questions.length);
  if (found && MALFORMED.includes(found.code)) return found.reason;
  if (questions.length === 0 && plan.cells.some((cell) => cell.questionIndexes.length > 0)) return unplayable.strayPin;
  return editProblem(plan, { plan: undefined, planFields: [], cell: undefined });
}

function picturesProblem({ pictures, ...rest }: HuntFile): Phrase | undefined {
  const [shown, held] = [pictureHashesIn(rest), new Set(pictures.map(({ hash }) => hash))];
  if (pictures.length > MAX_HUNT_PICTURES) return ofHunt.tooManyPictures(MAX_HUNT_PICTURES);
  return shown.every((hash) => held.has(hash)) ? undefined : ofHunt.missingPicture;
}

/** A file can be written by anybody, so it passes every check that the studio makes of an edit. */
export function huntProblem(hunt: HuntFile): Phrase | undefined {
  const { title = Title.create(), chart, assignment, questions } = hunt;
  if (!isStorable(hunt)) return ofHunt.strayValue;
  const early = titleProblem(title) ?? questionsProblem(questions) ?? picturesProblem(hunt);
  if (early) return early;
  if (assignment && assignmentProblem({ ...assignment, dueAtMs: 0 }, 0)) return ofHunt.ofGoal;
  const [ofChart, ofPlan] = [chart && chartProblem(chart), draftProblem(hunt)];
  return ofChart ? ofHunt.ofChart(ofChart) : ofPlan && ofHunt.ofPlan(ofPlan);
}
