import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ChallengeKind, Difficulty } from "@orrery/protocol/territory/v1/play";
import { expect, onTestFinished, test } from "vitest";
import { speechIn } from "../../client/guardians/cast.ts";
import { Board } from "../rules/board.ts";
import { lessonOn } from "../rules/challenge.ts";
import { publish, quizzesOf } from "../rules/editing/worlds.fixtures.ts";
import { Layout } from "../rules/layout.ts";
import { DIFFICULTIES } from "../rules/scoring.ts";
import { inLanguage } from "../rules/text.ts";
import { loadBuiltInWorld } from "./built-in-world.ts";

const { chart, plan, questions } = loadBuiltInWorld();
const world = publish({ chart, plan, questions });

test("the island has at least 60 cells, and 150 questions in both languages", () => {
  expect(chart.cells.length).toBeGreaterThanOrEqual(60);
  expect(new Set(questions.map(({ text }) => text.translations.fr)).size).toBe(questions.length);
  expect(questions.length).toBeGreaterThanOrEqual(150);
  for (const { choices } of questions) {
    expect(new Set(choices.map((choice) => inLanguage(choice, "fr"))).size).toBe(choices.length);
  }
});

test("every cell has a name of its own, in both languages", () => {
  expect(chart.places.map(({ cellId }) => cellId).sort()).toEqual(chart.cells.map(({ cellId }) => cellId).sort());
  expect(new Set(chart.places.map(({ name }) => name.original)).size).toBe(chart.cells.length);
  expect(new Set(chart.places.map(({ name }) => name.translations.fr)).size).toBe(chart.cells.length);
});

test("the first quiz on Easy asks only easy questions of one tap", () => {
  const hand = lessonOn(world, chart.startCellIds[0], 0).hand(Difficulty.EASY);
  expect(hand.map(({ question }) => [question.difficulty, question.kind])).toEqual(
    Array(3).fill([Difficulty.EASY, undefined]),
  );
});

test("on Easy, the cells that do not refresh ask only easy questions, and none twice", () => {
  const asked = chart.cells
    .filter(({ cellId }) => world.layout.quizSite(cellId) && !world.layout.refreshHours(cellId))
    .flatMap(({ cellId }) => lessonOn(world, cellId, 0).hand(Difficulty.EASY));
  expect(new Set(asked.map(({ question }) => question.difficulty))).toEqual(new Set([Difficulty.EASY]));
  expect(new Set(asked.map(({ index }) => index)).size).toBe(asked.length);
});

test("the guardians tell the story, in short lines", () => {
  const stories = [...plan.chapters.map(({ story }) => story), plan.epilogue];
  const paragraphs = stories.flatMap(({ original, translations }) => `${original}\n${translations.fr}`.split("\n"));
  expect(paragraphs.filter((paragraph) => !(speechIn(paragraph)?.line.length <= 110))).toEqual([]);
});

test("each region asks about its own topic, and every question is asked somewhere", () => {
  const asked = chart.cells.flatMap(({ cellId }) => {
    const site = world.layout.quizSite(cellId);
    if (!site) return [];
    const hand = DIFFICULTIES.flatMap(lessonOn(world, cellId, 0).hand);
    expect(hand.map(({ question }) => question.topic.original)).toEqual(Array(12).fill(site.region.topic));
    return hand.map(({ index }) => index);
  });
  expect(new Set(asked).size).toBe(questions.length);
});

test("no two cells ever ask the same quiz, whatever rounds they are in", () => {
  const askers = new Map();
  for (let round = 0; round < questions.length / chart.regions.length; round++) {
    for (const [cellId, quizzes] of quizzesOf(world, round)) {
      for (const quiz of quizzes) askers.set(quiz, new Set(askers.get(quiz)).add(cellId));
    }
  }
  expect([...askers.values()].filter(({ size }) => size > 1)).toEqual([]);
});

test("the start is a quiz with each mini-game beside it, and a third of the cells are mini-games", () => {
  const board = new Board(chart);
  const layout = new Layout(board, plan, "");
  const kinds = (cellIds) => cellIds.map((cellId) => layout.kindOf(cellId, 0));
  expect(kinds(chart.startCellIds)).toEqual([ChallengeKind.QUIZ]);
  expect(new Set(kinds(board.neighbours(chart.startCellIds[0]))).size).toBe(4);
  expect(kinds(chart.cells.map(({ cellId }) => cellId)).filter((kind) => kind !== ChallengeKind.QUIZ)).toHaveLength(24);
});

test("the story has three chapters and an ending in both languages, and each chapter holds an artifact", () => {
  const texts = [...plan.chapters.flatMap(({ title, story }) => [title, story]), plan.epilogue];
  expect(texts.filter(({ translations }) => translations.fr)).toHaveLength(7);
  const board = new Board(chart);
  const chapterOf = (cellId) =>
    plan.chapters.findIndex(({ regionIds }) => regionIds.includes(board.site(cellId).region.regionId));
  const chapters = plan.artifacts.map(({ siteCellId, fragments }) =>
    [siteCellId, ...fragments.map(({ cellId }) => cellId)].map(chapterOf).join(""),
  );
  expect(chapters).toEqual(["0000", "1111", "2222"]);
});

test.for([
  ["plan.json", (seed) => (seed.cells[3].requires = [[4, 8]]), /plan\.json: the plan cannot be played: prerequisites/],
  ["plan.json", (seed) => seed.chapters[0].regions.push("moor"), /there is no region "moor"/],
  [
    "world.json",
    (seed) => seed.map.splice(0, 1, "            ?P"),
    /world\.json: row 1, cell 1: "\?P" names no known terrain/,
  ],
  ["world.json", (seed) => seed.start.fill(40), /start: row 40 of the map has no cell 40/],
  [
    "world.json",
    (seed) => delete seed.regions[1].name.fr,
    /must be a string, or have "en" and "fr"\s+→ at regions\[1\]\.name/,
  ],
  ["questions/vale.json", (seed) => seed.hard[2].wrong.push("20"), /vale\.json:.*"20" is listed twice.*at hard\[2\]/s],
  ["questions/vale.json", (seed) => seed.hard.push(seed.easy[0]), /is asked twice/],
])("mistake %#, in %s, is refused with its place and reason", ([file, spoil, message]) => {
  const folder = mkdtempSync(join(tmpdir(), "orrery-seeds-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(new URL("../../../../seeds/territory", import.meta.url), folder, { recursive: true });
  const seed = JSON.parse(readFileSync(join(folder, file), "utf8"));
  spoil(seed);
  writeFileSync(join(folder, file), JSON.stringify(seed));
  expect(() => loadBuiltInWorld(pathToFileURL(`${folder}/`))).toThrow(message);
});
