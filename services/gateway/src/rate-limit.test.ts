import { expect, test } from "vitest";
import { RateLimit } from "./rate-limit.ts";

test("a key gets ten seconds' worth at once, then the rate, and takes nothing from another", () => {
  const limit = new RateLimit(2);
  const allowed = (key, nowMs) => Array.from({ length: 50 }).filter(() => limit.allows(key, nowMs)).length;
  expect([allowed("ann", 0), allowed("ann", 1500), allowed("bob", 1500), allowed("ann", 1e6)]).toEqual([20, 3, 20, 20]);
});
