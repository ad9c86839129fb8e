import { CellState, ChallengeKind, Difficulty } from "@orrery/protocol/territory/v1/play";
import { expect, test } from "vitest";
import { Trip } from "../../test/trip.ts";
import { pinnedQuiz } from "./journey-state.ts";
import { HOUR_MS } from "./layout.ts";
import { offlineAttempt } from "./offline-attempt.ts";
import { plainText } from "./text.ts";

const ISLE = `
 b c
d a e f`;
const quizzes = (plan) => ({ plan: (cell) => ({ quizOnly: true, ...plan(cell) }) });
const chapter = (name, opensAfterCells, cellIds = []) => ({
  title: plainText(name),
  story: plainText(`${name} story`),
  opensAfterCells,
  cellIds,
});
const story = (opensAfterCells) =>
  quizzes((cell) => ({
    chapters: [chapter("Dusk", 0), chapter("Dawn", opensAfterCells, [cell("e"), cell("f")])],
    epilogue: plainText("The end"),
  }));
const asked = (trip) => pinnedQuiz(trip.attempt).questions.map(({ index }) => index);

test("a chapter holds its cells and its story until enough cells are completed", () => {
  const trip = new Trip(ISLE, story(3)).complete("ab");
  trip.start("e").thenRefused("cell_held");
  expect(trip.view).toMatchObject({
    heldCells: [{ cellId: trip.cell("e"), chapter: 2 }],
    chapters: [
      { open: true, story: "Dusk story" },
      { open: false, title: "Dawn", story: "", cellsToGo: 1 },
    ],
  });
  expect(trip.complete("d").attempt.result).toMatchObject({ newChapter: 2, openedCellIds: [trip.cell("e")] });
  expect(trip.view).toMatchObject({ heldCells: [], chapters: [{}, { story: "Dawn story" }], epilogue: "" });
  expect(trip.complete("cef").view.epilogue).toBe("The end");
});

test("a stricter edition closes no chapter and no cell", () => {
  const trip = new Trip(ISLE, story(2)).complete("ab").publish(ISLE, story(4));
  expect(trip.view.chapters[1].open).toBe(true);
  expect(trip.complete("e").picture).toContain("o # # o");
});

test("a cell waits for all its prerequisites, wherever they are", () => {
  const setting = quizzes((cell) => ({ cells: [{ cellId: cell("d"), requiredCellIds: [cell("a"), cell("f")] }] }));
  const trip = new Trip(ISLE, setting).complete("ae");
  expect(trip.view.heldCells).toMatchObject([{ cellId: trip.cell("d"), requiredCellIds: [trip.cell("f")] }]);
  expect(trip.complete("f").attempt.result.openedCellIds).toEqual([trip.cell("d")]);
});

test("a refreshed cell keeps its state, asks other questions and pays in full again", () => {
  const trip = new Trip(
    "a",
    quizzes(() => ({ refreshHours: 24 })),
  )
    .start("a")
    .answer("rrrr");
  const before = asked(trip);
  const [{ refreshesAtMs }] = trip.view.cells;
  expect(trip.later(refreshesAtMs - trip.nowMs - 1).view.cells).toMatchObject([{ bestScore: 608, fresh: false }]);
  expect(trip.later(1).view.cells).toMatchObject([
    { state: CellState.MASTERED, bestScore: 0, fresh: true, refreshesAtMs: refreshesAtMs + 24 * HOUR_MS },
  ]);
  expect(trip.start("a").answer("rrrw").attempt.result).toMatchObject({ coins: 384, cellState: CellState.MASTERED });
  expect(asked(trip).filter((index) => before.includes(index))).toEqual([]);
  expect(trip.state.cells[trip.cell("a")].bestScore).toBe(608);
});

test("a cell with pinned questions never refreshes, so they are paid once", () => {
  const setting = quizzes((cell) => ({
    refreshHours: 1,
    cells: [{ cellId: cell("a"), questionIndexes: [0, 1, 2, 3] }],
  }));
  const trip = new Trip("a", setting).start("a").answer("rrrr").later(HOUR_MS);
  expect(trip.view.cells).toMatchObject([{ bestScore: 608, fresh: false, refreshesAtMs: 0 }]);
  expect(trip.start("a").answer("rrrr").attempt.result.coins).toBe(0);
});

test("questions that come round again pay only the gain, online or on a ticket", () => {
  const trip = new Trip(
    "a",
    quizzes(() => ({ refreshHours: 1 })),
  );
  const paid = (letters) => trip.later(HOUR_MS).start("a").answer(letters).attempt.result.coins;
  // Twelve questions make three quizzes.
  expect(["rrrw", "rrrr", "rrrr", "rrrr"].map(paid)).toEqual([384, 608, 608, 608 - 384]);
  expect(trip.later(HOUR_MS).intro("a").offers[1]).toMatchObject({ maxScore: 608, maxCoins: 0 });

  const { world } = trip;
  const { issued } = trip.when({ type: "IssueTicket", world }).state.tickets[0];
  const result = {
    playerId: "ada",
    ticketId: issued.ticketId,
    number: 1,
    cellId: trip.cell("a"),
    difficulty: Difficulty.NORMAL,
  };
  const { questions } = offlineAttempt(issued, world, result).pinned.challenge.value;
  const answers = questions.map(({ correctChoices: [choice] }) => ({ choice }));
  trip.when({ type: "CountOffline", ...result, answers, world, ticketWorld: world });
  const counted = trip.history.findLast(({ type }) => type === "AttemptFinished");
  expect(counted).toMatchObject({ ticketNumber: 1, passed: true, result: { coins: 0, knownBest: 608 } });
});

test("an attempt that spans a refresh counts for the challenge that it began", () => {
  const trip = new Trip(
    "a",
    quizzes(() => ({ refreshHours: 1 })),
  )
    .start("a")
    .answer("rrr")
    .later(HOUR_MS)
    .answer("r");
  expect(trip.view.cells).toMatchObject([{ bestScore: 0, fresh: true }]);
});

test("pinned questions are all asked in their order, and the organiser's pass mark is rounded up", () => {
  const questionIndexes = [7, 2, 9, 0, 4, 5];
  const setting = quizzes((cell) => ({ passPercent: 60, cells: [{ cellId: cell("a"), questionIndexes }] }));
  const trip = new Trip("a b", setting).start("a", Difficulty.EASY);
  expect(asked(trip)).toEqual(questionIndexes);
  expect(trip.answer("rrrwww").picture).toBe("o .");
  expect(trip.start("a").answer("rrrrww").picture).toBe("# o");
});

test("the organiser's start and names are the ones shown, and quiz-only play overrules a pinned mini-game", () => {
  const named = (cell) => ({ cellId: cell("b"), name: plainText("Mill"), kind: ChallengeKind.SPIRIT_MAZE });
  const trip = new Trip(
    "a b",
    quizzes((cell) => ({ startCellIds: [cell("b")], cells: [named(cell)] })),
  );
  expect(trip.picture).toBe(". o");
  expect(trip.intro("b")).toMatchObject({ placeName: "Mill", kind: ChallengeKind.QUIZ });
});
