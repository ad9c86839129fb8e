import { oneLine } from "@orrery/files";
import { type Row, rowProblem } from "@orrery/files/tables";
import type { Phrase } from "@orrery/rules";
import { decodeHTMLStrict } from "entities";
import type { Columns } from "./columns.ts";
import { MAX_FIELD_LENGTH } from "./draft.ts";
import { say } from "./phrases.ts";
import { listIn, truthIn } from "./readings.ts";

export interface Fields {
  readonly where: Phrase;
  readonly problem: Phrase | undefined;
  readonly text: string;
  readonly choices: string[];
  readonly wrong: string[];
  readonly answers: string[];
  readonly topic: string;
  readonly difficulty: string;
  readonly feedback: { readonly general: string };
  readonly type: string;
}

const MAX_LISTED = 50;

/** A spreadsheet turns a typed "True" into TRUE, and keeps no trace of the language that it shows it in. */
export function asTyped(cells: string[], { dialect }: Columns): string[] {
  const filled = cells.filter(Boolean);
  if (filled.length > 2 || !filled.every((cell) => /^(TRUE|FALSE|VRAI|FAUX)$/.test(cell))) return cells;
  const inFrench = dialect === "french" || filled.some((cell) => /^(VRAI|FAUX)$/.test(cell));
  const [yes, no] = inFrench ? ["Vrai", "Faux"] : ["True", "False"];
  return cells.map((cell) => cell && (truthIn(cell) ? yes : no));
}

export function isRead(column: number, columns: Columns): boolean {
  const { question, choices, wrong, choiceList, wrongList, keys, topic, difficulty, feedback, type } = columns;
  return [question, ...choices, ...wrong, choiceList, wrongList, ...keys, topic, difficulty, feedback, type].includes(
    column,
  );
}

export function fieldsOf(row: Row, columns: Columns): Fields {
  let isTooLong = false;
  const raw = (column: number | undefined): string => {
    const text = row.cells[column ?? -1] ?? "";
    isTooLong ||= text.length > MAX_FIELD_LENGTH;
    if (isTooLong) return "";
    return columns.dialect === "open-trivia" ? decodeHTMLStrict(text) : text;
  };
  const cell = (column: number | undefined): string => oneLine(raw(column));
  const list = (column: number | undefined): string[] => listIn(raw(column)).slice(0, MAX_LISTED);
  // Where the comma is the decimal mark, Kahoot's "1,2" is saved as the number 1.2.
  const answer = (column: number): string =>
    columns.dialect === "kahoot" ? cell(column).replace(/^(\d)\.([1-9])$/, "$1,$2") : cell(column) && raw(column);
  const fields = {
    where: row.where,
    text: cell(columns.question),
    choices: asTyped([...columns.choices.map(cell), ...list(columns.choiceList)], columns),
    wrong: [...columns.wrong.map(cell), ...list(columns.wrongList)].filter(Boolean),
    answers: columns.keys.map(answer),
    topic: cell(columns.topic),
    difficulty: cell(columns.difficulty),
    feedback: { general: cell(columns.feedback) },
    type: cell(columns.type),
  };
  return { ...fields, problem: isTooLong ? say.farTooLong : rowProblem(row, (column) => isRead(column, columns)) };
}
