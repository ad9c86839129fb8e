import { isObject, parseJson, type Skipped, UnusableFile, unreadField } from "@orrery/files";
import type { Phrase } from "@orrery/rules";
import { type Contents, checkCount } from "./bank.ts";
import type { Columns } from "./columns.ts";
import { ofFile } from "./file-phrases.ts";
import { fieldsIn, recordsAsTable } from "./json-table.ts";
import { say } from "./phrases.ts";
import { contentsOfTables } from "./table.ts";
import { isRecordField, readRecord } from "./trivia-record.ts";

const API_ERRORS = new Map([
  [1, ofFile.tooFew],
  [2, ofFile.invalidParameter],
  [3, ofFile.tokenNotFound],
  [4, ofFile.tokenSpent],
  [5, ofFile.tooManyRequests],
]);

/** The records of one answer of the API, or the error that it holds in their place. */
function openEnvelope(value: unknown): unknown[] | Phrase | undefined {
  if (!isObject(value)) return undefined;
  const records = value.results ?? value.questions;
  if (Array.isArray(records) && records.length > 0) return records;
  const code = Number(value.response_code ?? 0);
  if (code === 0) return Array.isArray(records) ? records : undefined;
  return ofFile.apiError(code, API_ERRORS.get(code) ?? ofFile.requestFailed);
}

/** A file holds one answer of the API, a list of them, a list of records, or a single record. */
function findRecords(json: unknown, skipped: Skipped[]): unknown[] {
  if (Array.isArray(json)) {
    return json.flatMap((item, index) => {
      const opened = openEnvelope(item) ?? [item];
      if (Array.isArray(opened)) return opened;
      skipped.push({ where: say.download(String(index + 1)), why: opened });
      return [];
    });
  }
  const opened = openEnvelope(json) ?? (isObject(json) && "question" in json ? [json] : undefined);
  if (Array.isArray(opened)) return opened;
  const isMap = isObject(json) && ("features" in json || "geometry" in json || "coordinates" in json);
  if (isMap) throw new UnusableFile(ofFile.isMap);
  throw new UnusableFile(opened ? ofFile.sentence(opened) : ofFile.notOpenTrivia);
}

export function contentsOfJson(text: string, known: Partial<Columns> = {}): Contents {
  const skipped: Skipped[] = [];
  const records = findRecords(parseJson(text, "Open Trivia JSON"), skipped);
  checkCount(records.length);
  const table = recordsAsTable(records);
  if (table) return { ...contentsOfTables([table], { mayCountFromZero: true, ...known }), skipped };
  const entries = records.map((record, at) => ({ where: say.question(String(at + 1)), outcome: readRecord(record) }));
  const notes = fieldsIn(records)
    .filter((field) => !isRecordField(field))
    .map(unreadField);
  return { entries, skipped, notes };
}
