import { Artifact } from "@orrery/protocol/territory/v1/artifacts";
import { Chart } from "@orrery/protocol/territory/v1/content";
import { Plan } from "@orrery/protocol/territory/v1/plan";
import { ChallengeKind } from "@orrery/protocol/territory/v1/play";
import { gridDisk } from "h3-js";
import { expect, test } from "vitest";
import { Board } from "./board.ts";
import { readDrawing } from "./drawing.ts";
import { Layout, MINI_GAME_KINDS } from "./layout.ts";
import { planProblem } from "./plan-problem.ts";
import { plainText } from "./text.ts";

const MIDDLE = "881fb46625fffff";
const chartOf = (cellIds) =>
  Chart.fromPartial({ cells: cellIds.map((cellId) => ({ cellId })), startCellIds: [cellIds[0]] });
const road = (length) => readDrawing("x ".repeat(length)).map(({ cellId }) => cellId);
const laid = (cellIds, plan = {}, salt = "salt") =>
  new Layout(new Board(chartOf(cellIds)), Plan.fromPartial(plan), salt);

test("about a third of a world is mini-games, of every kind, none at the start or beside it", () => {
  const cellIds = gridDisk(MIDDLE, 12);
  const layout = laid(cellIds);
  const kinds = cellIds.map((cellId) => layout.kindOf(cellId, 0));
  expect(new Set(kinds.slice(0, 7))).toEqual(new Set([ChallengeKind.QUIZ]));
  for (const kind of MINI_GAME_KINDS) {
    expect(kinds.filter((each) => each === kind).length / kinds.length).toBeCloseTo(1 / 9, 1);
  }
  const game = cellIds[kinds.indexOf(ChallengeKind.SPIRIT_MAZE)];
  expect([0, 1, 2].map((round) => layout.kindOf(game, round))).toEqual(MINI_GAME_KINDS);
  const dealt = cellIds.flatMap((cellId) => layout.quizSite(cellId)?.ordinal ?? []);
  expect(dealt).toEqual([...kinds.filter((kind) => kind === ChallengeKind.QUIZ).keys()]);
});

test.for([
  [1, 0],
  [10, 0],
  [11, 1],
  [15, 2],
  [19, 3],
  [80, 3],
])("a road of %i cells hides %i artifacts, and none blocks it", ([length, count]) => {
  const { artifacts, gates } = laid(road(length));
  expect(artifacts).toHaveLength(count);
  expect([...gates.tour()]).toHaveLength(length);
});

test("hiding places depend on the secret, and a quiz-only world has none", () => {
  const cellIds = gridDisk(MIDDLE, 4);
  expect(laid(cellIds).artifacts).toEqual(laid(cellIds).artifacts);
  expect(laid(cellIds, {}, "pepper").artifacts).not.toEqual(laid(cellIds).artifacts);
  expect([{ quizOnly: true }, { noArtifacts: true }].flatMap((plan) => laid(cellIds, plan).artifacts)).toEqual([]);
});

test("a fragment is no likelier to be in the middle of its hint than anywhere else in it", () => {
  const cellIds = gridDisk(MIDDLE, 3);
  const plan = {
    artifacts: [{ artifact: Artifact.EYE, siteCellId: cellIds[30], fragments: Array(3).fill({ cellId: MIDDLE }) }],
  };
  const hints = Array.from({ length: 210 }, (_, salt) => laid(cellIds, plan, `${salt}`).hint(MIDDLE).join());
  const counts = [...Map.groupBy(hints, (hint) => hint).values()].map(({ length }) => length);
  expect([counts.length, Math.max(...counts) < 50]).toEqual([7, true]);
});

const [a, b, c, d, e] = road(5);
const eye = (siteCellId, ...cellIds) => ({
  artifact: Artifact.EYE,
  siteCellId,
  fragments: cellIds.map((cellId) => ({ cellId })),
});
const title = plainText("One");

test.for([
  [{}, undefined],
  [
    {
      cells: [
        { cellId: MIDDLE, requiredCellIds: [e] },
        { cellId: b, requiredCellIds: [MIDDLE] },
      ],
    },
    undefined,
  ],
  [{ chapters: [{ title, story: plainText("One.\nTwo."), opensAfterCells: 2, cellIds: [c] }] }, undefined],
  [{ chapters: [{ title, opensAfterCells: 3, cellIds: [c] }] }, "chapter_unreachable"],
  [{ chapters: [{}] }, "wording"],
  [{ cells: [{ cellId: c, requiredCellIds: [d] }] }, "cells_unreachable"],
  [{ cells: [{ cellId: a, questionIndexes: [4] }] }, "pins"],
  [{ artifacts: [eye(c, a, b, d)] }, "cells_unreachable"],
  [{ artifacts: [eye(e, a, b)] }, "artifacts"],
  [{ artifacts: [eye(a, b, c, d)] }, "artifacts"],
  [{ passPercent: 101 }, "too_large"],
])("plan %# has the problem $1", ([plan, code]) => {
  expect(planProblem(chartOf([a, b, c, d, e]), Plan.fromPartial(plan), 4)?.code).toBe(code);
});
