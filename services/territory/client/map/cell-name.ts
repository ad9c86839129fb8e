import { isValidCell } from "h3-js";
import { language } from "#kit";
import type { Chart, ChartCell } from "./chart.ts";
import { nickname } from "./nicknames.ts";

export function cellName({ placeName, cellId }: ChartCell): string {
  return placeName ?? nickname(cellId, language.value);
}

/** The cell may have left the map. */
export function cellNameIn(chart: Chart, cellId: string): string {
  return chart.cellsById.get(cellId)?.placeName ?? (isValidCell(cellId) ? nickname(cellId, language.value) : "");
}
