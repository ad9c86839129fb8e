import type { Bounds } from "@orrery/protocol/territory/v1/map";
import simplify from "simplify-js";

export type Position = [lng: number, lat: number];
/** The first position is not repeated at the end. */
export type Ring = Position[];
/** The outer ring, then the holes. */
export type Rings = [Ring, ...Ring[]];

/** The same meridian as `lng`, written as close as it can be to `near`. */
export function nearest(lng: number, near: number): number {
  return lng - 360 * Math.round((lng - near) / 360);
}

export function boundsOf(positions: readonly Position[]): Bounds {
  const bounds = { west: Infinity, south: Infinity, east: -Infinity, north: -Infinity };
  for (const [lng, lat] of positions) {
    bounds.west = Math.min(bounds.west, lng);
    bounds.east = Math.max(bounds.east, lng);
    bounds.south = Math.min(bounds.south, lat);
    bounds.north = Math.max(bounds.north, lat);
  }
  return bounds;
}

export function middleOf({ west, south, east, north }: Bounds): Position {
  return [(west + east) / 2, (south + north) / 2];
}

/**
 * Makes each edge take the short way round, running past ±180 if it must. A ring that then fails to close, or to have
 * any width, goes round the whole Earth as it was written.
 */
export function unwrapRing(ring: Ring): Ring {
  const start = ring[0]?.[0] ?? 0;
  let previous = start;
  const unwrapped = ring.map(([lng, lat]): Position => {
    previous = Math.abs(lng - previous) > 180 ? nearest(lng, previous) : lng;
    return [previous, lat];
  });
  const { west, east } = boundsOf(unwrapped);
  return Math.abs(previous - start) > 180 || west === east ? ring : unwrapped;
}

export function movedNear(ring: Ring, near: number): Ring {
  const [middle] = middleOf(boundsOf(ring));
  const shift = nearest(middle, near) - middle;
  return Math.abs(shift) < 180 ? ring : ring.map(([lng, lat]) => [lng + 360 * Math.round(shift / 360), lat]);
}

/** The meridian opposite the widest gap between these longitudes: the middle of the narrowest map that holds them. */
export function centralMeridian(longitudes: readonly number[]): number {
  const sorted = longitudes.map((lng) => nearest(lng, 0)).sort((one, other) => one - other);
  let [west, east] = [sorted[0] ?? 0, sorted.at(-1) ?? 0];
  for (const [index, lng] of sorted.entries()) {
    const next = sorted[index + 1];
    if (next !== undefined && lng + 360 - next < east - west) [west, east] = [next, lng + 360];
  }
  return (west + east) / 2;
}

/** In degrees. Its ends are kept. */
export function simplifiedLine(line: readonly Position[], tolerance: number): Position[] {
  const points = line.map(([x, y]) => ({ x, y }));
  return simplify(points, tolerance).map(({ x, y }) => [x, y]);
}

/** A ring smaller than the tolerance comes back with fewer than three positions. */
export function simplified(ring: Ring, tolerance: number): Ring {
  return simplifiedLine([...ring, ...ring.slice(0, 1)], tolerance).slice(0, -1);
}
