import { isObject, parseJson, type Skipped, UnusableFile } from "@orrery/files";
import { type Bank, bankOf, checkCount } from "./bank.ts";
import { recordsAsTable } from "./json-table.ts";
import { entriesOfTables } from "./table.ts";
import { readRecord } from "./trivia-record.ts";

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
  if (isMap) throw new UnusableFile("it is a map, not questions. Import it as an outline (`orrery import world`).");
  throw new UnusableFile(`${opened ?? 'it is not Open Trivia JSON, which has a list of "results"'}.`);
}

export function readOpenTrivia(text: string): Bank {
  const skipped: Skipped[] = [];
  const records = findRecords(parseJson(text, "Open Trivia JSON"), skipped);
  checkCount(records.length);
  const table = recordsAsTable(records);
  const entries = table
    ? entriesOfTables([table], { mayCountFromZero: true })
    : records.map((record, index) => ({ where: `question ${index + 1}`, question: readRecord(record) }));
  return bankOf(entries, skipped);
}
