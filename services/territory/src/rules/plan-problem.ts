import type { Chart, Text } from "@orrery/protocol/territory/v1/content";
import type { Plan } from "@orrery/protocol/territory/v1/plan";
import { wordingProblem } from "./bank.ts";
import { Board } from "./board.ts";
import { Gates } from "./gates.ts";
import { ARTIFACTS, FRAGMENTS_PER_ARTIFACT, placedArtifacts } from "./hiding.ts";
import { MAX_CELLS, MAX_DESCRIPTION_CHARACTERS, MAX_NAME_CHARACTERS, MAX_REGIONS } from "./limits.ts";
import { count } from "./text.ts";

export const MAX_PLANNED_CELLS = 1000;
export const MAX_PINNED_QUESTIONS = 10;
export const MAX_PREREQUISITES = 10;
export const MAX_STARTS = 20;
export const MAX_CHAPTERS = 20;
export const MAX_STORY_CHARACTERS = 2000;
export const MAX_REFRESH_HOURS = 24 * 366;

export interface PlanProblem {
  /** For a client to word in its own language. */
  readonly code: "too_large" | "wording" | "pins" | "artifacts" | "chapter_unreachable" | "cells_unreachable";
  /** The end of a sentence. */
  readonly message: string;
  /** The cells at fault, if any: the first 100. */
  readonly cellIds: string[];
}

const problem = (code: PlanProblem["code"], message: string, cellIds: string[] = []): PlanProblem => ({
  code,
  message,
  cellIds: cellIds.slice(0, 100),
});
const most = (numbers: number[]): number => numbers.reduce((one, other) => Math.max(one, other), 0);
const repeats = <Item>(items: Item[]): boolean => new Set(items).size < items.length;

function sizeProblem({ cells, chapters, startCellIds, passPercent, refreshHours }: Plan): PlanProblem | undefined {
  const sizes = [
    ["cells with settings of their own", cells.length, MAX_PLANNED_CELLS],
    ["starts", startCellIds.length, MAX_STARTS],
    ["chapters", chapters.length, MAX_CHAPTERS],
    ["cells in chapters", chapters.reduce((sum, { cellIds }) => sum + cellIds.length, 0), MAX_CELLS],
    ["regions in a chapter", most(chapters.map(({ regionIds }) => regionIds.length)), MAX_REGIONS],
    ["questions pinned to a cell", most(cells.map((cell) => cell.questionIndexes.length)), MAX_PINNED_QUESTIONS],
    ["prerequisites for a cell", most(cells.map((cell) => cell.requiredCellIds.length)), MAX_PREREQUISITES],
    ["hours between refreshes", most([refreshHours, ...cells.map((cell) => cell.refreshHours)]), MAX_REFRESH_HOURS],
    ["percent as its pass mark", passPercent, 100],
  ] as const;
  const over = sizes.find(([, size, limit]) => size > limit);
  return over && problem("too_large", `it has ${over[1]} ${over[0]}, and the limit is ${over[2]}`);
}

function textsProblem({ cells, chapters, artifacts, epilogue }: Plan): PlanProblem | undefined {
  const kinds: [string, (Text | undefined)[], number][] = [
    ["a cell's name", cells.map(({ name }) => name), MAX_NAME_CHARACTERS],
    ["a cell's description", cells.map(({ description }) => description), MAX_DESCRIPTION_CHARACTERS],
    [
      "a chapter's title",
      chapters.map(({ title }) => title ?? { original: "", translations: {} }),
      MAX_NAME_CHARACTERS,
    ],
    ["the story", [...chapters.map(({ story }) => story), epilogue].map(onOneLine), MAX_STORY_CHARACTERS],
    ["a clue", artifacts.flatMap(({ fragments }) => fragments.map(({ clue }) => clue)), MAX_DESCRIPTION_CHARACTERS],
  ];
  for (const [what, texts, limit] of kinds) {
    const found = texts.map((text) => text && wordingProblem(text, limit)).find(Boolean);
    if (found) return problem("wording", `${what} ${found}`);
  }
  return undefined;
}

/** A story may have paragraphs. */
export function onOneLine(text: Text | undefined): Text | undefined {
  if (!text) return undefined;
  const flat = (wording: string): string => wording.replaceAll("\n", " ");
  const translations = Object.entries(text.translations).map(([language, wording]) => [language, flat(wording)]);
  return { original: flat(text.original), translations: Object.fromEntries(translations) };
}

function pinsProblem({ cells }: Plan, questionCount: number): PlanProblem | undefined {
  if (repeats(cells.map(({ cellId }) => cellId))) return problem("pins", "it lists a cell twice");
  const wrong = cells.find(({ questionIndexes: pins }) => repeats(pins) || most(pins) >= Math.max(1, questionCount));
  return wrong && problem("pins", "a cell pins a question twice, or one that is not in the bank", [wrong.cellId]);
}

function artifactsProblem({ artifacts }: Plan, starts: readonly string[]): PlanProblem | undefined {
  const names = artifacts.map(({ artifact }) => artifact);
  if (repeats(names) || !names.every((name) => ARTIFACTS.some((known) => known === name))) {
    return problem("artifacts", "each artifact must be the Codex, the Eye or the Compass, once");
  }
  if (artifacts.some(({ fragments, siteCellId }) => fragments.length !== FRAGMENTS_PER_ARTIFACT || !siteCellId)) {
    return problem("artifacts", "an artifact needs three fragments and a treasure site");
  }
  const sites = artifacts.map(({ siteCellId }) => siteCellId);
  const clashes = sites.filter((cellId, at) => starts.includes(cellId) || sites.indexOf(cellId) !== at);
  return clashes.length > 0
    ? problem("artifacts", "a treasure site is on a start or another site", clashes)
    : undefined;
}

/** Why a plan cannot be played on a chart that can, or undefined. It plays the whole world through to find out. */
export function planProblem(chart: Chart, plan: Plan, questionCount: number): PlanProblem | undefined {
  const malformed = sizeProblem(plan) ?? textsProblem(plan) ?? pinsProblem(plan, questionCount);
  if (malformed) return malformed;
  const board = new Board(chart);
  const gates = new Gates(board, plan, plan.noArtifacts ? [] : placedArtifacts(board, plan));
  const ofArtifacts = artifactsProblem(plan, gates.startCellIds);
  if (ofArtifacts) return ofArtifacts;
  const reached = new Set(gates.tour());
  const number = gates.chaptersAt(reached.size) + 1;
  const shut = plan.chapters[number - 1];
  if (shut) {
    const needs = `chapter ${number} opens after ${count(shut.opensAfterCells, "cell")}`;
    return problem("chapter_unreachable", `${needs}, and only ${reached.size} can be completed before it`);
  }
  const cutOff = chart.cells.map(({ cellId }) => cellId).filter((cellId) => !reached.has(cellId));
  if (cutOff.length === 0) return undefined;
  const message = `prerequisites or treasure sites keep ${count(cutOff.length, "cell")} shut for ever`;
  return problem("cells_unreachable", message, cutOff);
}
