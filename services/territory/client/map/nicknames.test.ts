import { gridDisk, latLngToCell } from "h3-js";
import { expect, test } from "vitest";
import { nickname } from "./nicknames.ts";

test.for([
  [48.39, -4.48, 8],
  [45.76, 4.83, 11],
  [-16.8, 180, 7],
])("each of 1,027 cells around %d, %d has a name of its own, in both languages", ([lat, lng, resolution]) => {
  const cellIds = gridDisk(latLngToCell(lat, lng, resolution), 18);
  for (const language of ["en", "fr"]) {
    const names = new Set(cellIds.map((cellId) => nickname(cellId, language)));
    expect(names.size).toBe(1027);
    expect([...names].filter((name) => /\d|undefined|\n/.test(name))).toEqual([]);
  }
});
