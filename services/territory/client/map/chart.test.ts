import { WorldMap } from "@orrery/protocol/territory/v1/map";
import { gridDisk, latLngToCell } from "h3-js";
import { expect, test } from "vitest";
import { distance, drawUpChart } from "./chart.ts";
import { ARROWS, stepTowards } from "./wayfinding.ts";

const PLACES = [
  { name: "Europe", lat: 48.39, lng: -4.48 },
  { name: "the far north", lat: 78.2, lng: 15.6 },
  { name: "the equator", lat: 0, lng: 32.5 },
  { name: "the antimeridian", lat: -16.8, lng: 180 },
];

function chartAround({ lat, lng }) {
  const cells = gridDisk(latLngToCell(lat, lng, 8), 3).map((cellId) => ({ cellId }));
  const bounds = { west: lng - 0.03, east: lng + 0.03, south: lat - 0.03, north: lat + 0.03 };
  return drawUpChart(WorldMap.fromPartial({ resolution: 8, cells, bounds }));
}

test.for(PLACES)("a world in $name is drawn in one piece, and a tap finds its cell", (place) => {
  const chart = chartAround(place);
  for (const cell of chart.cells) {
    expect(distance(cell, { x: 0, y: 0 })).toBeLessThan(8);
    for (const { x, y } of chart.cornersOf(cell)) expect(Math.hypot(x, y)).toBeCloseTo(1, 0);
    expect(chart.cellAt(...cell.latLng)).toBe(cell);
  }
});

test.for(PLACES)("the arrow keys reach every cell of a world in $name", (place) => {
  const { cells } = chartAround(place);
  const reached = new Set([cells[0]]);
  for (const cell of reached) {
    for (const way of Object.values(ARROWS)) reached.add(stepTowards(cell, way, cells) ?? cell);
  }
  expect(reached.size).toBe(cells.length);
});

test("an arrow key crosses the sea to an island, and stops at the edge of the world", () => {
  const cells = [
    { x: 0, y: 0 },
    { x: 40, y: 9 },
  ];
  expect(stepTowards(cells[0], ARROWS.ArrowRight, cells)).toBe(cells[1]);
  expect(stepTowards(cells[0], ARROWS.ArrowLeft, cells)).toBeUndefined();
});
