import { Chart, type Title } from "@orrery/protocol/territory/v1/content";
import { CellPlan, Plan } from "@orrery/protocol/territory/v1/plan";
import type { EditDraftRequest } from "@orrery/protocol/territory/v1/studio";
import type { Phrase } from "@orrery/rules";
import { wordingFault } from "./bank.ts";
import { MAX_DESCRIPTION_CHARACTERS, MAX_NAME_CHARACTERS } from "./limits.ts";
import { refusing, unplayable } from "./plan-phrases.ts";
import { MAX_PLANNED_CELLS, planProblem } from "./plan-problem.ts";

export type PlanEdit = Pick<EditDraftRequest, "plan" | "planFields" | "cell">;

const EDITABLE_FIELDS = Object.keys(Plan.create()).filter((field) => field !== "cells" && field !== "arrangement");
/** A draft's whole plan is one view. */
const MAX_PLAN_BYTES = 1024 * 1024;
/** In a draft, pins are ids, which may be any number. */
export const ANY_PIN = Number.POSITIVE_INFINITY;

/** The problems that even a draft may not have. */
export const MALFORMED = ["too_large", "wording", "pins", "check_ins"];

export function titleProblem({ name, description }: Title): Phrase | undefined {
  const ofName = wordingFault(name, MAX_NAME_CHARACTERS);
  if (ofName) return refusing.name(ofName);
  const ofDescription = description && wordingFault(description, MAX_DESCRIPTION_CHARACTERS);
  return ofDescription && refusing.description(ofDescription);
}

/** A cell with nothing set takes no place in the plan. */
export function edited(plan: Plan, { plan: source = Plan.create(), planFields, cell }: PlanEdit): Plan {
  const fields = Object.fromEntries(planFields.map((field) => [field, source[field as keyof Plan]]));
  if (!cell) return { ...plan, ...fields };
  const isBlank = CellPlan.encode({ ...cell, cellId: "" }).finish().length === 0;
  const others = plan.cells.filter(({ cellId }) => cellId !== cell.cellId);
  return { ...plan, ...fields, cells: isBlank ? others : [...others, cell] };
}

/** Why an edit cannot be kept, as the end of a sentence. A plan that cannot be played yet can: it is only a draft. */
export function editProblem(plan: Plan, edit: PlanEdit): Phrase | undefined {
  if (!edit.planFields.every((field) => EDITABLE_FIELDS.includes(field))) {
    return unplayable.strayField(EDITABLE_FIELDS.join(", "));
  }
  const alone = planProblem(Chart.create(), edited(Plan.create(), edit), ANY_PIN);
  if (alone && MALFORMED.includes(alone.code)) return alone.reason;
  const whole = edited(plan, edit);
  if (whole.cells.length > MAX_PLANNED_CELLS) return unplayable.fullPlan(MAX_PLANNED_CELLS);
  return Plan.encode(whole).finish().length > MAX_PLAN_BYTES ? unplayable.heavyPlan : undefined;
}

/** Gives each pin the number that `renumber` returns for it, and drops those that get none. */
export function repinned(plan: Plan, renumber: (pin: number) => number | undefined): Plan {
  const cells = plan.cells.map((cell) => ({
    ...cell,
    questionIndexes: cell.questionIndexes.flatMap((pin) => renumber(pin) ?? []),
  }));
  return { ...plan, cells };
}
