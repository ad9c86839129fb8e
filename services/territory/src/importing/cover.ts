import { bboxClip } from "@turf/bbox-clip";
import {
  getHexagonEdgeLengthAvg,
  latLngToCell,
  POLYGON_TO_CELLS_FLAGS,
  polygonToCellsExperimental,
  UNITS,
} from "h3-js";
import { FINEST_RESOLUTION, MAX_CELLS } from "../rules/limits.ts";
import { boundsOf, middleOf, nearest, type Position, type Ring, type Rings, simplified } from "./geometry.ts";
import { UnusableFile } from "./report.ts";

/** Each resolution has seven times the cells of the one before, so a world left to itself gets about 40 to 280. */
const FEWEST_PLAYABLE_CELLS = 40;
const CELLS_PER_PARENT = 7;
/** This many cells tell, to within the margin, how many a finer resolution would have. */
const SAMPLE_CELLS = 300;
const ESTIMATE_MARGIN = 1.15;
/** The work of covering grows with the border too, even round no area at all. */
const MAX_BORDER_IN_CELL_EDGES = 200_000;
const KM_PER_DEGREE = 111.2;
/** H3 takes any edge wider than 180° for one that crosses the antimeridian, so it is given narrower strips. */
const STRIP_DEGREES = 90;
/** A longer ring first loses the detail that is far smaller than a cell. */
const MAX_EXACT_RING = 2000;
const DETAIL_PER_CELL_EDGE = 50;

const edgeDegrees = (resolution: number): number => getHexagonEdgeLengthAvg(resolution, UNITS.km) / KM_PER_DEGREE;

function coarsened(rings: Rings, resolution: number): Ring[] {
  const tolerance = edgeDegrees(resolution) / DETAIL_PER_CELL_EDGE;
  const [outer = [], ...holes] = rings.map((ring) =>
    ring.length > MAX_EXACT_RING ? simplified(ring, tolerance) : ring,
  );
  return outer.length < 3 ? [] : [outer, ...holes.filter((hole) => hole.length >= 3)];
}

/** The cells whose centres lie in a polygon. */
function cellsInside(rings: Rings, resolution: number): string[] {
  const coordinates = coarsened(rings, resolution);
  const { west, east } = boundsOf(rings[0]);
  const strips: string[][] = [];
  for (let left = Math.floor(west / STRIP_DEGREES) * STRIP_DEGREES; left < east; left += STRIP_DEGREES) {
    const middle = left + STRIP_DEGREES / 2;
    const shift = nearest(middle, 0) - middle;
    const clipped = bboxClip({ type: "Polygon", coordinates }, [left, -90, left + STRIP_DEGREES, 90]);
    const loops = (clipped.geometry.coordinates as Ring[]).map((ring) => ring.map(([lng, lat]) => [lng + shift, lat]));
    if (loops.length > 0) {
      strips.push(polygonToCellsExperimental(loops, resolution, POLYGON_TO_CELLS_FLAGS.containmentCenter, true));
    }
  }
  return strips.flat();
}

/** The one cell of an area too small or thin to hold any cell's centre. */
function cellUnder([outer]: Rings, resolution: number): string {
  const cellAt = ([lng, lat]: Position): string => latLngToCell(lat, lng, resolution);
  const middle = cellAt(middleOf(boundsOf(outer)));
  return outer.some((corner) => cellAt(corner) === middle) ? middle : cellAt(outer[0] as Position);
}

function borderDegrees(polygons: readonly Rings[]): number {
  let length = 0;
  for (const ring of polygons.flat()) {
    for (const [index, [lng, lat]] of ring.entries()) {
      const [lastLng, lastLat] = ring.at(index - 1) as Position;
      length += Math.hypot((lng - lastLng) * Math.cos((lat * Math.PI) / 180), lat - lastLat);
    }
  }
  return length;
}

function tooManyCells(cells: number, resolution: number, about: string): UnusableFile {
  const fits = resolution - Math.ceil(Math.log(cells / MAX_CELLS) / Math.log(CELLS_PER_PARENT));
  return new UnusableFile(
    `at resolution ${resolution} it would have ${about}${cells.toLocaleString("en")} cells, and the limit is ` +
      `${MAX_CELLS.toLocaleString("en")}. Use --resolution ${fits} or lower, or leave the option out.`,
  );
}

/**
 * Tries coarse resolutions, which cost little, to pick a playable one or to refuse the `wanted` one. A formula for the
 * area would be misled by overlapping polygons and by rings that cross themselves.
 */
function settleResolution(polygons: readonly Rings[], wanted: number | undefined): number {
  const border = borderDegrees(polygons);
  const isTooFine = (resolution: number): boolean => border / edgeDegrees(resolution) > MAX_BORDER_IN_CELL_EDGES;
  for (let resolution = 0; resolution < (wanted ?? FINEST_RESOLUTION); resolution++) {
    // So short a border cannot go round enough cells to matter.
    if (border / edgeDegrees(resolution) < 1) continue;
    const { size } = new Set(polygons.flatMap((rings) => cellsInside(rings, resolution)));
    if (wanted === undefined) {
      if (size >= FEWEST_PLAYABLE_CELLS || isTooFine(resolution + 1)) return resolution;
    } else if (size >= SAMPLE_CELLS || isTooFine(resolution + 1)) {
      const estimate = Number((size * CELLS_PER_PARENT ** (wanted - resolution)).toPrecision(2));
      if (estimate > MAX_CELLS * ESTIMATE_MARGIN) throw tooManyCells(estimate, wanted, "about ");
      break;
    }
  }
  if (wanted !== undefined && isTooFine(wanted)) {
    throw new UnusableFile(
      `its border is too long for resolution ${wanted}. Use a lower one, or leave the option out.`,
    );
  }
  return wanted ?? FINEST_RESOLUTION;
}

/** The cells of each polygon: at least one each. */
export function cover(polygons: readonly Rings[], wanted?: number): { resolution: number; cells: string[][] } {
  const resolution = settleResolution(polygons, wanted);
  const cells = polygons.map((rings) => {
    const inside = cellsInside(rings, resolution);
    return inside.length > 0 ? inside : [cellUnder(rings, resolution)];
  });
  const { size } = new Set(cells.flat());
  if (size > MAX_CELLS) throw tooManyCells(size, resolution, "");
  return { resolution, cells };
}
