import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Difficulty } from "@orrery/protocol/territory/v1/play";
import { expect, onTestFinished, test } from "vitest";
import { Board } from "../rules/board.ts";
import { Syllabus } from "../rules/syllabus.ts";
import { inLanguage } from "../rules/text.ts";
import { loadBuiltInWorld } from "./built-in-world.ts";

const { chart, questions } = loadBuiltInWorld();

test("the island has at least 60 cells, and 150 questions in both languages", () => {
  expect(chart.cells.length).toBeGreaterThanOrEqual(60);
  expect(new Set(questions.map(({ text }) => text.translations.fr)).size).toBe(questions.length);
  expect(questions.length).toBeGreaterThanOrEqual(150);
  for (const { choices } of questions) {
    expect(new Set(choices.map((choice) => inLanguage(choice, "fr"))).size).toBe(choices.length);
  }
});

test("each region asks about its own topic, and every question is asked somewhere", () => {
  const [board, syllabus] = [new Board(chart), new Syllabus({ questions })];
  const asked = chart.cells.flatMap(({ cellId }) => {
    const site = board.site(cellId);
    const hand = syllabus.lesson(site).hand(Difficulty.NORMAL);
    expect(hand.map(({ question }) => question.topic.original)).toEqual(Array(4).fill(site.region.topic));
    return hand.map(({ index }) => index);
  });
  expect(new Set(asked).size).toBe(questions.length);
});

test.for([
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
