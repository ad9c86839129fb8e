import { type Note, nothingUsable, type Skipped } from "@orrery/files";
import { isPhrase, type Phrase } from "@orrery/rules";
import { asRing, checkDegrees, readLine, readPosition, samePosition } from "./coordinates.ts";
import type { Position, Rings } from "./geometry.ts";
import { say } from "./outline-phrases.ts";
import { circleAround, sortedRings } from "./rings.ts";

export interface Label {
  readonly where: Phrase;
  readonly name: string | undefined;
  readonly nameFault?: Phrase | undefined;
  /** In metres. Drawing tools save a circle as a point with this property. */
  readonly radius?: unknown;
}
export type Area = Label & { readonly rings: Rings };
export type Route = Label & { readonly line: Position[] };
export type Marker = Label & { readonly position: Position };
/** One polygon, line or point, not yet checked. */
export type Part = Label & { readonly kind: string; readonly coordinates: unknown };

/** What a map's file holds, in any format. */
export interface Contents {
  readonly name: string | undefined;
  readonly parts: Part[];
  readonly skipped: Skipped[];
  readonly notes: Note[];
  /** The coordinate system that it names, if it names one. */
  readonly crs?: string | undefined;
  /**
   * KML and GPX plan an outing: each line is a walk, and each pin a place to reach. In GeoJSON a closed line is a
   * border, and what lies beside an area is only its surroundings.
   */
  readonly isOuting: boolean;
}

export interface Shapes {
  /** What the file calls the whole place, if anything. */
  readonly name: string | undefined;
  readonly areas: Area[];
  readonly routes: Route[];
  readonly markers: Marker[];
  readonly isOuting: boolean;
  readonly skipped: Skipped[];
  readonly notes: Note[];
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

function notesOn({ where, kind, nameFault, radius }: Part, hasPolygons: boolean): Note[] {
  if (kind === "point" && hasPolygons && typeof radius === "number") return [{ where, why: say.radiusLost }];
  return kind === "polygon" && nameFault ? [{ where, why: say.nameLost(nameFault) }] : [];
}

function readRoute({ coordinates, where }: Part, crs: string | undefined): Position[] | Phrase {
  // A receiver that has yet to find itself logs 0, 0.
  const line = readLine(coordinates)?.filter((position) => !samePosition(position, [0, 0]));
  if (!line) return say.notPairs;
  checkDegrees(line, where, crs);
  return line.length < 2 ? say.shortLine : line;
}

/** The one name that these share, if they do. */
function sharedName(shapes: readonly Label[]): string | undefined {
  return new Set(shapes.map(({ name }) => name)).size === 1 ? shapes[0]?.name : undefined;
}

export function shapesOf(contents: Contents): Shapes {
  const { parts, crs, isOuting } = contents;
  const hasPolygons = parts.some(({ kind }) => kind === "polygon");
  const [areas, routes, markers, lines]: [Area[], Route[], Marker[], Part[]] = [[], [], [], []];
  const skipped = [...contents.skipped];
  for (const part of parts) {
    const { where, name, nameFault, kind } = part;
    const position = kind === "point" ? readPosition(part.coordinates) : undefined;
    const circle = position && !hasPolygons ? circleAround(position, part.radius) : undefined;
    if (circle) areas.push({ where, name, rings: [circle] });
    else if (kind === "polygon" || (!hasPolygons && !isOuting && isLoop(part))) {
      const rings = readRings(part, crs);
      if (isPhrase(rings)) skipped.push({ where, why: rings });
      else for (const each of sortedRings(rings)) areas.push({ where, name, rings: each });
    } else if (position) markers.push({ where, name, nameFault, position });
    else if (kind === "linestring") lines.push(part);
    else skipped.push({ where, why: say.noGeometry });
  }
  for (const part of lines) {
    const line = isOuting || areas.length === 0 ? readRoute(part, crs) : say.isLine;
    if (isPhrase(line)) skipped.push({ where: part.where, why: line });
    else routes.push({ where: part.where, name: part.name, line });
  }
  if (areas.length + routes.length === 0) {
    const named = markers.filter(({ name }) => name !== undefined);
    // A file whose area is broken must not pass for a walk between its landmarks.
    if (named.length < 2 || hasPolygons) throw nothingUsable(say.nothingToCover, skipped);
    for (const { position, where } of named) checkDegrees([position], where, crs);
  }
  const own = sharedName(areas.length > 0 ? areas : routes);
  const name = isOuting ? (contents.name ?? own) : (own ?? contents.name);
  const notes = [...contents.notes, ...parts.flatMap((part) => notesOn(part, hasPolygons))];
  return { name, areas, routes, markers, isOuting, skipped, notes };
}
