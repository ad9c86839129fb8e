import type { Bounds } from "@orrery/protocol/territory/v1/map";
import { cellToLatLng, getHexagonEdgeLengthAvg, greatCircleDistance, latLngToCell, UNITS } from "h3-js";
import { MAX_CELLS, MAX_PLACES } from "../../rules/limits.ts";
import { isOnEarth } from "../coordinates.ts";
import { tooManyCells } from "../cover.ts";
import { middleOf, nearest, type Position } from "../geometry.ts";
import { joinIslands } from "../islands.ts";
import type { Shapes } from "../shapes.ts";

/** Every cell of a trail must be played to get past it, so it has fewer than an area. */
const FEWEST_CELLS = 15;
/** Cells are made smaller to give each waypoint its own, but not past this many. */
const MOST_CELLS_FOR_WAYPOINTS = 60;
/** About 19 m across. A phone cannot tell smaller cells apart. */
const FINEST_CHOSEN = 12;
const GROWTH = Math.sqrt(7);
/** Cells that do not touch are an edge apart, and the smallest edges are over half the average. */
const STEPS_PER_EDGE = 3;
const MAX_STEPS = 1_000_000;
const LEAST_REACH_METRES = 500;

export interface Walk {
  readonly lines: readonly Position[][];
  readonly stops: readonly Position[];
  readonly middle: Position;
  /** The widest gap that is filled with cells. A wider one is left to a crossing. */
  readonly reachMetres: number;
}

const metres = (one: Position, other: Position): number =>
  greatCircleDistance([one[1], one[0]], [other[1], other[0]], UNITS.m);
const cellAt = ([lng, lat]: Position, resolution: number): string => latLngToCell(lat, lng, resolution);
const centreOf = (cellId: string): Position => cellToLatLng(cellId).toReversed() as Position;

/** A waypoint far outside the routes and areas belongs to another outing, and is left out. */
export function planWalk({ areas, routes, markers }: Shapes, bounds: Bounds): Walk {
  const { west, south, east, north } = bounds;
  const middle = middleOf(bounds);
  const span = metres([west, south], [east, north]);
  const reachMetres = areas.length + routes.length > 0 ? Math.max(LEAST_REACH_METRES, span / 2) : Infinity;
  const isInReach = ([lng, lat]: Position): boolean => {
    const within = Math.min(east, Math.max(west, nearest(lng, middle[0])));
    return metres([lng, lat], [within, Math.min(north, Math.max(south, lat))]) <= reachMetres;
  };
  const named = markers.flatMap(({ name, position }) => (name === undefined ? [] : [position]));
  const stops = named.filter(isOnEarth).filter(isInReach).slice(0, MAX_PLACES);
  return { lines: routes.map(({ line }) => line), stops, middle, reachMetres };
}

/** Each cell that these lines pass through, in order. */
function cellsAlong(lines: readonly Position[][], resolution: number): string[] {
  const stepMetres = getHexagonEdgeLengthAvg(resolution, UNITS.m) / STEPS_PER_EDGE;
  const legs = lines.flatMap((line) =>
    line.map((to, at) => {
      const from = line[at - 1] ?? to;
      return { from, to, steps: Math.max(1, Math.ceil(metres(from, to) / stepMetres)) };
    }),
  );
  const steps = legs.reduce((sum, leg) => sum + leg.steps - 1, 0);
  if (steps > MAX_STEPS) {
    throw tooManyCells(Number((steps / STEPS_PER_EDGE / 1.5).toPrecision(2)), resolution, true, GROWTH);
  }
  const cells = new Set<string>();
  for (const { from, to, steps } of legs) {
    const [east, north] = [nearest(to[0], from[0]) - from[0], to[1] - from[1]];
    for (let step = 1; step < steps; step++) {
      cells.add(cellAt([from[0] + (east * step) / steps, from[1] + (north * step) / steps], resolution));
    }
    cells.add(cellAt(to, resolution));
  }
  if (cells.size > MAX_CELLS) throw tooManyCells(cells.size, resolution, false, GROWTH);
  return [...cells];
}

/** The cells of the routes, then of the waypoints, then of the shortest ways that join them and the `land`. */
export function trailCells({ lines, stops, middle, reachMetres }: Walk, resolution: number, land: string[]): string[] {
  const marked = [...cellsAlong(lines, resolution), ...stops.map((stop) => cellAt(stop, resolution))];
  const { crossings } = joinIslands([...new Set([...marked, ...land])], middle);
  const gaps = crossings.map(({ fromCellId, toCellId }) => [centreOf(fromCellId), centreOf(toCellId)] as const);
  const slackMetres = 2 * getHexagonEdgeLengthAvg(resolution, UNITS.m);
  const links = gaps.filter(([from, to]) => metres(from, to) <= reachMetres + slackMetres).map((gap) => [...gap]);
  return [...new Set([...marked, ...cellsAlong(links, resolution)])];
}

export function trailResolution(walk: Walk): number {
  const apartAt = (resolution: number): number => new Set(walk.stops.map((stop) => cellAt(stop, resolution))).size;
  let resolution = 0;
  while (resolution < FINEST_CHOSEN && trailCells(walk, resolution, []).length < FEWEST_CELLS) resolution++;
  for (let finer = resolution + 1; finer <= FINEST_CHOSEN; finer++) {
    if (trailCells(walk, finer, []).length > MOST_CELLS_FOR_WAYPOINTS) break;
    if (apartAt(finer) > apartAt(resolution)) resolution = finer;
  }
  return resolution;
}
