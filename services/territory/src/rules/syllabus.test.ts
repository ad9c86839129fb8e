import { ChartRegion } from "@orrery/protocol/territory/v1/content";
import { Difficulty } from "@orrery/protocol/territory/v1/play";
import { expect, test } from "vitest";
import { sampleQuestions } from "../../test/trip.ts";
import { DIFFICULTIES } from "./scoring.ts";
import { Syllabus } from "./syllabus.ts";
import { inLanguage, plainText } from "./text.ts";

const about = (topic, length, fields = {}) => sampleQuestions(length, { topic: plainText(topic), ...fields });
const lessons = (questions, length, region = undefined) => {
  const syllabus = new Syllabus({ questions });
  return Array.from({ length }, (_, ordinal) => syllabus.lesson({ ordinal, ordinalInRegion: ordinal, region }));
};
const asked = (some, difficulty = Difficulty.NORMAL) =>
  some.flatMap((lesson) => lesson.hand(difficulty).map(({ question }) => question));

test("no question comes round again before the others have been asked", () => {
  expect(new Set(asked(lessons([...about("Birds", 24), ...about("Stars", 8)], 8))).size).toBe(32);
});

test("topics too small for a quiz are mixed, and their questions are still asked", () => {
  const all = lessons([...about("Birds", 8), ...about("Stars", 1), ...about("Bees", 1)], 4);
  expect(new Set(asked(all)).size).toBe(10);
  expect(all.map(({ oneTopic }) => oneTopic)).toEqual([true, false, true, false]);
});

test("a region keeps to its topic, if the world has it", () => {
  const questions = [...about("Birds", 8), ...about("Stars", 8)];
  const topicsIn = (topic) =>
    new Set(asked(lessons(questions, 6, ChartRegion.fromPartial({ topic }))).map((each) => each.topic.original));
  expect(topicsIn("Stars")).toEqual(new Set(["Stars"]));
  expect(topicsIn("Ships")).toEqual(new Set(["Birds", "Stars"]));
});

test("Easy asks no hard question and Hard no easy one", () => {
  const all = lessons(
    DIFFICULTIES.flatMap((difficulty) => about("Birds", 6, { difficulty })),
    20,
  );
  const rated = (difficulty) => new Set(asked(all, difficulty).map((question) => question.difficulty));
  expect(rated(Difficulty.EASY)).toEqual(new Set([Difficulty.EASY, Difficulty.NORMAL]));
  expect(rated(Difficulty.HARD)).toEqual(new Set([Difficulty.NORMAL, Difficulty.HARD]));
});

test.for([1, 2, 3, 5, 6, 7])("%i questions fill a world, and no quiz asks one twice", (length) => {
  for (const lesson of lessons(about("Birds", length), 30)) {
    expect(DIFFICULTIES.map((difficulty) => new Set(asked([lesson], difficulty)).size)).toEqual(
      [3, 4, 5].map((wanted) => Math.min(wanted, length)),
    );
  }
});

test("text comes in the language asked for, or else as it was written", () => {
  const text = { original: "Sky", translations: { fr: "Ciel" } };
  const shown = ["fr", "FR-ca", "en", "", "de", "frr", "constructor"].map((language) => inLanguage(text, language));
  expect(shown).toEqual(["Ciel", "Ciel", "Sky", "Sky", "Sky", "Sky", "Sky"]);
});
