import { expect, test } from "vitest";
import { judge } from "./judge.ts";

const WELL = { spot: { lat: 60, lng: 180 }, radiusMetres: 30 };
const from = (northMetres, eastMetres, accuracyMetres) => {
  const lng = 180 + eastMetres / 55_597;
  return judge({ lat: 60 + northMetres / 111_195, lng: lng > 180 ? lng - 360 : lng, accuracyMetres }, WELL);
};

test.for([
  [25, 0, "here"],
  [40, 5, "away"],
  [75, 50, "here"],
  [85, 50, "away"],
  [85, 3000, "here"],
  [95, 3000, "unsure"],
  [4000, 3000, "away"],
])("%i m from a spot of 30 m, give or take %i, is %s", ([metres, accuracy, verdict]) => {
  expect(from(metres, 0, accuracy).verdict).toBe(verdict);
});

test("it tells how far the spot is, and which way", () => {
  const ways = [from(-200, 0, 5), from(-200, -200, 5), from(0, -200, 5), from(200, 0, 5), from(0, 200, 5)];
  expect(ways.map(({ eighth }) => eighth)).toEqual([0, 1, 2, 4, 6]);
  expect(ways.map(({ metres }) => Math.round(metres))).toEqual([200, 283, 200, 200, 200]);
});
