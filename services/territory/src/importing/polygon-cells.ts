import { bboxClip } from "@turf/bbox-clip";
import {
  getHexagonEdgeLengthAvg,
  latLngToCell,
  POLYGON_TO_CELLS_FLAGS,
  polygonToCellsExperimental,
  UNITS,
} from "h3-js";
import { boundsOf, middleOf, nearest, type Position, type Ring, type Rings, simplified } from "./geometry.ts";

/** In squares of its edge. */
const HEXAGON_AREA = 2.6;
/** A polygon narrower than this share of a cell's edge can hold no centre but that of the cell under it. */
const SPECK_SHARE = 0.25;
const KM_PER_DEGREE = 111.2;
/** H3 takes any edge wider than 180° for one that crosses the antimeridian, so it is given narrower strips. */
const STRIP_DEGREES = 90;
/** A longer ring first loses the detail that is far smaller than a cell. */
const MAX_EXACT_RING = 2000;
const DETAIL_PER_CELL_EDGE = 50;

const edgeDegrees = (resolution: number): number => getHexagonEdgeLengthAvg(resolution, UNITS.km) / KM_PER_DEGREE;

function sizeInEdges([outer]: Rings, resolution: number): [width: number, height: number] {
  const { west, south, east, north } = boundsOf(outer);
  const widestLatitude = Math.min(Math.max(0, south), north);
  const width = (east - west) * Math.cos((widestLatitude * Math.PI) / 180);
  return [width / edgeDegrees(resolution), (north - south) / edgeDegrees(resolution)];
}

function coarsened(rings: Rings, resolution: number): Ring[] {
  const tolerance = edgeDegrees(resolution) / DETAIL_PER_CELL_EDGE;
  const [outer = [], ...holes] = rings.map((ring) =>
    ring.length > MAX_EXACT_RING ? simplified(ring, tolerance) : ring,
  );
  return outer.length < 3 ? [] : [outer, ...holes.filter((hole) => hole.length >= 3)];
}

/** The cells whose centres lie in a polygon. */
export function cellsInside(rings: Rings, resolution: number): string[] {
  if (Math.max(...sizeInEdges(rings, resolution)) < SPECK_SHARE) return [];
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

/** About how many cells the boxes round these polygons hold. */
export function cellsSearched(polygons: readonly Rings[], resolution: number): number {
  const boxes = polygons.map((rings) => sizeInEdges(rings, resolution));
  return boxes.reduce((cells, [width, height]) => cells + ((width + 1) * (height + 1)) / HEXAGON_AREA, 0);
}

export function cellsOf(polygons: readonly Rings[], resolution: number): string[][] {
  return polygons.map((rings) => {
    const inside = cellsInside(rings, resolution);
    return inside.length > 0 ? inside : [cellUnder(rings, resolution)];
  });
}
