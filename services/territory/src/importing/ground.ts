import type { Bounds } from "@orrery/protocol/territory/v1/map";
import { cellsToMultiPolygon, latLngToCell } from "h3-js";
import { MAX_CELLS } from "../rules/limits.ts";
import { asRing } from "./coordinates.ts";
import { cover, playableResolution, tooManyCells } from "./cover.ts";
import { boundsOf, type Position, type Rings } from "./geometry.ts";
import { planWalk, trailCells, trailResolution } from "./maps/trail.ts";
import { onOneMap } from "./outline.ts";
import type { Shapes } from "./shapes.ts";

/** What a file's shapes cover. */
export interface Ground {
  readonly resolution: number;
  /** Of each area. */
  readonly cells: string[][];
  /** Those along its routes and on the way to their waypoints. */
  readonly trail: string[];
  /** Where its walk begins, if it is one. */
  readonly start: string | undefined;
  /** Its edge, for drawing. */
  readonly polygons: Rings[];
  readonly bounds: Bounds;
}

const boundsAround = (polygons: readonly Rings[]): Bounds => boundsOf(polygons.flatMap(([outer]) => outer));

/** Where a file lies, before it is covered. */
export function extentOf({ areas, routes, markers }: Shapes): Bounds {
  const drawn = [...areas.map(({ rings }) => rings), ...routes.map(({ line }): Rings => [line])];
  return boundsAround(onOneMap(drawn.length > 0 ? drawn : markers.map(({ position }) => [[position]])));
}

/** Without a resolution, it picks one. */
export function groundOf(shapes: Shapes, wanted: number | undefined): Ground {
  const areas = onOneMap(shapes.areas.map(({ rings }) => rings));
  const walk = planWalk(shapes, extentOf(shapes));
  const isArea = areas.length > 0 && shapes.routes.length === 0;
  const chosen = (): number => Math.min(trailResolution(walk), areas.length > 0 ? playableResolution(areas) : Infinity);
  const { resolution, cells } = cover(areas, wanted ?? (isArea ? undefined : chosen()));
  const land = new Set(cells.flat());
  const isOnLand = ([lng, lat]: Position): boolean => land.has(latLngToCell(lat, lng, resolution));
  if (isArea && (!shapes.isOuting || walk.stops.every(isOnLand))) {
    return { resolution, cells, trail: [], start: undefined, polygons: areas, bounds: boundsAround(areas) };
  }
  const trail = trailCells(walk, resolution, [...land]);
  const all = [...new Set([...land, ...trail])];
  if (all.length > MAX_CELLS) throw tooManyCells(all.length, resolution, false);
  const edges = cellsToMultiPolygon(all, true).map((loops) => loops.map((loop) => asRing(loop as Position[])) as Rings);
  const polygons = onOneMap(edges);
  return { resolution, cells, trail, start: isArea ? undefined : trail[0], polygons, bounds: boundsAround(polygons) };
}
