import { AttemptStatus, ChallengeKind, Difficulty } from "@orrery/protocol/territory/v1/play";
import { expect, test } from "vitest";
import { runOf, Trip } from "../../test/trip.ts";
import { MAX_INPUT_BYTES } from "../shared/index.ts";
import { journeyRules } from "./journey.ts";
import { MINI_GAME_KINDS } from "./layout.ts";

const arcade = (kind: ChallengeKind = ChallengeKind.SPIRIT_MAZE, seed = "trip") =>
  new Trip("a b", { plan: (cell) => ({ cells: [{ cellId: cell("a"), kind }] }) }, seed);
const playing = (seed = "trip") => arcade(undefined, seed).start("a", Difficulty.EASY);
const earned = (trip) => trip.rewards.filter(({ cause }) => cause.includes("attempt"));

test.for(MINI_GAME_KINDS)("%s pays the score of its inputs in full, each time, on a new seed", (kind) => {
  const trip = arcade(kind);
  const plays = [1, 2].map(() => {
    const run = runOf(trip.start("a", Difficulty.EASY).attempt.pinned);
    return { seed: trip.submit(run).attempt.pinned.challenge.value.setup.seed, coins: run.replayed.score.total };
  });
  expect(earned(trip)).toMatchObject(
    plays.map(({ coins }) => ({ coins, reason: `territory.${kind.toLowerCase().replace("challenge_kind_", "")}` })),
  );
  expect(plays[0].seed).not.toBe(plays[1].seed);
  expect(trip.picture).toBe("# o");
  const { offers, cell } = trip.intro("a");
  expect(cell.bestScore).toBe(Math.max(...plays.map(({ coins }) => coins)));
  expect(offers.map(({ maxCoins }) => maxCoins)).toEqual(offers.map(({ maxScore }) => maxScore));
});

test("a run given up pays nothing and opens nothing", () => {
  const trip = playing();
  trip.submit(runOf(trip.attempt.pinned, new Uint8Array()), 0);
  expect([trip.attempt.status, trip.rewards, trip.picture]).toEqual([AttemptStatus.FAILED, [], "o ."]);
});

test("a run counts once, and wins no other attempt", () => {
  const trip = playing();
  const run = runOf(trip.attempt.pinned);
  trip.submit(run).submit(run).thenRefused("attempt_over");
  trip.start("a", Difficulty.EASY).submit(runOf(trip.attempt.pinned, run.inputs));
  expect(earned(trip)).toHaveLength(1);
});

test("a run cannot be longer than the time since its attempt began, to the millisecond", () => {
  const trip = playing().later(600_000).start("a", Difficulty.EASY);
  const run = runOf(trip.attempt.pinned);
  trip.submit(run, run.replayed.playedMs - 1).thenRefused("too_fast");
  trip.submit(run, 1).thenIncludes({ type: "AttemptFinished", passed: true, inputs: run.inputs });
});

test("inputs that are oversized, malformed or run past the end are refused, and the attempt stays open", () => {
  const trip = playing();
  const { inputs } = runOf(trip.attempt.pinned);
  for (const bad of [new Uint8Array(MAX_INPUT_BYTES + 1), Uint8Array.of(255), Uint8Array.of(...inputs, 0)]) {
    trip.submit(runOf(trip.attempt.pinned, bad)).thenRefused("invalid_inputs");
  }
  expect(trip.submit().attempt.status).toBe(AttemptStatus.PASSED);
});

test("a quiz takes no run, and a mini-game no answer", () => {
  new Trip("a").start("a").submit().thenRefused("invalid_inputs");
  const trip = playing();
  trip.when({ type: "AnswerQuestion", ...trip.step, choice: 0 }).thenRefused("invalid_question");
  trip.when({ type: "NextQuestion", ...trip.step }).thenRefused("invalid_question");
});

test("starting again abandons an open mini-game", () => {
  const trip = playing();
  const { attemptId } = trip.step;
  trip.start("a").thenIncludes({ type: "AttemptAbandoned", attemptId });
});

test("an attempt keeps its game and level when the world changes", () => {
  const plan = (cell) => ({
    cells: [
      { cellId: cell("d"), kind: ChallengeKind.SENTINEL_GAZE },
      { cellId: cell("c"), kind: ChallengeKind.QUIZ },
    ],
  });
  const trip = new Trip("a b c d", { plan }).complete("abc").start("d", Difficulty.EASY);
  expect(trip.attempt.pinned.challenge.value.setup.level).toBe(2);
  trip.publish("a b c d").submit().thenIncludes({ type: "RewardEarned", reason: "territory.sentinel_gaze" });
});

test("a run of older mini-games is refused, and one of newer ones is left to a newer replica", () => {
  const { pinned } = playing().attempt;
  const at = (rulesVersion) => {
    const { kind, setup } = pinned.challenge.value;
    const challenge = { $case: "miniGame", value: { kind, setup: { ...setup, rulesVersion } } };
    return arcade().given({ ...pinned, challenge });
  };
  at(0).submit().thenRefused("rules_changed");
  expect([at(0), at(1000)].map(({ state }) => journeyRules.understands(state))).toEqual([true, false]);
});

test("a skill rank comes from each cell's best, and a pass in every kind is an achievement", () => {
  const plan = (cell) => ({ cells: MINI_GAME_KINDS.map((kind, at) => ({ cellId: cell("bcd"[at]), kind })) });
  const trip = new Trip("a b c d", { plan }).complete("aaaaaaaa");
  expect(trip.view.skills[0]).toMatchObject({ rank: 1, points: 124, nextRankAtPoints: 800 });
  expect(trip.start("a", Difficulty.HARD).answer("rrrrr").attempt.result.newSkillRank).toBe(2);
  for (const letter of "bcd") trip.start(letter, Difficulty.EASY).submit();
  expect(trip.view.skills.map(({ rank }) => rank)).toEqual([2, 1, 1, 1]);
  expect(trip.attempt.result.achievements).toContainEqual({ name: "all_rounder", coins: 300 });
});
