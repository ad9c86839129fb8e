import { readSeed } from "@orrery/process";
import type { Chart, Question, Title } from "@orrery/protocol/territory/v1/content";
import type { Cell } from "@orrery/protocol/territory/v1/map";
import type { Plan } from "@orrery/protocol/territory/v1/plan";
import { cellsToMultiPolygon, cellToLatLng, getResolution } from "h3-js";
import { asRing } from "../importing/coordinates.ts";
import { boundsOf, middleOf, type Rings } from "../importing/geometry.ts";
import { joinIslands } from "../importing/islands.ts";
import { drawnOutline } from "../importing/outline.ts";
import { chartProblem } from "../rules/chart-problem.ts";
import { type DrawnCell, readDrawing } from "../rules/drawing.ts";
import { planOf, planSeed } from "./plan-seed.ts";
import { topicSeed } from "./question-seed.ts";
import { type Spot, type WorldSeed, worldSeed } from "./schemas.ts";

export interface BuiltInWorld {
  readonly worldId: string;
  readonly title: Title;
  readonly chart: Chart;
  readonly plan: Plan;
  readonly questions: Question[];
}

const SEEDS = new URL("../../../../seeds/territory/", import.meta.url);

/** Each token of the map is a letter for its terrain, then one for its region. */
function cellOf({ cellId, token, row, nth }: DrawnCell, seed: WorldSeed): Cell {
  const terrain = seed.terrain[token.slice(0, 1)];
  const region = seed.regions.find(({ letter }) => letter === token.slice(1));
  if (terrain && region) return { cellId, terrain, regionId: region.id };
  throw new Error(`row ${row}, cell ${nth}: "${token}" names no known ${terrain ? "region" : "terrain"}`);
}

function finder(drawn: readonly DrawnCell[]): (at: Spot, what: string) => string {
  return ([row, nth], what) => {
    const found = drawn.find((cell) => cell.row === row && cell.nth === nth);
    if (!found) throw new Error(`${what}: row ${row} of the map has no cell ${nth}`);
    return found.cellId;
  };
}

function chartOf(seed: WorldSeed, drawn: readonly DrawnCell[]): Chart {
  const cellAt = finder(drawn);
  const start = cellAt(seed.start, "start");
  const cellIds = drawn.map(({ cellId }) => cellId);
  const polygons = cellsToMultiPolygon(cellIds, true).map((rings) => rings.map(asRing) as Rings);
  const bounds = boundsOf(polygons.flat(2));
  const chart: Chart = {
    resolution: getResolution(start),
    cells: drawn.map((cell) => cellOf(cell, seed)),
    startCellIds: [start],
    crossings: joinIslands(cellIds, middleOf(bounds)).crossings,
    outline: drawnOutline(polygons, bounds),
    places: [...seed.landmarks, ...seed.places].map(({ at, name }, index) => {
      const cellId = cellAt(at, name.original);
      const [lat, lng] = cellToLatLng(cellId);
      return { name, lng, lat, cellId, minor: index >= seed.landmarks.length };
    }),
    regions: seed.regions.map(({ id, name, description }) => ({ regionId: id, name, description, topic: "" })),
    bounds,
    invented: true,
  };
  const problem = chartProblem(chart);
  if (problem) throw new Error(`the map cannot be played: ${problem}`);
  return chart;
}

/** Reads `world.json`, `plan.json`, and `questions/<region>.json` for each of its regions. */
export function loadBuiltInWorld(folder = SEEDS): BuiltInWorld {
  const charted = worldSeed.transform((seed) => {
    const drawn = readDrawing(seed.map.join("\n"));
    return { seed, drawn, chart: chartOf(seed, drawn) };
  });
  const { seed, drawn, chart } = readSeed(new URL("world.json", folder), charted);
  const planned = planSeed.transform((written) => planOf(written, chart, finder(drawn)));
  const topics = chart.regions.map(({ regionId }) =>
    readSeed(new URL(`questions/${regionId}.json`, folder), topicSeed),
  );
  const regions = chart.regions.map((region, index) => ({
    ...region,
    topic: topics[index]?.[0]?.topic?.original ?? "",
  }));
  return {
    worldId: seed.id,
    title: { name: seed.name, description: seed.description },
    chart: { ...chart, regions },
    plan: readSeed(new URL("plan.json", folder), planned),
    questions: topics.flat(),
  };
}
