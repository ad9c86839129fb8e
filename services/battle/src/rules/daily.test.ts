import { expect, test } from "vitest";
import { dayOf, sealOf } from "./daily.ts";

test.each([
  ["2030-03-10T00:00:00Z", "sealed"],
  ["2030-03-11T00:04:59Z", "sealed"],
  ["2030-03-11T00:05:00Z", "while played"],
  ["2030-03-12T00:04:59Z", "while played"],
  ["2030-03-12T00:05:00Z", "open"],
])("at %s, the replays of 10 March's run are %s, and those of other runs are open", (now, seal) => {
  expect(sealOf(dayOf(Date.UTC(2030, 2, 10)), Date.parse(now))).toBe(seal);
  expect(sealOf(0, Date.parse(now))).toBe("open");
});
