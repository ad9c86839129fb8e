import type { Chart, Text } from "@orrery/protocol/territory/v1/content";
import type { Plan } from "@orrery/protocol/territory/v1/plan";
import type { Phrase } from "@orrery/rules";
import { pictureProblem, wordingFault } from "./bank.ts";
import { Board } from "./board.ts";
import { checkInProblem } from "./check-in-problem.ts";
import { Gates } from "./gates.ts";
import { ARTIFACTS, FRAGMENTS_PER_ARTIFACT, placedArtifacts } from "./hiding.ts";
import { MAX_CELLS, MAX_DESCRIPTION_CHARACTERS, MAX_NAME_CHARACTERS, MAX_REGIONS } from "./limits.ts";
import { unplayable as say } from "./plan-phrases.ts";

export const MAX_PLANNED_CELLS = 1000;
export const MAX_PINNED_QUESTIONS = 10;
export const MAX_PREREQUISITES = 10;
export const MAX_STARTS = 20;
export const MAX_CHAPTERS = 20;
export const MAX_STORY_CHARACTERS = 2000;
export const MAX_REFRESH_HOURS = 24 * 366;

export interface PlanProblem {
  /** For a client to word in its own language. */
  readonly code:
    | "too_large"
    | "wording"
    | "pins"
    | "check_ins"
    | "artifacts"
    | "chapter_unreachable"
    | "cells_unreachable";
  /** The end of a sentence. */
  readonly reason: Phrase;
  /** The reason, in English. */
  readonly message: string;
  /** The cells at fault, if any: the first 100. */
  readonly cellIds: string[];
}

const problem = (code: PlanProblem["code"], reason: Phrase, cellIds: string[] = []): PlanProblem => ({
  code,
  reason,
  message: reason.en,
  cellIds: cellIds.slice(0, 100),
});
const cellCount = (count: number): Phrase => (count === 1 ? say.oneCell : say.cells(count));
const most = (numbers: number[]): number => numbers.reduce((one, other) => Math.max(one, other), 0);
const repeats = <Item>(items: Item[]): boolean => new Set(items).size < items.length;

function sizeProblem({ cells, chapters, startCellIds, passPercent, refreshHours }: Plan): PlanProblem | undefined {
  const sizes = [
    [say.plannedCells, cells.length, MAX_PLANNED_CELLS],
    [say.starts, startCellIds.length, MAX_STARTS],
    [say.chapters, chapters.length, MAX_CHAPTERS],
    [say.chapterCells, chapters.reduce((sum, { cellIds }) => sum + cellIds.length, 0), MAX_CELLS],
    [say.chapterRegions, most(chapters.map(({ regionIds }) => regionIds.length)), MAX_REGIONS],
    [say.pins, most(cells.map((cell) => cell.questionIndexes.length)), MAX_PINNED_QUESTIONS],
    [say.prerequisites, most(cells.map((cell) => cell.requiredCellIds.length)), MAX_PREREQUISITES],
    [say.refreshHours, most([refreshHours, ...cells.map((cell) => cell.refreshHours)]), MAX_REFRESH_HOURS],
    [say.passPercent, passPercent, 100],
  ] as const;
  const over = sizes.find(([, size, limit]) => size > limit);
  return over && problem("too_large", say.tooMany(over[1], over[0], over[2]));
}

function textsProblem({ cells, chapters, artifacts, epilogue }: Plan): PlanProblem | undefined {
  const kinds: [(fault: Phrase) => Phrase, (Text | undefined)[], number][] = [
    [say.ofCellName, cells.map(({ name }) => name), MAX_NAME_CHARACTERS],
    [say.ofCellDescription, cells.map(({ description }) => description), MAX_DESCRIPTION_CHARACTERS],
    [say.ofChapterTitle, chapters.map(({ title }) => title ?? { original: "", translations: {} }), MAX_NAME_CHARACTERS],
    [say.ofStory, [...chapters.map(({ story }) => story), epilogue].map(onOneLine), MAX_STORY_CHARACTERS],
    [say.ofClue, artifacts.flatMap(({ fragments }) => fragments.map(({ clue }) => clue)), MAX_DESCRIPTION_CHARACTERS],
  ];
  for (const [what, texts, limit] of kinds) {
    const found = texts.map((text) => text && wordingFault(text, limit)).find(Boolean);
    if (found) return problem("wording", what(found));
  }
  const ofPicture = cells.map(pictureProblem).find(Boolean);
  return ofPicture && problem("wording", ofPicture);
}

/** A story may have paragraphs. */
export function onOneLine(text: Text | undefined): Text | undefined {
  if (!text) return undefined;
  const flat = (wording: string): string => wording.replaceAll("\n", " ");
  const translations = Object.entries(text.translations).map(([language, wording]) => [language, flat(wording)]);
  return { original: flat(text.original), translations: Object.fromEntries(translations) };
}

function pinsProblem({ cells }: Plan, questionCount: number): PlanProblem | undefined {
  if (repeats(cells.map(({ cellId }) => cellId))) return problem("pins", say.repeatedCell);
  const wrong = cells.find(({ questionIndexes: pins }) => repeats(pins) || most(pins) >= Math.max(1, questionCount));
  return wrong && problem("pins", say.strayPin, [wrong.cellId]);
}

function artifactsProblem({ artifacts }: Plan, starts: readonly string[]): PlanProblem | undefined {
  const names = artifacts.map(({ artifact }) => artifact);
  if (repeats(names) || !names.every((name) => ARTIFACTS.some((known) => known === name))) {
    return problem("artifacts", say.strayArtifact);
  }
  if (artifacts.some(({ fragments, siteCellId }) => fragments.length !== FRAGMENTS_PER_ARTIFACT || !siteCellId)) {
    return problem("artifacts", say.partialArtifact);
  }
  const sites = artifacts.map(({ siteCellId }) => siteCellId);
  const clashes = sites.filter((cellId, at) => starts.includes(cellId) || sites.indexOf(cellId) !== at);
  return clashes.length > 0 ? problem("artifacts", say.takenSite, clashes) : undefined;
}

/** Why a plan cannot be played on a chart that can, or undefined. It plays the whole world through to find out. */
export function planProblem(chart: Chart, plan: Plan, questionCount: number): PlanProblem | undefined {
  const malformed = sizeProblem(plan) ?? textsProblem(plan) ?? pinsProblem(plan, questionCount);
  if (malformed) return malformed;
  const ofCheckIns = checkInProblem(plan.cells);
  if (ofCheckIns) return problem("check_ins", ...ofCheckIns);
  const board = new Board(chart);
  const gates = new Gates(board, plan, plan.noArtifacts ? [] : placedArtifacts(board, plan));
  const ofArtifacts = artifactsProblem(plan, gates.startCellIds);
  if (ofArtifacts) return ofArtifacts;
  const reached = new Set(gates.tour());
  const number = gates.chaptersAt(reached.size) + 1;
  const shut = plan.chapters[number - 1];
  if (shut)
    return problem("chapter_unreachable", say.shutChapter(number, cellCount(shut.opensAfterCells), reached.size));
  const cutOff = chart.cells.map(({ cellId }) => cellId).filter((cellId) => !reached.has(cellId));
  if (cutOff.length === 0) return undefined;
  return problem("cells_unreachable", say.shutCells(cellCount(cutOff.length)), cutOff);
}
