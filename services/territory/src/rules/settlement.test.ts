import { RewardKind } from "@orrery/protocol/platform/v1/rewards";
import { Difficulty } from "@orrery/protocol/territory/v1/play";
import { expect, test } from "vitest";
import { sampleQuestions, Trip } from "../../test/trip.ts";

const paid = (trip, kind = RewardKind.EARN) =>
  trip.rewards.filter((each) => each.kind === kind).map(({ coins }) => coins);

test("a first pass pays its score, once", () => {
  const trip = new Trip("a b").start("a").answer("rrrw");
  trip.thenIncludes({ type: "RewardEarned", playerId: "ada", coins: 384, reason: "territory.quiz", capped: false });
  trip.when({ type: "AnswerQuestion", ...trip.step, questionNumber: 4, choice: 0 }).thenRefused("attempt_over");
  expect(paid(trip)).toEqual([384]);
});

test("a failure pays nothing and sets no best", () => {
  const trip = new Trip("a b").start("a", Difficulty.HARD).answer("rrrww");
  expect(trip.rewards).toEqual([]);
  expect(paid(trip.complete("a"))).toEqual([124]);
});

test("a replay pays only the gain over the best", () => {
  const trip = new Trip("a b")
    .start("a")
    .answer("rrrw")
    .start("a")
    .answer("rrrr")
    .start("a")
    .answer("rrrr")
    .complete("a");
  expect(paid(trip)).toEqual([384, 608 - 384]);
  expect(trip.attempt.result).toMatchObject({ coins: 0, previousBest: 608, openedCellIds: [] });
});

test("every coin from an organiser's world counts towards the cap", () => {
  const { rewards } = new Trip("a", { builtIn: false }).start("a").answer("rrrr");
  expect(rewards.map(({ capped }) => capped)).toEqual([true, true, true, true]);
});

test("the first cell, the first mastery and the whole world each pay a bonus once", () => {
  const trip = new Trip("a b c").complete("ab").start("a").answer("rrrr").start("b").answer("rrrr");
  expect(paid(trip, RewardKind.BONUS)).toEqual([100, 200]);
  trip.complete("cc").publish("a b c d").complete("d");
  expect(trip.rewards.filter(({ kind }) => kind === RewardKind.BONUS)).toMatchObject([
    { reason: "territory.achievement.first_cell" },
    { reason: "territory.achievement.first_mastery" },
    { reason: "territory.achievement.whole_world", coins: 75 },
  ]);
});

test("an attempt is played to the end as it began, whatever is imported meanwhile", () => {
  const trip = new Trip("a b").start("a").answer("r");
  trip.publish("a", { questions: sampleQuestions(1, { correctChoices: [3] }) }).answer("rrr");
  expect(paid(trip)).toEqual([608]);
});
