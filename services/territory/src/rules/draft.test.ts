import { CellPlan, Plan } from "@orrery/protocol/territory/v1/plan";
import { expect, test } from "vitest";
import { edited, editProblem, repinned } from "./draft.ts";
import { MAX_PLANNED_CELLS } from "./plan-problem.ts";
import { plainText } from "./text.ts";

const named = (cellId, name) => CellPlan.create({ cellId, name: name && plainText(name) });
const ofCell = (cell) => ({ planFields: [], cell });
const ofFields = (fields) => ({ plan: Plan.create(fields), planFields: Object.keys(fields) });

test("an edit changes only what it names, and a cell with nothing set leaves the plan", () => {
  const plan = Plan.create({ passPercent: 50, quizOnly: true, cells: [named("a", "Mill"), named("b", "Weir")] });
  expect(edited(plan, ofFields({ quizOnly: false }))).toEqual({ ...plan, quizOnly: false });
  expect(edited(plan, ofCell(named("a", "Forge"))).cells).toEqual([named("b", "Weir"), named("a", "Forge")]);
  expect(edited(plan, ofCell(named("a"))).cells).toEqual([named("b", "Weir")]);
});

test("a draft may be unplayable for a while, but not malformed", () => {
  const problem = (edit) => editProblem(Plan.create(), edit)?.en;
  expect(problem(ofFields({ chapters: [{ title: plainText("Never"), opensAfterCells: 999 }] }))).toBeUndefined();
  expect(problem(ofFields({ passPercent: 101 }))).toMatch(/pass mark/);
  expect(problem(ofCell(named("a", "x".repeat(81))))).toMatch(/longer than 80/);
  expect(problem({ planFields: ["__proto__"] })).toMatch(/fields that can be set/);
  expect(problem({ planFields: ["cells"] })).toMatch(/fields that can be set/);
});

test("a full plan takes no further cell, but its own can still be edited", () => {
  const plan = Plan.create({ cells: Array.from({ length: MAX_PLANNED_CELLS }, (_, at) => named(`${at}`, "Mill")) });
  expect(editProblem(plan, ofCell(named("new", "Weir"))).en).toMatch(/at most 1,000/);
  expect(editProblem(plan, ofCell(named("7", "Weir")))).toBeUndefined();
});

test("pins follow their questions, in order, and the first place in a bank is a place", () => {
  const plan = Plan.create({ cells: [{ cellId: "a", questionIndexes: [9, 4, 7] }] });
  expect(repinned(plan, (id) => ({ 7: 0, 9: 1 })[id]).cells[0].questionIndexes).toEqual([1, 0]);
});
