import { expect, test } from "vitest";
import { Trip } from "../../test/trip.ts";
import { attemptSketch } from "./attempt-view.ts";
import { journeyRules } from "./journey.ts";

function atTheSecondQuestion() {
  const trip = new Trip("a b").start("a").answer("r");
  return trip.after({ type: "NextQuestion", ...trip.step });
}

test("a question whose world is closed is not marked, and is asked again with all its time", () => {
  const trip = atTheSecondQuestion();
  trip.closure.isShut = true;
  trip.whenDue().thenEvents({ type: "QuestionWithdrawn" });
  expect(attemptSketch(trip.attempt).quiz).toMatchObject({
    paused: true,
    question: undefined,
    marked: [{ right: true }],
  });
  expect(journeyRules.clock.deadlines(trip.state)).toEqual([]);
  Object.assign(trip.closure, { isShut: false, reopenedAtMs: trip.later(86_400_000).nowMs });
  expect(trip.answer("rrr").attempt).toMatchObject({ isPaused: false, score: { total: 608 } });
});

test("so is one that lost part of its time, but only once", () => {
  const trip = atTheSecondQuestion();
  trip.closure.reopenedAtMs = trip.later(19_000).nowMs;
  trip.whenDue().thenEvents({ type: "QuestionWithdrawn" });
  trip.answer("t").thenEvents({ type: "QuestionMarked", number: 2, right: false });
});
