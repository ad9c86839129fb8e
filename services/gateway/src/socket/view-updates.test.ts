import { expect, test } from "vitest";
import { ViewUpdates } from "./view-updates.ts";

const whole = (mark) => ({ body: Uint8Array.of(mark) });
const delta = { ...whole(1), isDelta: true };
const down = { refusal: { code: "unavailable" } };

test.each([
  ["a repeat is dropped", [whole(1), whole(1), whole(2)], ["whole", undefined, "whole"]],
  ["a delta is never taken for a repeat", [whole(1), delta, delta], ["whole", "delta", "delta"]],
  ["an earlier view is news after a delta", [whole(1), delta, whole(1)], ["whole", "delta", "whole"]],
  ["an outage is told once, and its end", [whole(1), down, down, whole(1)], ["whole", "refusal", undefined, "whole"]],
])("%s", (_, outcomes, expected) => {
  const updates = new ViewUpdates();
  expect(outcomes.map((outcome) => updates.next(outcome)?.$case)).toEqual(expected);
});
