import { checkSize, type GivenFile, isWorkbook, looksLikeJson, textOf, UnusableFile } from "@orrery/files";
import { hasCsvHeader, readCsv, readCsvRows, readSheets, readWorkbook } from "@orrery/files/tables";
import { xmlRootOf } from "@orrery/files/xml";
import type { PictureFile } from "@orrery/protocol/territory/v1/picture_service";
import type { SheetLayout, SheetSample } from "@orrery/protocol/territory/v1/sheet";
import { pictureHashesIn } from "../shared/pictures.ts";
import { Album } from "./pictures/album.ts";
import { countAiken, entriesOfAiken } from "./quiz/aiken.ts";
import { type Bank, bankOf, type Contents } from "./quiz/bank.ts";
import { isHeader } from "./quiz/columns.ts";
import { ofFile } from "./quiz/file-phrases.ts";
import { countGift, entriesOfGift } from "./quiz/moodle/gift.ts";
import { entriesOfMoodleXml } from "./quiz/moodle/xml.ts";
import { contentsOfJson } from "./quiz/open-trivia.ts";
import { contentsOfSheets } from "./quiz/sheet/chosen.ts";
import { settledBy } from "./quiz/sheet/layout.ts";
import { mainSheet, sampleOfSheet, widthOf } from "./quiz/sheet/sample.ts";
import { contentsOfTables } from "./quiz/table.ts";
import { withPictures } from "./quiz/with-pictures.ts";

type Format = "CSV" | "xlsx" | "Moodle XML" | "GIFT" | "Aiken" | "JSON";

export interface QuizFile extends GivenFile {
  readonly layout?: SheetLayout | undefined;
}

export interface ImportedQuiz extends Bank {
  readonly format: Format;
  readonly pictures: PictureFile[];
}

/** Far more than the most questions that may be read would take. */
const MAX_LINES = 2 ** 20 + 1;

/** The contents decide the format. The name counts only where they show none. */
function opened(file: GivenFile): { format: Format; text: string } {
  checkSize(file.bytes);
  if (isWorkbook(file.bytes)) return { format: "xlsx", text: "" };
  if (xmlRootOf(file) === "quiz") return { format: "Moodle XML", text: "" };
  const text = textOf(file, ofFile.advice);
  if (looksLikeJson(text)) return { format: "JSON", text };
  if (text.split("\n", MAX_LINES + 1).length > MAX_LINES) throw new UnusableFile(ofFile.tooManyLines);
  if (hasCsvHeader(text, isHeader)) return { format: "CSV", text };
  const [aiken, gift] = [countAiken(text), countGift(text)];
  if (gift > aiken || (aiken === 0 && /\.gift$/i.test(file.name))) return { format: "GIFT", text };
  if (aiken > 0) return { format: "Aiken", text };
  return { format: /\.jsonl?$/i.test(file.name) ? "JSON" : "CSV", text };
}

function contentsOf(file: QuizFile, { format, text }: ReturnType<typeof opened>, album: Album): Contents {
  const { layout, bytes } = file;
  if (format === "Moodle XML") return { entries: entriesOfMoodleXml(file, album) };
  if (format === "GIFT") return { entries: entriesOfGift(text, album) };
  if (format === "Aiken") return { entries: entriesOfAiken(text) };
  if (format === "JSON") return contentsOfJson(text, settledBy(layout));
  if (layout?.columns.length) {
    const { sheets, skipped } = format === "xlsx" ? readSheets(bytes) : { sheets: [readCsvRows(text)], skipped: [] };
    const read = contentsOfSheets(sheets, layout);
    return { ...read, skipped: [...skipped, ...(read.skipped ?? [])] };
  }
  const { tables, skipped } =
    format === "xlsx" ? readWorkbook(bytes, isHeader) : { tables: readCsv(text, isHeader), skipped: [] };
  if (tables.length > 0) return { ...contentsOfTables(tables, settledBy(layout)), skipped };
  throw new UnusableFile(format === "xlsx" || readCsvRows(text).length > 0 ? ofFile.noHeader : ofFile.unknownFormat);
}

export async function readQuizFile(file: QuizFile): Promise<ImportedQuiz> {
  const [source, album] = [opened(file), new Album()];
  const contents = contentsOf(file, source, album);
  const { entries, pictures } = await withPictures(contents.entries, album);
  const bank = bankOf({ ...contents, entries });
  const shown = new Set(pictures.length > 0 ? pictureHashesIn(bank.questions) : []);
  return { ...bank, format: source.format, pictures: pictures.filter(({ hash }) => shown.has(hash)) };
}

/** The start of a file that is a sheet, for its organiser to say which column is which. */
export function sheetIn(file: GivenFile): SheetSample | undefined {
  try {
    const { format, text } = opened(file);
    const sheet =
      format === "xlsx" ? mainSheet(readSheets(file.bytes).sheets) : format === "CSV" ? readCsvRows(text) : [];
    return widthOf(sheet) > 1 ? sampleOfSheet(sheet) : undefined;
  } catch (error) {
    if (error instanceof UnusableFile) return undefined;
    throw error;
  }
}
