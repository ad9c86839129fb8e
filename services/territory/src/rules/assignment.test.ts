import { Assignment, GoalKind, Timing } from "@orrery/protocol/territory/v1/assignment";
import { expect, test } from "vitest";
import { sampleQuestions, Trip } from "../../test/trip.ts";
import { assignmentProblem, questionsAsked, timingOf, towards } from "./assignment.ts";
import { HOUR_MS } from "./layout.ts";

const DUE = 100 * HOUR_MS;
const homework = Assignment.create({ goalKind: GoalKind.QUESTIONS, goal: 20, dueAtMs: DUE, offlineGraceHours: 1 });

test.each([
  ["online, at the deadline", 0, 0, Timing.UNSPECIFIED],
  ["online, just after it", 1, 1, Timing.LATE],
  ["offline, and sent before it", -HOUR_MS, -1, Timing.UNSPECIFIED],
  ["offline, and sent within the grace", -1, HOUR_MS, Timing.IN_GRACE],
  ["offline, and sent after the grace", -1, HOUR_MS + 1, Timing.LATE],
  ["offline, on a download made after the deadline", 1, 2, Timing.LATE],
])("work done %s", (_, from, at, timing) => {
  const span = { fromMs: DUE + from, atMs: DUE + at };
  expect(timingOf(homework, span)).toBe(timing);
  expect(timingOf({ ...homework, dueAtMs: 0 }, span)).toBe(Timing.UNSPECIFIED);
});

test("progress stops at the goal, and late work fills only what was missing", () => {
  expect(towards(homework, { onTime: 14, all: 30 })).toEqual({ onTime: 14, late: 6 });
  expect(towards(homework, { onTime: 25, all: 30 })).toEqual({ onTime: 20, late: 0 });
});

test.each([
  { goalKind: GoalKind.UNSPECIFIED },
  { goal: 0 },
  { goal: 1001 },
  { dueAtMs: -1 },
  { dueAtMs: 2 ** 50 },
  { offlineGraceHours: 169 },
])("an assignment with %o is refused", (change) => {
  expect(assignmentProblem(homework, 0)).toBeUndefined();
  expect(assignmentProblem({ ...homework, ...change }, 0)).toBeDefined();
});

test("a goal can ask only for the questions that the cells do", () => {
  const plan = (cell) => ({ quizOnly: true, cells: [{ cellId: cell("a"), questionIndexes: [3, 7] }] });
  expect(questionsAsked(new Trip("a", { questions: sampleQuestions(40), plan }).world)).toBe(2);
  expect(questionsAsked(new Trip("a b c d", { questions: sampleQuestions(6) }).world)).toBe(6);
});
