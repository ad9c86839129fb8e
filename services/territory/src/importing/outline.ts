import type { Bounds, Polygon } from "@orrery/protocol/territory/v1/map";
import { MAX_OUTLINE_POINTS } from "../rules/limits.ts";
import { boundsOf, centralMeridian, movedNear, type Ring, type Rings, simplified, unwrapRing } from "./geometry.ts";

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
