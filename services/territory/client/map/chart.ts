import type { CheckInPoint } from "@orrery/protocol/territory/v1/check_in";
import type { Bounds, Region, Ring, Terrain, WorldMap } from "@orrery/protocol/territory/v1/map";
import { cellToBoundary, cellToLatLng, gridDisk, latLngToCell } from "h3-js";

/** On the Web Mercator plane, from the middle of the world, in radii of a cell. `y` grows southwards. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface ChartCell extends Point {
  readonly cellId: string;
  readonly terrain: Terrain;
  readonly placeName: string | undefined;
  readonly regionId: string;
  readonly latLng: [number, number];
}

export interface Label extends Point {
  readonly name: string;
}

/** A world laid out for drawing. */
export interface Chart {
  readonly bounds: Bounds;
  readonly origin: [number, number];
  /** The radius of a cell, as a share of the equator's length. */
  readonly unit: number;
  readonly cells: readonly ChartCell[];
  readonly cellsById: ReadonlyMap<string, ChartCell>;
  readonly rings: readonly (readonly Point[])[];
  /** The walks that it was made from. */
  readonly routes: readonly (readonly Point[])[];
  readonly crossings: readonly (readonly [ChartCell, ChartCell])[];
  readonly places: readonly (Label & { readonly cellId: string; readonly isMinor: boolean })[];
  readonly regions: readonly (Label & Region & { readonly cellCount: number })[];
  readonly checkIns: readonly CheckInPoint[];
  readonly hasStreetMap: boolean;
  /** From the cell's own centre. Worked out when first drawn, since most cells of a large world never are. */
  cornersOf(cell: ChartCell): readonly Point[];
  cellAt(lat: number, lng: number): ChartCell | undefined;
  /** Ferries included. It may name cells that are off the map. */
  neighboursOf(cellId: string): string[];
}

/** The place that gives a cell its name is written at the top of it, clear of every badge. */
const NAME_HEIGHT = 0.62;

export function drawUpChart(map: WorldMap): Chart {
  const bounds = map.bounds ?? { west: 0, south: 0, east: 0, north: 0 };
  const origin: [number, number] = [(bounds.south + bounds.north) / 2, (bounds.west + bounds.east) / 2];
  // Keeps a world that crosses the antimeridian in one piece.
  const unwrap = (lng: number): number => lng + 360 * Math.round((origin[1] - lng) / 360);
  const middle = mercator(...origin);
  const offset = (lat: number, lng: number): Point => minus(mercator(lat, unwrap(lng)), middle);

  const sampleId = latLngToCell(...origin, map.resolution);
  const sampleCentre = offset(...cellToLatLng(sampleId));
  const unit = mean(cellToBoundary(sampleId).map((corner) => distance(offset(...corner), sampleCentre)));
  const project = (lat: number, lng: number): Point => {
    const { x, y } = offset(lat, lng);
    return { x: x / unit, y: y / unit };
  };

  const pointsOf = ({ lngLat }: Ring): Point[] =>
    lngLat.flatMap((lng, at) => (at % 2 ? [] : project(lngLat[at + 1] ?? 0, lng)));

  const placeNames = new Map(map.places.toReversed().map(({ cellId, name }) => [cellId, name]));
  const cells = map.cells.map(({ cellId, terrain, regionId }): ChartCell => {
    const [lat, lng] = cellToLatLng(cellId);
    const { x, y } = project(lat, lng);
    const placeName = placeNames.get(cellId);
    return { x, y, cellId, terrain, regionId, placeName, latLng: [lat, unwrap(lng)] };
  });
  const cellsById = new Map(cells.map((cell) => [cell.cellId, cell]));
  const corners = new Map<ChartCell, Point[]>();

  return {
    bounds,
    origin,
    unit,
    cells,
    cellsById,
    rings: map.outline.flatMap(({ rings }) => rings.map(pointsOf)),
    routes: map.route?.lines.map(pointsOf) ?? [],
    crossings: map.crossings.flatMap(({ fromCellId, toCellId }) => {
      const [from, to] = [cellsById.get(fromCellId), cellsById.get(toCellId)];
      return from && to ? [[from, to] as const] : [];
    }),
    places: map.places.map(({ name, lat, lng, cellId, minor = false }) => {
      const cell = cellsById.get(cellId);
      const spot = cell?.placeName === name ? { x: cell.x, y: cell.y - NAME_HEIGHT } : project(lat, lng);
      return { name, cellId, isMinor: minor, ...spot };
    }),
    regions: map.regions.map((region) => {
      const inside = cells.filter((cell) => cell.regionId === region.regionId);
      return {
        ...region,
        cellCount: inside.length,
        x: mean(inside.map(({ x }) => x)),
        y: mean(inside.map(({ y }) => y)),
      };
    }),
    // A map that the device kept from an earlier release has none.
    checkIns: map.checkIns ?? [],
    hasStreetMap: map.streetMap && !map.invented,
    cornersOf(cell) {
      const found = corners.get(cell) ?? cellToBoundary(cell.cellId).map((corner) => minus(project(...corner), cell));
      corners.set(cell, found);
      return found;
    },
    cellAt: (lat, lng) => cellsById.get(latLngToCell(lat, lng, map.resolution)),
    neighboursOf: (cellId) =>
      [
        ...gridDisk(cellId, 1),
        ...map.crossings
          .map((ferry) => [ferry.fromCellId, ferry.toCellId])
          .filter((ends) => ends.includes(cellId))
          .flat(),
      ].filter((other) => other !== cellId),
  };
}

export function distance(one: Point, other: Point): number {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

function mercator(lat: number, lng: number): Point {
  return { x: lng / 360, y: -Math.asinh(Math.tan((lat * Math.PI) / 180)) / (2 * Math.PI) };
}

function minus(one: Point, other: Point): Point {
  return { x: one.x - other.x, y: one.y - other.y };
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}
