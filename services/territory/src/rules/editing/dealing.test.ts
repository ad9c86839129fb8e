import { Chart } from "@orrery/protocol/territory/v1/content";
import { Plan } from "@orrery/protocol/territory/v1/plan";
import { ChallengeKind } from "@orrery/protocol/territory/v1/play";
import { gridDisk } from "h3-js";
import { expect, test } from "vitest";
import { sampleQuestions } from "../../../test/trip.ts";
import { identityOf } from "../identity.ts";
import { plainText } from "../text.ts";
import { stageOf } from "./arranging.ts";
import { chartOf, MIDDLE, publish, quizzesOf } from "./worlds.fixtures.ts";

const CELLS = gridDisk(MIDDLE, 3);
const about = (topic, length) => sampleQuestions(length, { topic: plainText(topic) });
const draftOf = (questions, plan = {}) => ({
  chart: chartOf(CELLS),
  plan: Plan.fromPartial({ quizOnly: true, ...plan }),
  questions,
});
const distinct = (world, round = 0) => new Set([...quizzesOf(world, round).values()].flat()).size;

test.for([
  [3, 1],
  [5, 10 + 5 + 1],
  [6, 20 + 15 + 6],
  [7, 35 + 35 + 21],
  [8, 37 * 3],
  [200, 37 * 3],
])("%i questions on 37 cells make %i quizzes, which is all that there can be", ([length, expected]) => {
  expect(distinct(publish(draftOf(sampleQuestions(length))))).toBe(expected);
});

test("topics are mixed sooner than a quiz is repeated, except in a region that has one", () => {
  const draft = draftOf([...about("Birds", 5), ...about("Stars", 5)]);
  expect(distinct(publish(draft))).toBe(37 * 3);
  const cells = CELLS.map((cellId) => ({ cellId, regionId: "sky" }));
  const chart = Chart.fromPartial({ ...draft.chart, cells, regions: [{ regionId: "sky", topic: "Stars" }] });
  const asked = [...quizzesOf(publish({ ...draft, chart })).values()].flat().join().split(",");
  expect(new Set(asked)).toEqual(new Set(about("Stars", 5).map(identityOf)));
});

test("cells that refresh get other questions each round, and never one another's quiz", () => {
  const world = publish(draftOf(sampleQuestions(60), { refreshHours: 24 }));
  for (let round = 0; round < 30; round++) expect(distinct(world, round)).toBe(37 * 3);
  expect(quizzesOf(world, 1).get(MIDDLE)).not.toEqual(quizzesOf(world, 0).get(MIDDLE));
});

test("new questions are asked and undo repeats, but one that is written for a cell changes no other", () => {
  const few = publish(draftOf(sampleQuestions(6)));
  const more = publish(draftOf(sampleQuestions(40)), few);
  expect(distinct(more)).toBe(37 * 3);
  expect(new Set([...quizzesOf(more).values()].flat().join().split(",")).size).toBe(40);
  const pinned = publish(draftOf(sampleQuestions(7), { cells: [{ cellId: CELLS[4], questionIndexes: [6] }] }), few);
  expect(pinned.changes.flatMap(({ cellIds }) => cellIds)).toEqual([CELLS[4]]);
});

test.for([0, 24])("a world stored with no deal keeps its quizzes through an edit (refreshing: %i)", (refreshHours) => {
  const stored = draftOf([...about("Birds", 14), ...about("Stars", 9)], { quizOnly: false, refreshHours });
  const cells = [{ cellId: CELLS[1], kind: ChallengeKind.SPIRIT_MAZE }];
  const edited = publish({ ...stored, plan: { ...stored.plan, cells } }, stored);
  const expected = quizzesOf(stageOf(stored, "salt"), 20_001);
  expected.delete(CELLS[1]);
  expect(quizzesOf(edited, 20_001)).toEqual(expected);
});
