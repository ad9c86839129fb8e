import { gathered, type Note, type Skipped, UnusableFile } from "@orrery/files";
import type { Chart, ChartPlace, ChartRegion } from "@orrery/protocol/territory/v1/content";
import { Terrain } from "@orrery/protocol/territory/v1/map";
import { latLngToCell } from "h3-js";
import { MAX_PLACES, MAX_REGIONS } from "../rules/limits.ts";
import { plainText } from "../rules/text.ts";
import { isOnEarth } from "./coordinates.ts";
import { middleOf, nearest } from "./geometry.ts";
import { groundOf } from "./ground.ts";
import { joinIslands } from "./islands.ts";
import { drawnOutline, drawnRoute } from "./outline.ts";
import { say } from "./outline-phrases.ts";
import type { Area, Marker, Shapes } from "./shapes.ts";

export interface Survey {
  readonly chart: Chart;
  readonly skipped: Skipped[];
  readonly notes: Note[];
}

const MAX_POLYGONS = 10_000;
/** A town's export may hold every street and tree, and the list goes to a browser. */
const MAX_SKIPPED = 1000;

function bounded(skipped: Skipped[]): Skipped[] {
  if (skipped.length <= MAX_SKIPPED) return skipped;
  return [...skipped.slice(0, MAX_SKIPPED), { where: say.more(skipped.length - MAX_SKIPPED), why: say.tooManyToList }];
}

/** The name of the area that holds each cell. Where areas overlap, the smaller one is the more telling. */
function areaNames(areas: readonly Area[], cells: readonly string[][]): Map<string, string | undefined> {
  const largestFirst = areas
    .map(({ name }, index) => ({ name, cellIds: cells[index] ?? [] }))
    .sort((one, other) => other.cellIds.length - one.cellIds.length);
  const names = new Map<string, string | undefined>();
  for (const { name, cellIds } of largestFirst)
    for (const cellId of cellIds) names.set(cellId, name ?? names.get(cellId));
  return names;
}

function regionsNamed(names: Iterable<string | undefined>): Map<string | undefined, ChartRegion> {
  const distinct = [...new Set(names)].filter((name) => name !== undefined).sort();
  if (distinct.length < 2 || distinct.length > MAX_REGIONS) return new Map();
  return new Map(
    distinct.map((name, index) => [
      name,
      { regionId: `region-${index + 1}`, name: plainText(name), description: undefined, topic: name },
    ]),
  );
}

function placesAt(
  markers: readonly Marker[],
  cellAt: (marker: Marker) => string | undefined,
  meridian: number,
): { places: ChartPlace[]; skipped: Skipped[] } {
  const [places, skipped]: [ChartPlace[], Skipped[]] = [[], []];
  for (const marker of markers) {
    const { where, name, nameFault, position } = marker;
    const cellId = cellAt(marker);
    if (name === undefined) skipped.push({ where, why: nameFault ? say.pointNameLost(nameFault) : say.unnamedPoint });
    else if (cellId === undefined) skipped.push({ where, why: say.pointOutside(name) });
    else if (places.length === MAX_PLACES) skipped.push({ where, why: say.tooManyPoints(MAX_PLACES) });
    else places.push({ name: plainText(name), lng: nearest(position[0], meridian), lat: position[1], cellId });
  }
  return { places, skipped };
}

/** The file's words that players will see. */
export function namesOn({ regions, places }: Chart): string[] {
  return [...regions, ...places].map(({ name }) => name?.original ?? "");
}

/** Turns a file's shapes into a map that can be played. Without a resolution, it picks one. */
export function survey(shapes: Shapes, wantedResolution?: number): Survey {
  const { areas, routes, markers, skipped, notes } = shapes;
  if (areas.length > MAX_POLYGONS) throw new UnusableFile(say.tooManyPolygons(areas.length, MAX_POLYGONS));
  const { resolution, cells, trail, start, polygons, bounds } = groundOf(shapes, wantedResolution);
  const middle = middleOf(bounds);
  const names = areaNames(areas, cells);
  for (const cellId of trail) if (!names.has(cellId)) names.set(cellId, undefined);
  const regions = regionsNamed(names.values());
  const cellIds = [...names.keys()].sort();
  const { crossings, centre } = joinIslands(cellIds, middle);
  const cellAt = ({ position }: Marker): string | undefined => {
    const cellId = isOnEarth(position) ? latLngToCell(position[1], position[0], resolution) : "";
    return names.has(cellId) ? cellId : undefined;
  };
  const named = placesAt(markers, cellAt, middle[0]);
  const chart: Chart = {
    resolution,
    cells: cellIds.map((cellId) => {
      return { cellId, terrain: Terrain.UNSPECIFIED, regionId: regions.get(names.get(cellId))?.regionId ?? "" };
    }),
    startCellIds: [start ?? centre],
    crossings,
    outline: drawnOutline(polygons, bounds),
    places: named.places,
    regions: [...regions.values()],
    bounds,
    invented: false,
    ...(routes.length > 0 && {
      route: drawnRoute(
        routes.map(({ line }) => line),
        bounds,
      ),
    }),
  };
  const hasTooManyNames = regions.size === 0 && new Set(names.values()).size > MAX_REGIONS;
  const ofRegions = hasTooManyNames ? [{ where: say.outline, why: say.tooManyRegions(MAX_REGIONS) }] : [];
  return { chart, skipped: bounded([...skipped, ...named.skipped]), notes: gathered([...notes, ...ofRegions]) };
}
