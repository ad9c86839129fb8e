import { AttemptStatus, Difficulty } from "@orrery/protocol/territory/v1/play";
import { twins } from "@orrery/testkit";
import { expect, test } from "vitest";
import { sampleQuestions, Trip } from "../../test/trip.ts";
import { attemptSketch, worded } from "./attempt-view.ts";
import { journeyRules } from "./journey.ts";
import { pinnedQuiz } from "./journey-state.ts";

const viewOf = (trip, state = trip.state) =>
  state.attempt && worded(attemptSketch(state.attempt), trip.world.syllabus.bank, "en");

test("a quick, perfect run earns every bonus", () => {
  const { score } = new Trip("a").start("a").answer("rrrr").attempt;
  expect(score).toEqual({ base: 320, timeBonus: 160, streakBonus: 48, perfectBonus: 80, total: 608 });
});

test("the time bonus runs down after three seconds, and a wrong answer ends a streak", () => {
  const { score } = new Trip("a").start("a").answer("rwrr", 11_500).attempt;
  expect(score).toEqual({ base: 240, timeBonus: 60, streakBonus: 8, perfectBonus: 0, total: 308 });
});

test("the intro offers more questions, less time and more points as it gets harder", () => {
  expect(new Trip("a").intro("a")).toMatchObject({
    masteryScore: 448,
    offers: [
      { questionCount: 3, passMark: 2, questionTimeMs: 30_000, durationMs: 90_000, maxScore: 222 },
      { questionCount: 4, passMark: 3, questionTimeMs: 20_000, durationMs: 80_000, maxScore: 608 },
      { questionCount: 5, passMark: 4, questionTimeMs: 15_000, durationMs: 75_000, maxScore: 1170 },
    ],
  });
});

test.for([1, 2, 3, 4, 12])("with %i questions in the world, each offer can be won to the point", (length) => {
  const questions = sampleQuestions(length);
  const { offers, masteryScore } = new Trip("a", { questions }).intro("a");
  for (const { difficulty, questionCount, maxScore } of offers) {
    const trip = new Trip("a", { questions }).start("a", difficulty).answer("r".repeat(questionCount));
    expect(trip.attempt.result?.coins).toBe(maxScore);
    expect(maxScore >= masteryScore).toBe(difficulty !== Difficulty.EASY);
  }
});

test("a higher level leaves less time", () => {
  const trip = new Trip("a b c d").complete("abc");
  expect(trip.attempt.result?.newLevel).toBe(2);
  expect(trip.start("d").attempt.open?.dueAtMs).toBe(trip.nowMs + 19_400);
});

test("a question that runs out of time is wrong, and no clock runs until the next is asked", () => {
  const trip = new Trip("a").start("a");
  const first = trip.step;
  trip.whenDue().thenEvents({ type: "QuestionMarked", chosen: undefined, right: false });
  expect(journeyRules.clock?.deadlines(trip.state)).toEqual([]);
  trip.when({ type: "AnswerQuestion", ...first, choice: 0 }).thenRefused("question_closed");
});

test("running out of time on the last question can still pass", () => {
  expect(new Trip("a b").start("a").answer("rrrt").picture).toBe("# o");
});

test("after an outage the question gets its time again, but not its time bonus", () => {
  const trip = new Trip("a").start("a").later(60_000);
  const [{ step, graceMs }] = journeyRules.clock.deadlines(trip.state);
  trip.given(journeyRules.clock.extend(step, trip.nowMs + graceMs));
  expect(viewOf(trip).quiz.question.dueAtMs).toBe(trip.nowMs + 20_000);
  expect(trip.answer("r").attempt.score).toMatchObject({ base: 80, timeBonus: 0 });
});

test("asking twice for a question does not restart its clock, and none can be skipped", () => {
  const trip = new Trip("a").start("a").later(5000);
  trip.when({ type: "NextQuestion", ...trip.step }).thenEvents();
  trip.when({ type: "NextQuestion", ...trip.step, questionNumber: 2 }).thenRefused("invalid_question");
  trip
    .answer("r")
    .when({ type: "AnswerQuestion", ...trip.step, choice: 0 })
    .thenRefused("invalid_question");
});

test.for([undefined, 4, -1, 0.5])("the choice %s is refused", (choice) => {
  const trip = new Trip("a").start("a");
  trip.when({ type: "AnswerQuestion", ...trip.step, choice }).thenRefused("invalid_choice");
});

test("one attempt runs at a time, and an abandoned one is over", () => {
  const trip = new Trip("a").start("a").answer("rrr");
  const { step } = trip;
  trip.start("a").thenRefused("attempt_in_progress");
  trip
    .after({ type: "AbandonAttempt", ...step })
    .when({ type: "NextQuestion", ...step })
    .thenRefused("attempt_over");
  expect([trip.attempt.status, trip.rewards]).toEqual([AttemptStatus.ABANDONED, []]);
  trip
    .start("a")
    .when({ type: "NextQuestion", ...step })
    .thenRefused("attempt_not_found");
});

test("the right answer turns up in every position, unless the order is to be kept", () => {
  const positions = (keepOrder) => {
    const questions = sampleQuestions(1, { keepOrder });
    const trips = Array.from({ length: 30 }, (_, seed) => new Trip("a", { questions }, `${seed}`).start("a"));
    const shown = trips.map((trip) => viewOf(trip).quiz.question.choices.indexOf("North"));
    expect(shown).toEqual(trips.map((trip) => pinnedQuiz(trip.attempt).questions[0].correctChoices[0]));
    return new Set(shown);
  };
  expect(positions(false)).toEqual(new Set([0, 1, 2, 3]));
  expect(positions(true)).toEqual(new Set([0]));
});

test("nothing tells the key of a question until it is answered", () => {
  const left = new Trip("a").start("a");
  const [first, second] = pinnedQuiz(left.attempt).questions.map(({ index }) => index);
  const questions = sampleQuestions(12).map((each, index) =>
    index === first ? each : { ...each, correctChoices: [2] },
  );
  const right = new Trip("a", { questions }).start("a");
  expect(left.intro("a")).toEqual(right.intro("a"));
  const game = twins(left, right, (state) => viewOf(state === left.state ? left : right, state));
  game.outsiderSends({ type: "AnswerQuestion", ...left.step, choice: 1 });
  expect(JSON.stringify(viewOf(left))).not.toContain(questions[second].text.original);
  game
    .outsiderSends({ type: "AnswerQuestion", ...left.step, choice: 1 })
    .outsiderSends({ type: "NextQuestion", ...left.step })
    .outsiderSends({ type: "AnswerQuestion", ...left.step, choice: 9 })
    .thenSecretDiffers();
  expect(() => game.whenDue()).toThrow("tells the twins apart");
});
