import type { Bounds } from "@orrery/protocol/territory/v1/map";
import { isOnEarth } from "./coordinates.ts";
import { boundsOf, middleOf, movedNear, type Position, type Ring, type Rings, unwrapRing } from "./geometry.ts";

const CIRCLE_CORNERS = 64;
const METRES_PER_DEGREE = 111_195;
/** A wider circle is no longer round on a flat map. */
const MAX_RADIUS_METRES = 500_000;

export function circleAround([lng, lat]: Position, radius: unknown): Ring | undefined {
  if (typeof radius !== "number" || radius <= 0 || radius > MAX_RADIUS_METRES) return undefined;
  const tall = radius / METRES_PER_DEGREE;
  const wide = tall / Math.cos((lat * Math.PI) / 180);
  const ring = Array.from({ length: CIRCLE_CORNERS }, (_, corner): Position => {
    const angle = (2 * Math.PI * corner) / CIRCLE_CORNERS;
    return [lng + wide * Math.cos(angle), lat + tall * Math.sin(angle)];
  });
  return ring.every(isOnEarth) ? ring : undefined;
}

const sizeOf = ({ west, south, east, north }: Bounds): number => (east - west) * (north - south);
const meets = (one: Bounds, other: Bounds): boolean =>
  one.west < other.east && other.west < one.east && one.south < other.north && other.south < one.north;

/** Converters put a hole before its border, or list islands as if they were holes. The largest ring is the border. */
export function sortedRings(rings: Rings): Rings[] {
  if (rings.length === 1) return [rings];
  const [near] = middleOf(boundsOf(unwrapRing(rings[0])));
  const boxed = rings.map((ring) => ({ ring, box: boundsOf(movedNear(unwrapRing(ring), near)) }));
  const border = boxed.reduce((largest, each) => (sizeOf(each.box) > sizeOf(largest.box) ? each : largest));
  const others = boxed.filter((each) => each !== border);
  const holes = others.filter(({ box }) => meets(box, border.box)).map(({ ring }) => ring);
  const islands = others.filter(({ box }) => !meets(box, border.box)).map(({ ring }): Rings => [ring]);
  return [[border.ring, ...holes], ...islands];
}
