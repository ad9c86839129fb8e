import { isObject, type JsonObject, nothingUsable, parseJson, type Skipped, UnusableFile } from "@orrery/files";
import { asRing, checkDegrees, readLine, readPosition, samePosition } from "./coordinates.ts";
import type { Position, Rings } from "./geometry.ts";
import { nameIn } from "./names.ts";
import { circleAround, sortedRings } from "./rings.ts";

interface Label {
  readonly where: string;
  readonly name: string | undefined;
  /** In metres. Drawing tools save a circle as a point with this property. */
  readonly radius?: unknown;
}
export type Area = Label & { readonly rings: Rings };
export type Marker = Label & { readonly position: Position };

export interface Shapes {
  /** What the file calls the whole place, if anything. */
  readonly name: string | undefined;
  readonly areas: Area[];
  readonly markers: Marker[];
  readonly skipped: Skipped[];
}

type Part = Label & { readonly kind: string; readonly coordinates: unknown };

const MAX_NESTING = 16;

function holdsPolygons(coordinates: unknown): boolean {
  return Array.isArray(coordinates) && Array.isArray(coordinates[0]?.[0]?.[0]);
}

/** Every single polygon, line and point, however it is wrapped. */
function partsOf(value: unknown, label: Label, depth: number): Part[] {
  if (depth > MAX_NESTING) throw new UnusableFile(`its collections are nested more than ${MAX_NESTING} deep.`);
  const each = (items: unknown[], noun: string): Part[] =>
    items.flatMap((item, index) => {
      const where = `${depth === 0 ? "" : `${label.where}, `}${noun} ${index + 1}`;
      return partsOf(item, { ...label, where }, depth + 1);
    });
  if (Array.isArray(value)) return each(value, "feature");
  if (!isObject(value)) return [{ ...label, kind: "", coordinates: undefined }];
  if (Array.isArray(value.features)) return each(value.features, "feature");
  if (Array.isArray(value.geometries)) return each(value.geometries, "geometry");
  if ("geometry" in value) {
    const { radius } = isObject(value.properties) ? value.properties : { radius: undefined };
    return partsOf(value.geometry, { ...label, name: nameIn(value.properties), radius }, depth + 1);
  }
  if ("geojson" in value) return partsOf(value.geojson, { ...label, name: nameIn(value) }, depth + 1);
  const kind = typeof value.type === "string" ? value.type.toLowerCase() : "";
  const { coordinates } = value;
  const isMulti = kind.startsWith("multi") || (kind === "polygon" && holdsPolygons(coordinates));
  if (!isMulti || !Array.isArray(coordinates)) return [{ ...label, kind, coordinates }];
  return coordinates.map((part, index) => {
    return {
      ...label,
      where: `${label.where}, part ${index + 1}`,
      kind: kind.replace("multi", ""),
      coordinates: part,
    };
  });
}

/** Drawing tools save a border as a line that ends where it began. */
function isLoop({ kind, coordinates }: Part): boolean {
  const line = kind === "linestring" ? readLine(coordinates) : undefined;
  return line !== undefined && line.length > 3 && samePosition(line[0], line.at(-1));
}

function readRings({ coordinates, where }: Part, crs: string | undefined): Rings | string {
  const written = Array.isArray(coordinates) ? coordinates : [undefined];
  // By hand, the brackets round a polygon's only ring are often left out.
  const lines = (readPosition(written[0]) ? [written] : written).map(readLine);
  if (!lines.every((line) => line !== undefined)) return "its coordinates are not all pairs of numbers";
  const [outer = [], ...holes] = lines.map(asRing);
  for (const ring of [outer, ...holes]) checkDegrees(ring, where, crs);
  return outer.length < 3 ? "it has fewer than three corners" : [outer, ...holes.filter((hole) => hole.length >= 3)];
}

function checkFormat(json: JsonObject): void {
  if (json.type === "Topology") throw new UnusableFile("it is TopoJSON. Export it again as GeoJSON.");
  if ("spatialReference" in json) throw new UnusableFile("it is Esri JSON. Export it again as GeoJSON.");
  if ("elements" in json) throw new UnusableFile("it is Overpass JSON. Export it again as GeoJSON.");
  if ("results" in json) throw new UnusableFile("it is not GeoJSON. For questions, use `orrery import quiz`.");
}

export function readGeoJson(text: string): Shapes {
  const json = parseJson(text, "GeoJSON");
  const top = isObject(json) ? json : {};
  checkFormat(top);
  const crs = isObject(top.crs) ? nameIn(top.crs.properties) : undefined;
  const parts = partsOf(json, { where: "the outline", name: undefined }, 0);
  const hasPolygons = parts.some(({ kind }) => kind === "polygon");
  const [areas, markers, skipped]: [Area[], Marker[], Skipped[]] = [[], [], []];
  for (const part of parts) {
    const { where, name, kind } = part;
    const position = kind === "point" ? readPosition(part.coordinates) : undefined;
    const circle = position && !hasPolygons ? circleAround(position, part.radius) : undefined;
    if (circle) areas.push({ where, name, rings: [circle] });
    else if (kind === "polygon" || (!hasPolygons && isLoop(part))) {
      const rings = readRings(part, crs);
      if (typeof rings === "string") skipped.push({ where, why: rings });
      else for (const each of sortedRings(rings)) areas.push({ where, name, rings: each });
    } else if (position) markers.push({ where, name, position });
    else if (kind === "linestring") skipped.push({ where, why: "it is a line, which encloses no area" });
    else skipped.push({ where, why: "it has no GeoJSON geometry" });
  }
  if (areas.length === 0) throw nothingUsable("it holds no polygon, so there is no area to cover", skipped);
  const names = new Set(areas.map(({ name }) => name));
  const name = (names.size === 1 ? areas[0]?.name : undefined) ?? nameIn(top) ?? nameIn(top.properties);
  return { name, areas, markers, skipped };
}
