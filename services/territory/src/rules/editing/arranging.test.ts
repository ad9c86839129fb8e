import { isDeepStrictEqual } from "node:util";
import { Artifact } from "@orrery/protocol/territory/v1/artifacts";
import { EffectKind } from "@orrery/protocol/territory/v1/effects";
import { CellPlan, Plan } from "@orrery/protocol/territory/v1/plan";
import { CellState, ChallengeKind } from "@orrery/protocol/territory/v1/play";
import { Random } from "@orrery/rules";
import { gridDisk } from "h3-js";
import { expect, test } from "vitest";
import { sampleQuestions } from "../../../test/trip.ts";
import { reachable } from "../board.ts";
import { edited } from "../draft.ts";
import { outlookOf } from "../exploration.ts";
import { identityOf, succeeding } from "../identity.ts";
import { NEW_JOURNEY } from "../journey-state.ts";
import { plainText } from "../text.ts";
import { stageOf } from "./arranging.ts";
import { chartOf, MIDDLE, publish, quizzesOf } from "./worlds.fixtures.ts";

const LAND = gridDisk(MIDDLE, 4);
const idsOf = ({ chart }) => chart.cells.map(({ cellId }) => cellId);
const town = (length = 20) => ({ chart: chartOf(LAND), plan: Plan.create(), questions: sampleQuestions(length) });
const completing = (cellIds) => ({
  ...NEW_JOURNEY,
  cells: Object.fromEntries(cellIds.map((cellId) => [cellId, { state: CellState.COMPLETED, bestScore: 1 }])),
});
const withCell = (draft, cell) => ({
  ...draft,
  plan: edited(draft.plan, { planFields: [], cell: CellPlan.create(cell) }),
});
const withPlan = (draft, fields) => ({ ...draft, plan: { ...draft.plan, ...fields } });

/** Four cells or more that touch. */
function outline(random) {
  for (;;) {
    const middle = random.pick(LAND);
    const land = new Set(gridDisk(middle, 1 + random.pick([0, 1, 2, 5])).filter(() => random.pick([1, 1, 1, 0])));
    const cellIds = reachable([middle], (cellId) => gridDisk(cellId, 1).filter((other) => land.has(other)));
    if (cellIds.size >= 4) return chartOf([...cellIds]);
  }
}

/** Each gives the next draft, and tells which cells' challenges it is meant to change. */
const EDITS = {
  redraw: ({ draft, random }) => [{ ...draft, chart: outline(random) }, () => false],
  kind: ({ draft, cellId, random }) => [
    withCell(draft, { cellId, kind: random.pick([ChallengeKind.QUIZ, ChallengeKind.SPIRIT_MAZE]) }),
    (other) => other === cellId,
  ],
  pin: ({ draft, cellId }) => [withCell(draft, { cellId, questionIndexes: [0] }), (other) => other === cellId],
  refresh: ({ draft, cellId }) => [withCell(draft, { cellId, refreshHours: 24 }), (other) => other === cellId],
  start: ({ draft, cellId }) => [withPlan(draft, { startCellIds: [cellId] }), () => false],
  lock: ({ draft, cellId, random }) => [
    withCell(draft, { cellId, requiredCellIds: [random.pick(idsOf(draft))] }),
    (other) => other === cellId,
  ],
  ownTreasures: ({ draft, live }) => [withPlan(draft, { artifacts: live.layout.artifacts }), () => false],
  quizOnly: ({ draft, live }) => [
    withPlan(draft, { quizOnly: !draft.plan.quizOnly }),
    (other, next) => live.layout.kindOf(other, 0) !== next.layout.kindOf(other, 0),
  ],
  typo: ({ draft, random }) => {
    const [first, ...others] = draft.questions;
    return [
      { ...draft, questions: [succeeding(first, { ...first, text: plainText(random.token()) }), ...others] },
      () => false,
    ];
  },
  removal: ({ draft, live }) => {
    const [gone, asked] = [identityOf(draft.questions.at(-1)), quizzesOf(live)];
    const questions = draft.questions.slice(0, Math.max(5, draft.questions.length - 1));
    return [
      { ...draft, questions },
      (other) => asked.get(other)?.join().includes(gone) || live.layout.refreshHours(other),
    ];
  },
};

test.for([...Array(16).keys()])("random edits change only what they must, and say so (seed %i)", (seed) => {
  const random = new Random(`edits ${seed}`);
  let draft = town(random.pick([6, 12, 80]));
  // Every other world begins as it was stored before editions had arrangements.
  let live = seed % 2 ? publish(draft) : { ...draft, ...stageOf(draft, "salt") };
  const pupil = completing([...live.layout.gates.tour().take(random.pick([15, 30, 50]))]);
  for (let step = 0; step < 12; step++) {
    const name = random.pick(["redraw", "redraw", ...Object.keys(EDITS)]);
    const [next, isMeant] = EDITS[name]({ draft, live, random, cellId: random.pick(idsOf(draft)) });
    const unrecorded = live.layout.hidingPlaces.filter(({ cellId }) => pupil.cells[cellId]);
    const world = publish(next, live, unrecorded);
    if (world.problem) {
      expect(
        next.plan.artifacts.length + next.plan.cells.filter((cell) => cell.requiredCellIds.length).length,
      ).not.toBe(0);
      continue;
    }
    const { board, layout, changes } = world;
    const listed = (...kinds) => changes.filter(({ kind }) => kinds.includes(kind));
    expect([...layout.gates.tour()], name).toHaveLength(board.size);

    const [[start], [lastStart]] = [layout.gates.startCellIds, live.layout.gates.startCellIds];
    if (name !== "start" && board.has(lastStart) && !next.plan.startCellIds.includes(start))
      expect(start).toBe(lastStart);
    expect(listed(EffectKind.START_MOVED)).toHaveLength(Number(start !== lastStart));

    const [asked, wasAsked] = [quizzesOf(world), quizzesOf(live)];
    const changed = idsOf(world).filter(
      (cellId) =>
        live.board.has(cellId) &&
        `${asked.get(cellId)} ${layout.kindOf(cellId, 0)}` !==
          `${wasAsked.get(cellId)} ${live.layout.kindOf(cellId, 0)}`,
    );
    expect(
      changed.filter((cellId) => !isMeant(cellId, world) && (cellId !== start || start === lastStart)),
      name,
    ).toEqual([]);
    const told = listed(EffectKind.CHALLENGES_CHANGED, EffectKind.QUIZZES_CHANGED).flatMap(({ cellIds }) => cellIds);
    expect(told).toEqual(expect.arrayContaining(changed));

    expect(layout.artifacts, name).toHaveLength(3);
    const hasMoved = listed(EffectKind.FRAGMENTS_MOVED, EffectKind.SITE_MOVED).length > 0;
    expect(hasMoved).toBe(!isDeepStrictEqual(layout.artifacts, live.layout.artifacts));
    if (!["redraw", "start", "lock"].includes(name)) expect(hasMoved, name).toBe(false);
    const held = (edition) => outlookOf(pupil, edition).fragments.map(({ fragment }) => fragment);
    expect(held(world), name).toEqual(expect.arrayContaining(held(live)));

    expect(publish(next, world, unrecorded)).toMatchObject({ changes: [], plan: world.plan });
    [draft, live] = [next, world];
  }
});

test("a pupil who holds three fragments finds their site on a map trimmed to four cells", () => {
  const live = publish(town());
  const fragments = live.layout.hidingPlaces.slice(0, 3);
  const pupil = { ...completing(fragments.map(({ cellId }) => cellId)), fragments };
  const trimmed = publish({ ...town(), chart: chartOf([LAND[1], LAND[2], LAND[3], MIDDLE]) }, live);
  expect(trimmed.layout.gates.startCellIds).toEqual([MIDDLE]);
  const open = [...outlookOf(pupil, trimmed).seen.keys()].map((cellId) => trimmed.layout.gates.treasureOn(cellId));
  expect(open).toContain(Artifact.CODEX);
  const cramped = publish({ ...town(), chart: chartOf(LAND.slice(0, 3)) }, trimmed);
  expect(cramped.changes.filter(({ kind }) => kind === EffectKind.TREASURE_REMOVED)).toMatchObject([
    { artifact: Artifact.COMPASS },
  ]);
});

test("a cell that is cut comes back with its questions", () => {
  const live = publish(town(80));
  const trimmed = publish({ ...town(80), chart: chartOf(LAND.slice(0, 19)) }, live);
  expect(quizzesOf(publish(town(80), trimmed))).toEqual(quizzesOf(live));
});
