import type { Chart } from "@orrery/protocol/territory/v1/content";
import type { Ring } from "@orrery/protocol/territory/v1/map";
import { getResolution, isValidCell } from "h3-js";
import { wordingProblem } from "./bank.ts";
import { Board, reachable } from "./board.ts";
import {
  MAX_CELLS,
  MAX_DESCRIPTION_CHARACTERS,
  MAX_NAME_CHARACTERS,
  MAX_OUTLINE_POINTS,
  MAX_PLACES,
  MAX_REGIONS,
  MAX_ROUTE_POINTS,
} from "./limits.ts";
import { count } from "./text.ts";

function sizeProblem({ cells, regions, places, outline, crossings, route }: Chart): string | undefined {
  const pointsIn = (rings: Ring[]): number => rings.reduce((sum, { lngLat }) => sum + lngLat.length / 2, 0);
  const sizes = [
    ["cell", cells.length, MAX_CELLS],
    ["crossing", crossings.length, MAX_CELLS],
    ["region", regions.length, MAX_REGIONS],
    ["named point", places.length, MAX_PLACES],
    ["outline point", pointsIn(outline.flatMap(({ rings }) => rings)), MAX_OUTLINE_POINTS],
    ["route point", pointsIn(route?.lines ?? []), MAX_ROUTE_POINTS],
  ] as const;
  const over = sizes.find(([, size, limit]) => size > limit);
  return over && `it has ${count(over[1], over[0])}, and the limit is ${over[2].toLocaleString("en")}`;
}

function labelProblem({ places, regions }: Chart): string | undefined {
  const ofName = [...places, ...regions].map(({ name }) => wordingProblem(name, MAX_NAME_CHARACTERS)).find(Boolean);
  if (ofName) return `a name on it ${ofName}`;
  const ofDescription = regions
    .map(({ description }) => description && wordingProblem(description, MAX_DESCRIPTION_CHARACTERS))
    .find(Boolean);
  return ofDescription && `a region's description ${ofDescription}`;
}

/** Why a chart cannot be played, or undefined when it can. */
export function chartProblem(chart: Chart): string | undefined {
  const { cells, resolution, startCellIds, crossings, places, bounds } = chart;
  const problem = sizeProblem(chart) ?? labelProblem(chart);
  if (problem) return problem;
  if (!bounds) return "it has no bounds";
  const isCell = (cellId: string): boolean =>
    /^[0-9a-f]{15}$/.test(cellId) && isValidCell(cellId) && getResolution(cellId) === resolution;
  const stray = cells.findIndex(({ cellId }) => !isCell(cellId));
  if (stray >= 0) return `cell ${stray + 1} is not an H3 cell of resolution ${resolution}`;
  const board = new Board(chart);
  if (board.size < cells.length) return "it lists a cell twice";
  if (startCellIds.length === 0) return "it has no cell to start from";
  const ends = crossings.flatMap(({ fromCellId, toCellId }) => [fromCellId, toCellId]);
  if (![...startCellIds, ...ends, ...places.map(({ cellId }) => cellId)].every((cellId) => board.has(cellId))) {
    return "a start, a crossing or a named point is not on one of its cells";
  }
  const cutOff = board.size - reachable(startCellIds, (cellId) => board.neighbours(cellId)).size;
  return cutOff > 0 ? `${count(cutOff, "cell")} cannot be reached from the start` : undefined;
}
