import type { Bounds, Polygon, Route } from "@orrery/protocol/territory/v1/map";
import { MAX_OUTLINE_POINTS, MAX_ROUTE_POINTS } from "../rules/limits.ts";
import {
  boundsOf,
  centralMeridian,
  middleOf,
  movedNear,
  nearest,
  type Position,
  type Ring,
  type Rings,
  simplified,
  simplifiedLine,
  unwrapRing,
} from "./geometry.ts";

/** The first try at simplifying loses nothing that a screen would show. */
const FINEST_DETAIL_SHARE = 1 / 20_000;
const DECIMALS = 7;

/** Writes every polygon on one unbroken map, whose west edge is between -180 and 180. */
export function onOneMap(polygons: readonly Rings[]): Rings[] {
  const unwrapped = polygons.map((rings) => rings.map(unwrapRing) as Rings);
  const spans = unwrapped.map(([outer]) => boundsOf(outer));
  const meridian = centralMeridian(spans.flatMap(({ west, east }) => [west, (west + east) / 2, east]));
  const around = (near: number): Rings[] =>
    unwrapped.map(([outer, ...holes]) => {
      const moved = movedNear(outer, near);
      const { west, east } = boundsOf(moved);
      return [moved, ...holes.map((hole) => movedNear(hole, (west + east) / 2))];
    });
  const placed = around(meridian);
  return boundsOf(placed.flatMap(([outer]) => outer)).west < -180 ? around(meridian + 360) : placed;
}

function flat(ring: Ring): { lngLat: number[] } {
  return { lngLat: ring.flat().map((degrees) => Number(degrees.toFixed(DECIMALS))) };
}

/** The outline for drawing, with as much detail as its limit allows. */
export function drawnOutline(polygons: readonly Rings[], { west, south, east, north }: Bounds): Polygon[] {
  let drawn: readonly Ring[][] = polygons;
  let tolerance = Math.max(east - west, north - south) * FINEST_DETAIL_SHARE;
  while (drawn.flat().reduce((points, ring) => points + ring.length, 0) > MAX_OUTLINE_POINTS) {
    drawn = drawn
      .map((rings) => rings.map((ring) => simplified(ring, tolerance)))
      .filter(([outer = []]) => outer.length >= 3)
      .map((rings) => rings.filter((ring) => ring.length >= 3));
    tolerance *= 2;
  }
  return drawn.map((rings) => ({ rings: rings.map(flat) }));
}

/** The routes for drawing. A receiver logs far more points than a screen shows. */
export function drawnRoute(lines: readonly Position[][], bounds: Bounds): Route {
  const [meridian] = middleOf(bounds);
  let drawn = lines
    .slice(0, MAX_ROUTE_POINTS / 2)
    .map((line) => line.map(([lng, lat]): Position => [nearest(lng, meridian), lat]));
  let tolerance = Math.max(bounds.east - bounds.west, bounds.north - bounds.south) * FINEST_DETAIL_SHARE;
  for (; drawn.reduce((points, line) => points + line.length, 0) > MAX_ROUTE_POINTS; tolerance *= 2) {
    drawn = drawn.map((line) => simplifiedLine(line, tolerance));
  }
  return { lines: drawn.map(flat) };
}
