const HEADING =
  /^(((first|last|given|family|full|display|student|pupil)[ _-]?)?names?|surname|forename|students?|pupils?|élèves?|noms?( de famille| complet| et prénom)?|prénoms?)$/i;
const OTHER_HEADING =
  /^(e-?mail( address)?|adresse de courriel|courriel|id( number)?|class(e)?|groupe?s?|username|sexe?|gender|n°|#)$/i;
const BULLET = /^\s*(\d+\s*[.)-]\s*|\d+\s+(?=\p{L})|[-•*]\s+)/u;
const ADDRESS = /\S*@\S*/g;
/** A number, a date, a class such as 5B, or a lone letter such as F. A namesake's "(2)" is none of those. */
const NO_NAME = /\d(?!\d*\)$)|^[A-Za-z]?$/;

const cellsOf = (line: string): string[] => line.split(/[\t;,]/).map((cell) => cell.replaceAll('"', "").trim());

/** One name for each line of a list or row of a spreadsheet, without its headings, numbers and e-mail addresses. */
export function pastedNames(text: string): string[] {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim() !== "");
  const isOneLine = lines.length === 1 && !text.includes("\t") && cellsOf(text).length > 2;
  const rows = isOneLine ? cellsOf(text).map((cell) => [cell]) : lines.map(cellsOf);
  const [first = []] = rows;
  const hasHeadings = first.some((cell) => HEADING.test(cell) || OTHER_HEADING.test(cell));
  const named = first.flatMap((cell, at) => (HEADING.test(cell) ? at : []));
  return rows.slice(Number(hasHeadings)).flatMap((row) => {
    const cells = (
      named.length > 0 && row.length >= first.length && first.length > 1 ? named.map((at) => row[at] ?? "") : row
    ).map((cell) => cell.replace(BULLET, "").replace(ADDRESS, "").replace(/\s+/g, " ").trim());
    const names = cells.filter((cell) => !NO_NAME.test(cell));
    // A line that is all there is, such as "Team 4", is kept as it was typed.
    return (names.length > 0 || row.length > 1 ? names : cells).join(" ") || [];
  });
}
