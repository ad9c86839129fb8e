import AdmZip from "adm-zip";

/** A value, or the attributes and contents of a cell's XML. */
export type TestCell = string | number | boolean | null | { readonly attributes?: string; readonly xml: string };

export interface TestSheet {
  readonly name?: string;
  readonly rows: readonly (readonly TestCell[])[];
  readonly hidden?: boolean;
  readonly merged?: readonly string[];
}

const RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';

const escaped = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function links(targets: readonly (readonly [kind: string, target: string])[]): string {
  const each = targets.map(
    ([kind, target], at) => `<Relationship Id="rId${at + 1}" Type="${RELATIONSHIPS}/${kind}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">${each.join("")}</Relationships>`;
}

export function zipped(parts: Readonly<Record<string, string | Buffer>>): Buffer {
  const zip = new AdmZip();
  for (const [path, contents] of Object.entries(parts)) zip.addFile(path, Buffer.from(contents));
  return zip.toBuffer();
}

/** The parts of an .xlsx file. Style n has the nth of `formats`, counted from 1: a built-in id, or a pattern. */
export function workbookParts(
  sheets: readonly TestSheet[],
  formats: readonly (string | number)[] = [],
): Record<string, string> {
  const strings: string[] = [];
  const cellXml = (cell: TestCell, place: string): string => {
    if (cell === null) return "";
    if (typeof cell === "object") return `<c r="${place}" ${cell.attributes ?? ""}>${cell.xml}</c>`;
    if (typeof cell === "string") return `<c r="${place}" t="s"><v>${strings.push(cell) - 1}</v></c>`;
    return `<c r="${place}"${typeof cell === "boolean" ? ' t="b"' : ""}><v>${Number(cell)}</v></c>`;
  };
  const sheetXml = ({ rows, merged = [] }: TestSheet): string => {
    const data = rows.map((cells, at) => {
      const written = cells.map((cell, column) => cellXml(cell, `${String.fromCharCode(65 + column)}${at + 1}`));
      return `<row r="${at + 1}">${written.join("")}</row>`;
    });
    const merges = merged.map((range) => `<mergeCell ref="${range}"/>`).join("");
    return `<worksheet ${MAIN}><sheetData>${data.join("")}</sheetData>${merges && `<mergeCells>${merges}</mergeCells>`}</worksheet>`;
  };
  const listed = sheets.map(
    ({ name, hidden }, at) =>
      `<sheet name="${escaped(name ?? `Sheet${at + 1}`)}" sheetId="${at + 1}" r:id="rId${at + 1}"${hidden ? ' state="hidden"' : ""}/>`,
  );
  const patterns = formats.map((code, at) =>
    typeof code === "string" ? `<numFmt numFmtId="${164 + at}" formatCode="${escaped(code)}"/>` : "",
  );
  const styles = formats.map((code, at) => `<xf numFmtId="${typeof code === "string" ? 164 + at : code}"/>`);
  return {
    "[Content_Types].xml": '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>',
    "_rels/.rels": links([["officeDocument", "xl/workbook.xml"]]),
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${RELATIONSHIPS}"><workbookPr/><sheets>${listed.join("")}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": links([
      ...sheets.map((_, at) => ["worksheet", `worksheets/sheet${at + 1}.xml`] as const),
      ["sharedStrings", "sharedStrings.xml"],
      ["styles", "styles.xml"],
    ]),
    ...Object.fromEntries(sheets.map((sheet, at) => [`xl/worksheets/sheet${at + 1}.xml`, sheetXml(sheet)])),
    "xl/sharedStrings.xml": `<sst ${MAIN}>${strings.map((text) => `<si><t xml:space="preserve">${escaped(text)}</t></si>`).join("")}</sst>`,
    "xl/styles.xml": `<styleSheet ${MAIN}><numFmts>${patterns.join("")}</numFmts><cellXfs><xf numFmtId="0"/>${styles.join("")}</cellXfs></styleSheet>`,
  };
}

export function workbook(sheets: readonly TestSheet[], formats: readonly (string | number)[] = []): Buffer {
  return zipped(workbookParts(sheets, formats));
}

export function csv(rows: readonly (readonly (string | number)[])[], delimiter = ","): string {
  const cell = (text: string): string => (/[",;|\t\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  return rows.map((cells) => `${cells.map(String).map(cell).join(delimiter)}\r\n`).join("");
}
