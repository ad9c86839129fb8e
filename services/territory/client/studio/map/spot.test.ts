import { expect, test } from "vitest";
import { outlineOf, spotIn } from "./spot.ts";

test.for([
  " 48.39, -4.48 ",
  "48.39 -4.48",
  "https://www.openstreetmap.org/#map=14/48.39/-4.48&layers=C",
  "https://maps.example/place/Brest/@48.39,-4.48,13z/data=x",
  "geo:48.39,-4.48?z=12",
])("%s is in Brest", (typed) => {
  expect(spotIn(typed)).toEqual([48.39, -4.48]);
});

test.for(["Brest", "", "148.39, -4.48", "48,39 -4,48"])("%j is no place", (typed) => {
  expect(spotIn(typed)).toBeUndefined();
});

test("an area drawn a whole turn to the east is the same area", () => {
  const { coordinates } = JSON.parse(
    outlineOf([
      [1, 362],
      [1, 363],
      [2, 363],
    ]),
  );
  expect(coordinates[0].join(" ")).toBe("2,1 3,1 3,2 2,1");
});
