import { UnusableFile } from "@orrery/files";
import { FINEST_RESOLUTION, MAX_CELLS } from "../rules/limits.ts";
import type { Rings } from "./geometry.ts";
import { say } from "./outline-phrases.ts";
import { cellsInside, cellsOf, cellsSearched } from "./polygon-cells.ts";

/** Each resolution has seven times the cells of the one before, so a world left to itself gets about 40 to 280. */
const FEWEST_PLAYABLE_CELLS = 40;
const CELLS_PER_PARENT = 7;
/** This many cells tell, to within the margin, how many a finer resolution would have. */
const SAMPLE_CELLS = 300;
const ESTIMATE_MARGIN = 1.15;
/** H3 looks at every cell of the box round a thin polygon, even one with no area at all. */
const MAX_CELLS_SEARCHED = 1_000_000;
const MAX_CELLS_SEARCHED_ON_TRIAL = 100_000;

/** `growth` is how many times more cells each resolution gives than the one before. */
export function tooManyCells(
  cells: number,
  resolution: number,
  isEstimate: boolean,
  growth = CELLS_PER_PARENT,
): UnusableFile {
  const fits = resolution - Math.ceil(Math.log(cells / MAX_CELLS) / Math.log(growth));
  return new UnusableFile(say.tooManyCells(resolution, isEstimate ? say.about(cells) : cells, MAX_CELLS, fits));
}

function isLastTrial(polygons: readonly Rings[], resolution: number): boolean {
  return cellsSearched(polygons, resolution + 1) > MAX_CELLS_SEARCHED_ON_TRIAL;
}

export function playableResolution(polygons: readonly Rings[]): number {
  for (let resolution = 0; resolution < FINEST_RESOLUTION; resolution++) {
    const { size } = new Set(cellsOf(polygons, resolution).flat());
    if (size >= FEWEST_PLAYABLE_CELLS || isLastTrial(polygons, resolution)) return resolution;
  }
  return FINEST_RESOLUTION;
}

/** Counts coarser cells, which costs little. A formula would be misled by overlaps and by rings that cross themselves. */
function checkAffordable(polygons: readonly Rings[], wanted: number): void {
  if (cellsSearched(polygons, wanted) <= MAX_CELLS) return;
  for (let resolution = 0; resolution < wanted; resolution++) {
    const { size } = new Set(polygons.flatMap((rings) => cellsInside(rings, resolution)));
    if (size < SAMPLE_CELLS && !isLastTrial(polygons, resolution)) continue;
    const estimate = Number((size * CELLS_PER_PARENT ** (wanted - resolution)).toPrecision(2));
    if (estimate > MAX_CELLS * ESTIMATE_MARGIN) throw tooManyCells(estimate, wanted, true);
    break;
  }
  if (cellsSearched(polygons, wanted) > MAX_CELLS_SEARCHED) throw new UnusableFile(say.tooThin(wanted));
}

/** The cells of each polygon: at least one each. */
export function cover(polygons: readonly Rings[], wanted?: number): { resolution: number; cells: string[][] } {
  if (wanted !== undefined) checkAffordable(polygons, wanted);
  const resolution = wanted ?? playableResolution(polygons);
  const cells = cellsOf(polygons, resolution);
  const { size } = new Set(cells.flat());
  if (size > MAX_CELLS) throw tooManyCells(size, resolution, false);
  return { resolution, cells };
}
