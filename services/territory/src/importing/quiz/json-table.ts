import { isObject, unreadField } from "@orrery/files";
import type { Row, Table } from "@orrery/files/tables";
import { columnsOf } from "./columns.ts";
import { say } from "./phrases.ts";
import { asText } from "./trivia-record.ts";

const MAX_FIELDS = 64;

function cellOf(value: unknown): string | undefined {
  if (value === undefined || value === null) return "";
  if (!Array.isArray(value)) return asText(value);
  const items = value.map(asText);
  if (items.includes(undefined)) return undefined;
  return items.length === 0 ? "" : JSON.stringify(items);
}

export function fieldsIn(records: readonly unknown[]): string[] {
  return [...new Set(records.filter(isObject).flatMap((record) => Object.keys(record)))];
}

/** Records that list their choices and name the right one, as a dry run prints them, are the rows of a table. */
export function recordsAsTable(records: readonly unknown[]): Table | undefined {
  const names = fieldsIn(records);
  const fields = names.slice(0, MAX_FIELDS);
  const columns = columnsOf(fields);
  if (!columns || columns.wrongList !== undefined) return undefined;
  if (columns.choiceList === undefined && columns.choices.length + columns.wrong.length === 0) return undefined;
  const rows = records.map((record, index): Row => {
    const where = say.question(String(index + 1));
    if (!isObject(record)) return { where, cells: [], problem: say.notARecord };
    const cells = fields.map((field) => cellOf(Object.hasOwn(record, field) ? record[field] : undefined));
    const faults = cells.flatMap((cell, at) => (cell === undefined ? [[at, say.fieldNotText] as const] : []));
    return { where, cells: cells.map((cell) => cell ?? ""), faults: new Map(faults) };
  });
  return { header: fields, rows, notes: names.slice(MAX_FIELDS).map(unreadField) };
}
