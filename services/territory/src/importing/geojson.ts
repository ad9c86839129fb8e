import {
  isObject,
  type JsonObject,
  type Note,
  nothingUsable,
  parseJson,
  type Skipped,
  UnusableFile,
} from "@orrery/files";
import { isPhrase, type Phrase } from "@orrery/rules";
import { asRing, checkDegrees, readLine, readPosition, samePosition } from "./coordinates.ts";
import type { Position, Rings } from "./geometry.ts";
import { nameFault, nameIn } from "./names.ts";
import { say } from "./outline-phrases.ts";
import { circleAround, sortedRings } from "./rings.ts";

interface Label {
  readonly where: Phrase;
  readonly name: string | undefined;
  readonly nameFault?: Phrase | undefined;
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
  readonly notes: Note[];
}

type Part = Label & { readonly kind: string; readonly coordinates: unknown };

const MAX_NESTING = 16;

function holdsPolygons(coordinates: unknown): boolean {
  return Array.isArray(coordinates) && Array.isArray(coordinates[0]?.[0]?.[0]);
}

/** Every single polygon, line and point, however it is wrapped. */
function partsOf(value: unknown, label: Label, depth: number): Part[] {
  if (depth > MAX_NESTING) throw new UnusableFile(say.tooDeep(MAX_NESTING));
  const each = (items: unknown[], noun: "feature" | "geometry"): Part[] =>
    items.flatMap((item, index) => {
      const place = say[noun](String(index + 1));
      const where = depth === 0 ? place : say.within(label.where, place);
      return partsOf(item, { ...label, where }, depth + 1);
    });
  if (Array.isArray(value)) return each(value, "feature");
  if (!isObject(value)) return [{ ...label, kind: "", coordinates: undefined }];
  if (Array.isArray(value.features)) return each(value.features, "feature");
  if (Array.isArray(value.geometries)) return each(value.geometries, "geometry");
  if ("geometry" in value) {
    const { radius } = isObject(value.properties) ? value.properties : { radius: undefined };
    const naming = { name: nameIn(value.properties), nameFault: nameFault(value.properties) };
    return partsOf(value.geometry, { ...label, ...naming, radius }, depth + 1);
  }
  if ("geojson" in value) return partsOf(value.geojson, { ...label, name: nameIn(value) }, depth + 1);
  const kind = typeof value.type === "string" ? value.type.toLowerCase() : "";
  const { coordinates } = value;
  const isMulti = kind.startsWith("multi") || (kind === "polygon" && holdsPolygons(coordinates));
  if (!isMulti || !Array.isArray(coordinates)) return [{ ...label, kind, coordinates }];
  return coordinates.map((part, index) => {
    return {
      ...label,
      where: say.within(label.where, say.part(String(index + 1))),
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

function readRings({ coordinates, where }: Part, crs: string | undefined): Rings | Phrase {
  const written = Array.isArray(coordinates) ? coordinates : [undefined];
  // By hand, the brackets round a polygon's only ring are often left out.
  const lines = (readPosition(written[0]) ? [written] : written).map(readLine);
  if (!lines.every((line) => line !== undefined)) return say.notPairs;
  const [outer = [], ...holes] = lines.map(asRing);
  for (const ring of [outer, ...holes]) checkDegrees(ring, where, crs);
  return outer.length < 3 ? say.fewCorners : [outer, ...holes.filter((hole) => hole.length >= 3)];
}

function checkFormat(json: JsonObject): void {
  if (json.type === "Topology") throw new UnusableFile(say.otherJson("TopoJSON"));
  if ("spatialReference" in json) throw new UnusableFile(say.otherJson("Esri JSON"));
  if ("elements" in json) throw new UnusableFile(say.otherJson("Overpass JSON"));
  if ("results" in json) throw new UnusableFile(say.isQuiz);
}

function notesOn({ where, kind, nameFault, radius }: Part, hasPolygons: boolean): Note[] {
  if (kind === "point" && hasPolygons && typeof radius === "number") return [{ where, why: say.radiusLost }];
  return kind === "polygon" && nameFault ? [{ where, why: say.nameLost(nameFault) }] : [];
}

export function readGeoJson(text: string): Shapes {
  const json = parseJson(text, "GeoJSON");
  const top = isObject(json) ? json : {};
  checkFormat(top);
  const crs = isObject(top.crs) ? nameIn(top.crs.properties) : undefined;
  const parts = partsOf(json, { where: say.outline, name: undefined }, 0);
  const hasPolygons = parts.some(({ kind }) => kind === "polygon");
  const [areas, markers, skipped]: [Area[], Marker[], Skipped[]] = [[], [], []];
  for (const part of parts) {
    const { where, name, kind } = part;
    const position = kind === "point" ? readPosition(part.coordinates) : undefined;
    const circle = position && !hasPolygons ? circleAround(position, part.radius) : undefined;
    if (circle) areas.push({ where, name, rings: [circle] });
    else if (kind === "polygon" || (!hasPolygons && isLoop(part))) {
      const rings = readRings(part, crs);
      if (isPhrase(rings)) skipped.push({ where, why: rings });
      else for (const each of sortedRings(rings)) areas.push({ where, name, rings: each });
    } else if (position) markers.push({ where, name, position });
    else if (kind === "linestring") skipped.push({ where, why: say.isLine });
    else skipped.push({ where, why: say.noGeometry });
  }
  if (areas.length === 0) throw nothingUsable(say.noPolygon, skipped);
  const names = new Set(areas.map(({ name }) => name));
  const name = (names.size === 1 ? areas[0]?.name : undefined) ?? nameIn(top) ?? nameIn(top.properties);
  return { name, areas, markers, skipped, notes: parts.flatMap((part) => notesOn(part, hasPolygons)) };
}
