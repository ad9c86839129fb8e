import { posix } from "node:path";
import type { Phrase } from "@orrery/rules";
import { checkSize } from "../file.ts";
import { quoted, type Skipped } from "../report.ts";
import { Archive, damaged } from "./archive.ts";
import { readNumberFormats } from "./number-formats.ts";
import { say } from "./phrases.ts";
import { RichText } from "./rich-text.ts";
import { type Book, readSheet } from "./sheet.ts";
import { type IsHeader, type Row, type Table, tablesIn } from "./table.ts";

interface Link {
  readonly id: string | undefined;
  readonly kind: string;
  readonly path: string;
}

function linksOf(archive: Archive, part: string): Link[] {
  const { dir, base } = posix.parse(part);
  const links: Link[] = [];
  archive.visit(posix.join(dir, "_rels", `${base}.rels`), {
    open(name, { Id: id, Type: type = "", Target: target = "" }) {
      const path = posix.resolve("/", dir, target).slice(1);
      if (name === "Relationship") links.push({ id, kind: posix.basename(type), path });
    },
  });
  return links;
}

function sharedStrings(archive: Archive, path: string): string[] {
  const strings: string[] = [];
  const rich = new RichText();
  archive.visit(path, {
    open: (name, attributes) => rich.open(name, attributes),
    text: (text, name) => rich.text(text, name),
    close: (name) => (name === "si" ? strings.push(rich.take()) : rich.close(name)),
  });
  return strings;
}

interface Sheet {
  readonly where: Phrase;
  readonly hidden: boolean;
  readonly rows: Row[];
  readonly lost: Set<Phrase>;
}

function sheetsOf(bytes: Uint8Array): Sheet[] {
  checkSize(bytes);
  const archive = new Archive(bytes);
  const main = linksOf(archive, "").find(({ kind }) => kind === "officeDocument")?.path ?? "xl/workbook.xml";
  const links = linksOf(archive, main);
  const worksheets = new Map(links.filter(({ kind }) => kind === "worksheet").map(({ id, path }) => [id, path]));
  const sheets: { name: string; path: string; hidden: boolean }[] = [];
  let from1904 = false;
  archive.visit(main, {
    open(name, attributes) {
      if (name === "workbookPr") from1904 ||= /^(1|true)$/.test(attributes.date1904 ?? "");
      const path = worksheets.get(Object.entries(attributes).find(([key]) => key.endsWith(":id"))?.[1]);
      const hidden = /hidden/i.test(attributes.state ?? "");
      if (name === "sheet" && path) sheets.push({ name: attributes.name ?? "", path, hidden });
    },
  });
  if (sheets.length === 0) throw damaged();
  const part = (wanted: string): string => links.find(({ kind }) => kind === wanted)?.path ?? `xl/${wanted}.xml`;
  const book: Book = {
    archive,
    strings: sharedStrings(archive, part("sharedStrings")),
    showNumber: readNumberFormats(archive, part("styles"), from1904),
    spent: { rows: 0, characters: 0, mergedRows: 0 },
  };

  return sheets.map(({ name, path, hidden }) => {
    const sheet = say.sheet(quoted(name));
    const placeOf = (row: Phrase): Phrase => (sheets.length > 1 ? say.within(sheet, row) : row);
    const lost = new Set<Phrase>();
    const rows = [...(hidden ? [] : readSheet(path, book, (why) => lost.add(why)))]
      .sort(([one], [other]) => one - other)
      .map(([number, row]) => ({ ...row, where: placeOf(say.row(String(number))) }));
    return { where: sheet, hidden, rows, lost };
  });
}

/** The rows of every visible sheet of an .xlsx file, and the sheets that were passed over. */
export function readSheets(bytes: Uint8Array): { sheets: Row[][]; skipped: Skipped[] } {
  const all = sheetsOf(bytes);
  const skipped = all.flatMap(({ where, hidden }) => (hidden ? { where, why: say.hidden } : []));
  return { sheets: all.map(({ rows }) => rows), skipped };
}

/** The same as tables, each under a header. */
export function readWorkbook(bytes: Uint8Array, isHeader: IsHeader): { tables: Table[]; skipped: Skipped[] } {
  const skipped: Skipped[] = [];
  const tables = sheetsOf(bytes).flatMap(({ where: sheet, hidden, rows, lost }) => {
    const found = tablesIn(rows, isHeader);
    for (const why of lost) found[0]?.notes.push({ where: sheet, why });
    if (hidden) skipped.push({ where: sheet, why: say.hidden });
    else if (found.length === 0 && rows.length > 0) skipped.push({ where: sheet, why: say.noHeader });
    return found;
  });
  return { tables, skipped };
}
