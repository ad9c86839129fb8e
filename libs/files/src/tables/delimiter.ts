import { parse } from "csv-parse/sync";
import { isBlank, MAX_COLUMNS } from "./table.ts";

const ROWS_STUDIED = 100;

/**
 * For a text with no known header: the sign that parts most of its rows into the same number of cells, and that
 * number. Commas are common in words and numbers, so another sign wins a tie.
 */
export function likeliestDelimiter(
  start: string,
  candidates: readonly string[],
): { delimiter: string; width: number } | undefined {
  const options = {
    relax_column_count: true,
    relax_quotes: true,
    skip_records_with_error: true,
    skip_empty_lines: true,
  };
  const found = candidates.flatMap((delimiter) => {
    const parsed = parse(start, { ...options, delimiter, to: ROWS_STUDIED, ignore_last_delimiters: MAX_COLUMNS });
    const rows = parsed.filter((cells) => !isBlank(cells));
    const parted = rows.filter((cells) => cells.filter((cell) => cell.trim() !== "").length > 1);
    const [usual = []] = [...Map.groupBy(parted, ({ length }) => length).values()].sort((a, b) => b.length - a.length);
    const score = (parted.length + usual.length) / rows.length - (delimiter === "," ? 0.25 : 0);
    return parted.length * 3 >= rows.length && usual[0] ? { delimiter, width: usual[0].length, score } : [];
  });
  return found.sort((one, other) => other.score - one.score)[0];
}
