import { Ticket } from "@orrery/protocol/territory/v1/offline";
import { AttemptStatus, Difficulty } from "@orrery/protocol/territory/v1/play";
import { expect, test } from "vitest";
import { attemptOf, beginSitting, withAnswer } from "./sitting.ts";

const difficulty = Difficulty.EASY;

/** Three questions of ten seconds, two to pass. */
function play(correctChoices, choices, thinkingMs = 1000) {
  const ticket = Ticket.fromPartial({
    questions: [{ text: "?", choices: ["yes", "no"], correctChoices }],
    cells: [
      {
        challenge: { offers: [{ difficulty, passMark: 2, questionTimeMs: 10_000 }] },
        hands: [{ difficulty, questions: [0, 0, 0] }],
      },
    ],
  });
  let sitting = beginSitting(ticket, ticket.cells[0], { difficulty, number: 1, nowMs: 0 });
  for (const choice of choices) sitting = withAnswer({ ...sitting, askedAtMs: 0 }, choice, thinkingMs);
  return sitting;
}

test("a device that has the answers marks the quiz", () => {
  expect(attemptOf(play([0], [1, 0, 0]))).toMatchObject({ status: AttemptStatus.PASSED, quiz: { streak: 2 } });
  expect(attemptOf(play([0], [1, 0, 1])).status).toBe(AttemptStatus.FAILED);
  expect(attemptOf(play([0], [0, 0])).status).toBe(AttemptStatus.PLAYING);
});

test("without them it presumes a pass, unless too many questions ran out of time", () => {
  expect(attemptOf(play([], [1, 1, undefined])).status).toBe(AttemptStatus.PASSED);
  expect(attemptOf(play([], [1, undefined, undefined])).status).toBe(AttemptStatus.FAILED);
});

test("a late answer is no answer, and a second tap changes nothing", () => {
  expect(play([0], [0], 60_000).answers).toEqual([{ choice: undefined, elapsedMs: 10_000 }]);
  expect(withAnswer(play([0], [0]), 1, 2000).answers).toEqual([{ choice: 0, elapsedMs: 1000 }]);
});
