import { isObject, nothingUsable, parseJson, type Skipped, UnusableFile } from "@orrery/files";
import type { Question } from "@orrery/protocol/territory/v1/content";
import { questionKey, rightTexts } from "../rules/bank.ts";
import { MAX_QUESTIONS } from "../rules/limits.ts";
import { count } from "../rules/text.ts";
import { readRecord } from "./trivia-record.ts";

export interface ImportedQuiz {
  readonly questions: Question[];
  readonly skipped: Skipped[];
}

const API_ERRORS = new Map([
  [1, "it has too few questions for that request"],
  [2, "the request had an invalid parameter"],
  [3, "the token was not found"],
  [4, "the token has used up every question"],
  [5, "there were too many requests; wait five seconds and download it again"],
]);

/** The records of one answer of the API, or the error that it holds in their place. */
function openEnvelope(value: unknown): unknown[] | string | undefined {
  if (!isObject(value)) return undefined;
  const records = value.results ?? value.questions;
  if (Array.isArray(records) && records.length > 0) return records;
  const code = Number(value.response_code ?? 0);
  if (code === 0) return Array.isArray(records) ? records : undefined;
  return `it is Open Trivia's error ${code} and holds no questions: ${API_ERRORS.get(code) ?? "the request failed"}`;
}

/** A file holds one answer of the API, a list of them, a list of records, or a single record. */
function findRecords(json: unknown, skipped: Skipped[]): unknown[] {
  if (Array.isArray(json)) {
    return json.flatMap((item, index) => {
      const opened = openEnvelope(item) ?? [item];
      if (typeof opened !== "string") return opened;
      skipped.push({ where: `download ${index + 1}`, why: opened });
      return [];
    });
  }
  const opened = openEnvelope(json) ?? (isObject(json) && "question" in json ? [json] : undefined);
  if (Array.isArray(opened)) return opened;
  const isMap = isObject(json) && ("features" in json || "geometry" in json || "coordinates" in json);
  if (isMap) throw new UnusableFile("it is a map. Use `orrery import world`.");
  throw new UnusableFile(`${opened ?? 'it is not Open Trivia JSON, which has a list of "results"'}.`);
}

export function readOpenTrivia(text: string): ImportedQuiz {
  const skipped: Skipped[] = [];
  const records = findRecords(parseJson(text, "Open Trivia JSON"), skipped);
  if (records.length > MAX_QUESTIONS) {
    throw new UnusableFile(
      `it has ${count(records.length, "question")}, and the limit is ${MAX_QUESTIONS.toLocaleString("en")}.`,
    );
  }
  const read = records.map((record, index) => ({ where: `question ${index + 1}`, question: readRecord(record) }));
  const usable = read.flatMap(({ where, question }) =>
    typeof question === "string" ? [] : [{ where, question, right: rightTexts(question).join() }],
  );
  const copies = Map.groupBy(usable, ({ question }) => questionKey(question));
  const questions: Question[] = [];
  for (const { where, question } of read) {
    if (typeof question === "string") {
      skipped.push({ where, why: question });
      continue;
    }
    const same = copies.get(questionKey(question)) ?? [];
    const right = rightTexts(question).join();
    const rival = same.find((copy) => copy.right !== right);
    if (rival) skipped.push({ where, why: `${rival.where} asks the same, with another right answer` });
    else if (same[0]?.where !== where) skipped.push({ where, why: `it repeats ${same[0]?.where}` });
    else questions.push(question);
  }
  if (questions.length === 0) throw nothingUsable("it holds no usable question", skipped);
  return { questions, skipped };
}
