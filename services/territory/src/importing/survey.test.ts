import { inLanguage, UnusableFile } from "@orrery/files";
import * as fc from "fast-check";
import { cellToLatLng, greatCircleDistance, latLngToCell, polygonToCells } from "h3-js";
import { expect, test } from "vitest";
import { chartProblem } from "../rules/chart-problem.ts";
import { readGeoJson } from "./geojson.ts";
import { survey } from "./survey.ts";

const box = (west, south, east, north) => [
  [west, south],
  [east, south],
  [east, north],
  [west, north],
  [west, south],
];
const polygon = (...coordinates) => ({ type: "Polygon", coordinates });
const islands = (...rings) => ({ type: "MultiPolygon", coordinates: rings.map((ring) => [ring]) });
const feature = (geometry, properties = null) => ({ type: "Feature", properties, geometry });
const collection = (...features) => ({ type: "FeatureCollection", features });
const point = (...coordinates) => ({ type: "Point", coordinates });
const surveyed = (json, resolution = undefined) => {
  const result = survey(readGeoJson(JSON.stringify(json)), resolution);
  expect(chartProblem(result.chart)).toBeUndefined();
  return { ...result, skipped: inLanguage(result.skipped, "en") };
};
const cellsOf = (json, resolution = undefined) => surveyed(json, resolution).chart.cells.map(({ cellId }) => cellId);

const TOWN = box(4.8, 45.7, 4.9, 45.78);
const TOWN_CELLS = polygonToCells(TOWN, 8, true).sort();

test.for(
  Object.entries({
    "a bare polygon": polygon(TOWN),
    "a feature": feature(polygon(TOWN)),
    "a collection": collection(feature(polygon(TOWN))),
    "a list of features": [feature(polygon(TOWN))],
    "a collection of geometries": feature({ type: "GeometryCollection", geometries: [islands(TOWN)] }),
    "a search result of Nominatim": [{ name: "Town", geojson: polygon(TOWN) }],
    "a multi-polygon called a polygon": { type: "Polygon", coordinates: [[TOWN]] },
    "two copies": islands(TOWN, TOWN),
    "a ring with altitudes": polygon(TOWN.map((position) => [...position, 170])),
    "an unclosed ring": polygon(TOWN.slice(1)),
    "a clockwise ring": polygon(TOWN.toReversed()),
    "a ring without its brackets": { type: "Polygon", coordinates: TOWN },
    "numbers in quotes": polygon(TOWN.map((position) => position.map(String))),
    "a closed line": { type: "LineString", coordinates: TOWN },
    "a map dragged round the Earth": polygon(TOWN.map(([lng, lat]) => [lng - 360, lat])),
  }),
)("a town saved as %s has the same cells", ([, json]) => {
  expect(cellsOf(json)).toEqual(TOWN_CELLS);
});

test("a hole has no cells", () => {
  const hole = box(4.83, 45.72, 4.87, 45.76);
  const inHole = polygonToCells(hole, 8, true);
  expect(cellsOf(polygon(TOWN, hole), 8)).toEqual(TOWN_CELLS.filter((cellId) => !inHole.includes(cellId)));
});

test("an island written as a hole is land, and a hole written first is still a hole", () => {
  const [isle, hole] = [box(5, 45.7, 5.05, 45.75), box(4.83, 45.72, 4.87, 45.76)];
  expect(cellsOf(polygon(TOWN, isle), 8)).toEqual(cellsOf(islands(TOWN, isle), 8));
  expect(cellsOf(polygon(hole, TOWN), 8)).toEqual(cellsOf(polygon(TOWN, hole), 8));
});

test("a circle, which drawing tools save as a point and a radius, is an outline when there is no other", () => {
  const circle = feature(point(4.85, 45.74), { name: "School", radius: 2000 });
  const metres = cellsOf(circle, 9).map((cellId) => greatCircleDistance(cellToLatLng(cellId), [45.74, 4.85], "m"));
  expect(Math.max(...metres)).toBeGreaterThan(1900);
  expect(Math.max(...metres)).toBeLessThan(2010);
  expect(cellsOf(collection(feature(polygon(TOWN)), circle), 8)).toEqual(TOWN_CELLS);
});

test.for([
  { NOM_COM: "Lyon" },
  { "name:fr": "Lyon" },
  { tags: { name: "Lyon" } },
  { NAME_0: "France", NAME_2: "Lyon" },
])("the name is found in %j", (properties) => {
  expect(readGeoJson(JSON.stringify(feature(polygon(TOWN), properties))).name).toBe("Lyon");
});

test("a flood of stray points is reported in a list of bounded length", () => {
  const strays = { type: "MultiPoint", coordinates: Array(1500).fill([1, 1]) };
  const { skipped } = surveyed(collection(feature(polygon(TOWN)), feature(strays)));
  expect([skipped.length, skipped.at(-1)]).toEqual([1001, { where: "500 more", why: "they are too many to list" }]);
});

test("named points become places, and what is left out is reported", () => {
  const { chart, skipped } = surveyed(
    collection(
      feature(polygon(TOWN)),
      feature(point(4.85, 45.74), { Name: "The <b>old</b> mill" }),
      feature(point(4.85, 45.75)),
      feature(point(30, 30), { name: "Far" }),
      feature({ type: "LineString", coordinates: TOWN.slice(0, 2) }),
      feature(null),
      feature(
        polygon([
          [1, 1],
          [2, null],
          [3, 1],
        ]),
      ),
    ),
  );
  expect(chart.cells).toHaveLength(TOWN_CELLS.length);
  expect(chart.places).toMatchObject([
    { name: { original: "The <b>old</b> mill" }, cellId: latLngToCell(45.74, 4.85, 8) },
  ]);
  expect(skipped.map(({ where }) => where).sort()).toEqual([3, 4, 5, 6, 7].map((nth) => `feature ${nth}`));
});

test("one named area names the world, and several become its regions", () => {
  const [west, east] = [
    feature(polygon(TOWN), { nom: "Ouest" }),
    feature(polygon(box(4.9, 45.7, 5, 45.78)), { nom: "Est" }),
  ];
  expect(readGeoJson(JSON.stringify(west)).name).toBe("Ouest");
  const { regions, cells } = surveyed(collection(west, east), 8).chart;
  expect(regions.map(({ name }) => name.original)).toEqual(["Est", "Ouest"]);
  expect(cells.filter(({ regionId }) => regionId === regions[1].regionId).map(({ cellId }) => cellId)).toEqual(
    TOWN_CELLS,
  );
});

test("islands are joined by their nearest shores, even those smaller than a cell", () => {
  const rock = (lng) => box(lng, 45.74, lng + 0.0001, 45.7401);
  const { cells, crossings, startCellIds } = surveyed(islands(rock(5.3), TOWN, rock(5.1)), 8).chart;
  expect(cells).toHaveLength(TOWN_CELLS.length + 2);
  const spans = crossings.map((ends) =>
    Object.values(ends)
      .map((cellId) => cellToLatLng(cellId)[1].toFixed(1))
      .sort(),
  );
  expect(spans.sort()).toEqual([
    ["4.9", "5.1"],
    ["5.1", "5.3"],
  ]);
  expect(TOWN_CELLS).toContain(startCellIds[0]);
});

test("an area smaller than a cell is the cell that it lies in, or gets finer cells if it may", () => {
  const yard = polygon(box(4.85, 45.74, 4.8503, 45.7402));
  expect(cellsOf(yard, 5)).toEqual([latLngToCell(45.74, 4.85, 5)]);
  expect(cellsOf(yard).length).toBeGreaterThanOrEqual(40);
});

test("the antimeridian may be jumped, overrun or cut", () => {
  const jumped = box(179.5, -17, -179.5, -16);
  for (const json of [
    polygon(jumped),
    polygon(box(179.5, -17, 180.5, -16)),
    islands(box(179.5, -17, 180, -16), box(-180, -17, -179.5, -16)),
  ]) {
    expect(cellsOf(json, 5)).toEqual(polygonToCells(jumped, 5, true).sort());
    expect(surveyed(json).chart).toMatchObject({ bounds: { west: 179.5, east: 180.5 }, crossings: [] });
  }
});

test("the whole Earth, and a continent wider than half of it, are covered", () => {
  expect(cellsOf(polygon(box(-180, -90, 180, 90)), 1)).toHaveLength(842);
  const wide = cellsOf(
    polygon([
      [-100, 0],
      [0, 0],
      [100, 0],
      [100, 20],
      [0, 20],
      [-100, 20],
    ]),
    1,
  );
  expect(wide.length).toBeGreaterThan(70);
  expect(wide.filter((cellId) => Math.abs(cellToLatLng(cellId)[1]) > 100)).toEqual([]);
});

test("a ring that crosses itself, or has no area, still gives a small world", () => {
  expect(
    cellsOf(
      polygon([
        [0, 0],
        [1, 1],
        [1, 0],
        [0, 1],
      ]),
    ).length,
  ).toBeLessThan(300);
  expect(
    cellsOf(
      polygon([
        [0, 0],
        [1, 1],
        [2, 2],
      ]),
    ),
  ).toHaveLength(1);
});

test("a very detailed border is drawn with fewer points, and covers the same ground", () => {
  const angles = Array.from({ length: 30_000 }, (_, step) => (step * Math.PI) / 15_000);
  const circle = angles.map((angle) => [10 + Math.cos(angle), 10 + Math.sin(angle)]);
  const { outline, cells } = surveyed(polygon(circle), 4).chart;
  expect(outline[0].rings[0].lngLat.length).toBeLessThan(2000);
  expect(cells.map(({ cellId }) => cellId)).toEqual(polygonToCells(circle, 4, true).sort());
});

test.for([
  [
    { ...polygon(box(652_000, 6_860_000, 653_000, 6_861_000)), crs: { properties: { name: "EPSG:2154" } } },
    "projected (EPSG:2154)",
  ],
  [polygon(box(35.6, 139.6, 35.7, 139.8)), "look swapped"],
  [polygon([...TOWN, [4.8, 4570]]), "[4.8, 4570], which is not"],
  [collection(feature(point(1, 1))), "no polygon"],
  [
    polygon([
      [1, 1],
      [2, 2],
    ]),
    "fewer than three corners",
  ],
  [{ type: "Topology", arcs: [] }, "TopoJSON"],
  [{ elements: [] }, "Overpass"],
  [{ results: [] }, "import quiz"],
  [JSON.parse(`${"[".repeat(99)}${"]".repeat(99)}`), "nested"],
])("unusable file %# is refused with the cause", ([json, cause]) => {
  expect(() => surveyed(json)).toThrow(cause);
});

test("too many cells are refused from an estimate, with a resolution that fits", () => {
  expect(() => surveyed(polygon(box(0, 40, 10, 50)), 15)).toThrow(/about [\d,]+ cells.*limit is 50,000.*resolution 6 /);
  expect(() =>
    surveyed(
      polygon([
        [0, 0],
        [9, 9],
        [20, 20],
      ]),
      15,
    ),
  ).toThrow("too long and thin");
});

test("any islands anywhere give a playable number of cells, all reachable", async () => {
  const within = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((whole) => whole / 1000);
  const island = fc.tuple(within(0, 9), within(0, 9), within(0.5, 3), within(0.5, 3));
  const place = fc.tuple(
    fc.oneof(within(-180, 180), within(178, 180)),
    within(-80, 75),
    fc.constantFrom(0.001, 0.03, 1),
  );
  const property = fc.property(place, fc.array(island, { minLength: 1, maxLength: 5 }), ([lng, lat, scale], shapes) => {
    const wrapped = ([x, y]) => [((lng + x * scale + 180) % 360) - 180, lat + y * scale];
    const { length } = cellsOf(
      islands(...shapes.map(([x, y, wide, tall]) => box(x, y, x + wide, y + tall).map(wrapped))),
    );
    expect(length).toBeGreaterThanOrEqual(40);
    expect(length).toBeLessThan(400);
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("whatever stands in for coordinates, the file is played or refused with a cause", async () => {
  const rings = fc.array(fc.array(fc.array(fc.integer({ min: -100, max: 100 }), { minLength: 2, maxLength: 2 })), {
    maxLength: 2,
  });
  const kind = fc.constantFrom("Polygon", "Polygon", "MultiPolygon", "LineString", "Point");
  const property = fc.property(kind, fc.oneof(fc.jsonValue(), rings), (type, coordinates) => {
    try {
      surveyed({ type, coordinates }, 1);
    } catch (error) {
      if (!(error instanceof UnusableFile)) throw error;
    }
  });
  await fc.assert(property, { seed: 2, numRuns: 200 });
});
