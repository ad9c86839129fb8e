import { Ticket } from "@orrery/protocol/territory/v1/offline";
import { AttemptStatus, Difficulty } from "@orrery/protocol/territory/v1/play";
import { Random } from "@orrery/rules";
import { expect, test } from "vitest";
import { choiceResponse, paceOf, shownQuestion, shuffledOrder } from "../../src/shared/questions/index.ts";
import { answerTo } from "../../test/answers.ts";
import { EVERY_KIND } from "../../test/every-kind.ts";
import { verdictOf } from "../quiz/marks.ts";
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
  for (const choice of choices) {
    const response = choice === undefined ? undefined : choiceResponse(choice);
    sitting = withAnswer({ ...sitting, askedAtMs: 0 }, response, thinkingMs);
  }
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
  expect(withAnswer(play([0], [0]), choiceResponse(1), 2000).answers).toEqual([{ choice: 0, elapsedMs: 1000 }]);
});

test("every kind has its own time, and is marked on the device only with its key", () => {
  const all = Object.values(EVERY_KIND);
  const marks = (hasKey, isRight) => {
    const questions = all.map((question) => {
      const order = shuffledOrder(question, new Random("order"));
      return {
        ...shownQuestion(question, order, "en"),
        ...paceOf(question),
        key: hasKey ? { question, order } : undefined,
      };
    });
    const challenge = { offers: [{ difficulty, passMark: 7, questionTimeMs: 10_000 }] };
    const ticket = Ticket.fromPartial({
      questions,
      cells: [{ challenge, hands: [{ difficulty, questions: [...all.keys()] }] }],
    });
    let sitting = beginSitting(ticket, ticket.cells[0], { difficulty, number: 1, nowMs: 0 });
    for (const [at, question] of all.entries()) {
      const { choice, response = choiceResponse(choice) } = answerTo(question, questions[at], isRight);
      sitting = JSON.parse(JSON.stringify(withAnswer({ ...sitting, askedAtMs: 0 }, response, at === 0 ? 0 : 14_000)));
    }
    const { status, quiz } = attemptOf(sitting, "en");
    return [status, ...new Set(quiz.marked.map(verdictOf))];
  };
  expect(marks(true, true)).toEqual([AttemptStatus.PASSED, "right"]);
  expect(marks(true, false)).toEqual([AttemptStatus.FAILED, "wrong"]);
  expect(marks(false, false)).toEqual([AttemptStatus.PASSED, "sealed"]);
});
