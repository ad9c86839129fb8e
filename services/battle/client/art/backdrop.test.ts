import { Attribute } from "@orrery/protocol/battle/v1/cards";
import { expect, test } from "vitest";
import { backdropOf } from "./backdrop.ts";

test("a card keeps its scenery, and no two of 720 cards share one", () => {
  const draw = (_, index) => JSON.stringify(backdropOf(`set:${index}`, Attribute.FIRE));
  const pictures = Array.from({ length: 720 }, draw);
  expect(Array.from({ length: 720 }, draw)).toEqual(pictures);
  expect(new Set(pictures).size).toBe(720);
});
