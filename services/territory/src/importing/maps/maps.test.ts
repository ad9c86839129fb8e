import { inLanguage } from "@orrery/files";
import { zipped } from "@orrery/files/testing";
import { Plan } from "@orrery/protocol/territory/v1/plan";
import * as fc from "fast-check";
import { latLngToCell } from "h3-js";
import { expect, test } from "vitest";
import { Board } from "../../rules/board.ts";
import { chartProblem } from "../../rules/chart-problem.ts";
import { Layout } from "../../rules/layout.ts";
import { readOutlineFile } from "../outline-file.ts";
import { gpxOf, gpxPoints, kmlOf, path, pin, STOPS, track, tuples, WALK_GPX, WALK_KML } from "./maps.fixtures.ts";

function read(contents, resolution?) {
  const { name, chart, skipped, notes } = readOutlineFile(
    { name: "my_file.x", bytes: Buffer.from(contents) },
    resolution,
  );
  expect(chartProblem(chart)).toBeUndefined();
  const told = inLanguage([...skipped, ...notes], "en").map(({ where, why }) => `${where}: ${why}`);
  const [cells, places] = [chart.cells.map(({ cellId }) => cellId), chart.places.map(({ name }) => name.original)];
  return { name, chart, cells, places, told };
}
const NAMES = STOPS.map(([name]) => name);
const PINS = STOPS.map((stop) => pin(stop)).join("");
const cellOf = ([, lng, lat], resolution) => latLngToCell(lat, lng, resolution);
const link = (href) => `<NetworkLink><name>Live</name><Link><href><![CDATA[${href}]]></href></Link></NetworkLink>`;

test("a route is a trail that starts where it does, and each waypoint names a cell of its own", () => {
  const { name, chart, cells, places, told } = read(WALK_KML);
  expect([name, places, told, chart.crossings]).toEqual(["Harbour walk", NAMES, [], []]);
  expect(chart.startCellIds).toEqual([cellOf(STOPS[0], chart.resolution)]);
  expect(new Set(chart.places.map(({ cellId }) => cellId)).size).toBe(4);
  expect(cells.length).toSatisfy((length) => length >= 15 && length <= 45);
  expect(chart.route.lines).toEqual([{ lngLat: STOPS.flatMap(([, lng, lat]) => [lng, lat]) }]);
});

const recorded = STOPS.map(([, lng, lat]) => `<when>2024-05-01T10:00:00Z</when><gx:coord>${lng} ${lat} 3</gx:coord>`);
const geoJson = (type, coordinates, name?) => ({
  type: "Feature",
  properties: { name },
  geometry: { type, coordinates },
});

test.for(
  Object.entries({
    "a KMZ with icons": zipped({ "images/icon-1.png": "png", "doc.kml": WALK_KML, "__MACOSX/._doc.kml": "\0" }),
    "a KMZ of linked parts": zipped({ "doc.kml": kmlOf(link("files/Walk.kml")), "files/Walk.kml": WALK_KML }),
    "a recorded KML track": kmlOf(`<Placemark><gx:Track>${recorded.join("")}</gx:Track></Placemark>${PINS}`),
    "KML with spaces in its tuples": WALK_KML.replaceAll(",", " , "),
    "KML with a measure in its tuples": WALK_KML.replaceAll(",0", ",0,20"),
    "KML in UTF-16": Buffer.from(`\ufeff${WALK_KML.replace("UTF-8", "UTF-16")}`, "utf16le"),
    "KML in Latin-1": Buffer.from(WALK_KML.replace("UTF-8", "ISO-8859-1"), "latin1"),
    "a GPX track": WALK_GPX,
    "a GPX track that begins with no fix": WALK_GPX.replace("<trkseg>", '<trkseg><trkpt lat="0" lon="0"/>'),
    "a GPX route": gpxOf(`<rte>${gpxPoints("rtept", STOPS)}</rte>`),
    "a GPX route and its waypoints": gpxOf(`${gpxPoints("wpt", STOPS)}<rte>${gpxPoints("rtept", STOPS)}</rte>`),
    GeoJSON: JSON.stringify({
      name: "Harbour walk",
      features: [
        geoJson(
          "LineString",
          STOPS.map(([, ...position]) => position),
        ),
        ...STOPS.map(([name, ...position]) => geoJson("Point", position, name)),
      ],
    }),
  }).map(([form, contents]) => ({ form, contents })),
)("the same walk saved as $form is the same world", ({ contents }) => {
  expect(read(contents)).toEqual(read(WALK_KML));
});

test("pins alone are joined into a trail from the first, and a walk that comes back is not filled in", () => {
  const { chart, places } = read(kmlOf(PINS));
  expect([places, chart.crossings, chart.route]).toEqual([NAMES, [], undefined]);
  expect(chart.startCellIds).toEqual([cellOf(STOPS[0], chart.resolution)]);
  const loop = [STOPS[0], STOPS[2], STOPS[3], STOPS[0]];
  expect(read(kmlOf(path(loop)), 11).cells).not.toContain(cellOf(["", -4.4815, 48.3872], 11));
});

test("a pause in the recording is bridged, a waypoint off the path gets a way to it, and a distant one is told of", () => {
  const stops = gpxPoints("wpt", [
    ["Chapel", -4.487, 48.39],
    ["Home", 2.35, 48.85],
  ]);
  const { chart, places, told } = read(gpxOf(stops + track(STOPS.slice(0, 2), STOPS.slice(2))));
  expect([chart.crossings, places]).toEqual([[], ["Chapel"]]);
  expect(told).toEqual(['"Home", line 5: the point "Home" is on none of the cells']);
});

test("a polygon is an area, and a route or a pin beside it leads out of it", () => {
  const ring = [STOPS[0], ["", -4.494, 48.385], ["", -4.494, 48.382], ["", -4.49, 48.382]];
  const park = `<Placemark><name>Park</name><Polygon><outerBoundaryIs><LinearRing><coordinates>${tuples(ring)}</coordinates></LinearRing></outerBoundaryIs></Polygon></Placemark>`;
  const [area, walk, both] = [park, path(STOPS), park + path(STOPS)].map((body) =>
    read(kmlOf(body, "Untitled map"), 11),
  );
  expect([area.name, area.cells.length > 30]).toEqual(["Park", true]);
  expect(both.cells).toEqual([...new Set([...area.cells, ...walk.cells])].sort());
  const ringed = read(kmlOf(park.replace(/<\/?(Polygon|outerBoundaryIs)>/g, "") + pin(STOPS[1])), 11);
  expect([ringed.places, ringed.chart.crossings]).toEqual([["Old well"], []]);
  expect(ringed.cells).toEqual(expect.arrayContaining(area.cells));
});

test("a planner's numbered bends are no places, and its track is followed rather than its route", () => {
  const bends = gpxPoints("rtept", [["001", -4.49, 48.385], STOPS[3]]);
  const { cells, places, told } = read(gpxOf(`<rte><name>Plan</name>${bends}</rte>${track(STOPS)}`), 10);
  expect([cells, places]).toEqual([read(WALK_KML, 10).cells, ["Lighthouse"]]);
  expect(told).toEqual([expect.stringContaining("the track is followed in its place")]);
});

test.for(
  [
    [link("https://maps.example/kml?mid=1"), '"Live", line 5: it is a link to another map, which is never fetched'],
    [
      "<GroundOverlay><LatLonBox><north>1</north><south>0</south><east>1</east><west>0</west></LatLonBox></GroundOverlay>",
      "a picture laid over",
    ],
    ["<Placemark><name>Inn</name><address>1 High Street</address></Placemark>", "an address and no position"],
    [pin(["Comma", "-4,48", "48,38"]), '"-4,48,48,38,0" is not a longitude and a latitude'],
    [pin(["x".repeat(81), -4.49, 48.385]), "its name is longer than 80 characters"],
    [pin(["", -4.49, 48.385]), "without a usable name"],
  ].map(([extra, told]) => ({ extra, told })),
)("what is left out of KML is told: $told", ({ extra, told }) => {
  expect(read(kmlOf(extra + path(STOPS) + PINS))).toEqual({ ...read(WALK_KML), told: [expect.stringContaining(told)] });
});

test.for(
  [
    [kmlOf(link("https://maps.example/kml?mid=1")), "export it again with “Keep data up to date” unticked"],
    [zipped({ "doc.kml": kmlOf(link("https://maps.example/kml?mid=1")) }), "never fetched"],
    [zipped({ "doc.kml": WALK_KML }).subarray(0, 200), "the KMZ archive is damaged"],
    [kmlOf(pin(STOPS[0])), "no two named points"],
    [WALK_GPX.replace(/(\d)\.(\d+)"/g, '$1,$2"'), "written with decimal points"],
    [WALK_GPX.slice(0, 400), "stops before its end"],
    [
      kmlOf(
        path([
          ["", 35.6, 139.6],
          ["", 35.7, 139.7],
        ]),
      ),
      "look swapped",
    ],
    ["<?xml version='1.0'?><TrainingCenterDatabase/>", "Export it as KML, KMZ or GPX"],
  ].map(([contents, cause]) => ({ contents, cause })),
)("refused: $cause", ({ contents, cause }) => {
  expect(() => read(contents)).toThrow(cause);
});

test("a route that would have too many cells is refused, with a resolution that fits", () => {
  const long = kmlOf(path([STOPS[0], ["", 10, 50]]));
  expect(() => read(long, 15)).toThrow(/limit is 50,000. Use resolution 11 or lower/);
});

test("any walk anywhere is one trail, which can be played to its end with its treasures", async () => {
  const offset = fc.integer({ min: -1000, max: 1000 }).map((whole) => whole / 1000);
  const place = fc.tuple(
    fc.constantFrom(-70.1, 4.8, 179.999),
    fc.integer({ min: -70, max: 70 }),
    fc.constantFrom(0.002, 0.02, 2),
  );
  const property = fc.property(
    place,
    fc.array(fc.tuple(offset, offset), { minLength: 2, maxLength: 8 }),
    ([lng, lat, scale], bends) => {
      const stops = bends.map(([x, y], at) => [
        `Stop ${at}`,
        ((lng + x * scale + 180) % 360) - 180,
        lat + 0.1 + y * scale,
      ]);
      const { chart, cells, places } = read(gpxOf(gpxPoints("wpt", stops) + track(stops)));
      expect([chart.crossings, places.length, cells.length <= 90]).toEqual([[], stops.length, true]);
      expect([...new Layout(new Board(chart), Plan.create(), "salt").gates.tour()].sort()).toEqual(cells);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 40 });
});
