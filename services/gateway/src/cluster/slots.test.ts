import { expect, test } from "vitest";
import { Slots } from "./slots.ts";

test("an id is used again only after its value was taken, even if it is taken twice", () => {
  const slots = new Slots();
  const [first, second] = [slots.put("a"), slots.put("b")];
  expect([slots.take(first), slots.take(first), slots.take(99)]).toEqual(["a", undefined, undefined]);
  expect(new Set([second, slots.put("c"), slots.put("d")])).toEqual(new Set([0, 1, 2]));
  expect([slots.take(second), slots.size]).toEqual(["b", 2]);
  expect([slots.takeAll(), slots.size]).toEqual([["c", "d"], 0]);
});
