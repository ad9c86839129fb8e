import { checkSize, type GivenFile, isWorkbook, looksLikeJson, textOf, UnusableFile } from "@orrery/files";
import { readCsv, readWorkbook } from "@orrery/files/tables";
import { countAiken, entriesOfAiken } from "./quiz/aiken.ts";
import { type Bank, bankOf } from "./quiz/bank.ts";
import { isHeader } from "./quiz/columns.ts";
import { ofFile } from "./quiz/file-phrases.ts";
import { countGift, entriesOfGift } from "./quiz/gift.ts";
import { readOpenTrivia } from "./quiz/open-trivia.ts";
import { contentsOfTables } from "./quiz/table.ts";

export interface ImportedQuiz extends Bank {
  readonly format: "CSV" | "xlsx" | "GIFT" | "Aiken" | "JSON";
}

/** Far more than the most questions that may be read would take. */
const MAX_LINES = 2 ** 20 + 1;

/** The contents decide the format. The name counts only where they show none. */
export function readQuizFile(file: GivenFile): ImportedQuiz {
  const { name, bytes } = file;
  checkSize(bytes);
  if (isWorkbook(bytes)) {
    const { tables, skipped } = readWorkbook(bytes, isHeader);
    if (tables.length === 0) throw new UnusableFile(ofFile.noHeader);
    return { format: "xlsx", ...bankOf({ ...contentsOfTables(tables), skipped }) };
  }
  const text = textOf(file, ofFile.advice);
  if (looksLikeJson(text)) return { format: "JSON", ...readOpenTrivia(text) };
  if (text.split("\n", MAX_LINES + 1).length > MAX_LINES) throw new UnusableFile(ofFile.tooManyLines);
  const tables = readCsv(text, isHeader);
  if (tables.length > 0) return { format: "CSV", ...bankOf(contentsOfTables(tables)) };
  const [aiken, gift] = [countAiken(text), countGift(text)];
  if (gift > aiken || (aiken === 0 && /\.gift$/i.test(name)))
    return { format: "GIFT", ...bankOf({ entries: entriesOfGift(text) }) };
  if (aiken > 0) return { format: "Aiken", ...bankOf({ entries: entriesOfAiken(text) }) };
  if (/\.jsonl?$/i.test(name)) return { format: "JSON", ...readOpenTrivia(text) };
  throw new UnusableFile(/\.[ct]sv$/i.test(name) ? ofFile.noHeader : ofFile.unknownFormat);
}
