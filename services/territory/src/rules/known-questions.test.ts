import { ChallengeKind, Difficulty } from "@orrery/protocol/territory/v1/play";
import { Random } from "@orrery/rules";
import { expect, test } from "vitest";
import { sampleQuestions, Trip } from "../../test/trip.ts";
import { succeeding } from "./identity.ts";
import { journeyRules } from "./journey.ts";
import { coinsByIdentity } from "./known-questions.ts";
import { DIFFICULTIES } from "./scoring.ts";
import { skillOf } from "./skills.ts";
import { plainText } from "./text.ts";

const paid = (trip) => trip.rewards.filter(({ reason }) => reason === "territory.quiz").map(({ coins }) => coins);
const points = (trip) => skillOf(trip.state, ChallengeKind.QUIZ).points;
const asking = (hands) => ({
  plan: (cell) => ({
    quizOnly: true,
    cells: Object.entries(hands).map(([letter, questionIndexes]) => ({ cellId: cell(letter), questionIndexes })),
  }),
});
const twins = asking({ a: [0, 1, 2, 3], b: [3, 2, 1, 0] });

test("the same questions on another cell pay and rank only the gain, as its intro says", () => {
  const trip = new Trip("a b", twins).start("a").answer("rrrw");
  expect(trip.intro("b").offers[1]).toMatchObject({ maxScore: 608, maxCoins: 608 - 384 });
  trip.start("b").answer("rrrr");
  expect(trip.attempt.result).toMatchObject({ coins: 608 - 384, knownBest: 384, repeatedPoints: 384 });
  trip.start("a").answer("rrrr");
  expect([paid(trip), points(trip), trip.picture]).toEqual([[384, 608 - 384], 608, "* *"]);
});

test("a quiz that has some known questions pays for the others", () => {
  const trip = new Trip("a b", asking({ a: [0, 1, 2, 3], b: [2, 3, 4, 5] }));
  trip.start("a").answer("rrrr").start("b").answer("rrrr");
  expect([paid(trip), points(trip)]).toEqual([[608, 304], 912]);
});

test("a question that is corrected and moved in its bank is still known", () => {
  const trip = new Trip("a b", twins).start("a").answer("rrrr");
  const edited = sampleQuestions(4).map((each, at) => succeeding(each, { ...each, text: plainText(`Mended ${at}?`) }));
  trip.publish("a b", { questions: [...sampleQuestions(8).slice(4), ...edited], ...asking({ b: [4, 5, 6, 7] }) });
  expect(paid(trip.start("b").answer("rrrr"))).toEqual([608]);
});

test("a pass whose events name no identity makes its questions known, and their places are not given out", () => {
  const trip = new Trip("a b", twins).start("a").answer("rrrr");
  const events = structuredClone(trip.history).filter(({ type }) => type !== "QuestionBestsRaised");
  for (const each of events.find(({ type }) => type === "AttemptStarted").challenge.value.questions) each.identity = "";
  trip.state = events.reduce(journeyRules.evolve, journeyRules.initial);
  expect([trip.intro("b").offers[1].maxCoins, coinsByIdentity(trip.state)]).toEqual([0, {}]);
});

test.for([1, 2, 3])(
  "in random play %i over refreshing cells, a perfect run pays what its intro said, and the bank runs dry",
  (seed) => {
    const random = new Random(`known ${seed}`);
    const trip = new Trip("a b c d e", { plan: () => ({ quizOnly: true, refreshHours: 1 }) });
    for (let turn = 0; turn < 60; turn++) {
      const [cellId, at] = [random.pick([...trip.later(1_200_000).viewing.outlook.seen.keys()]), random.below(3)];
      const { maxCoins, questionCount } = trip.intro(cellId).offers[at];
      trip.start(cellId, DIFFICULTIES[at]).answer("r".repeat(questionCount));
      expect(trip.attempt.result.coins).toBe(maxCoins);
    }
    const { maxScore, questionCount } = trip.intro("a").offers.find(({ difficulty }) => difficulty === Difficulty.HARD);
    const mostForTwelve = (12 * maxScore) / questionCount;
    expect(paid(trip).reduce((sum, coins) => sum + coins)).toBeLessThanOrEqual(mostForTwelve);
    expect(points(trip)).toBeLessThanOrEqual(mostForTwelve);
  },
);
