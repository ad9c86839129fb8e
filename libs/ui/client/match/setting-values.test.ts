import { Settings } from "@orrery/protocol/court/v1/court";
import { expect, test } from "vitest";
import { valuesIn, withValue } from "./setting-values.ts";

test("a form's value replaces the last, and can be false", () => {
  const settings = withValue(withValue(withValue(new Uint8Array(), 2, 300), 4, 0), 2, 5);
  expect(Settings.decode(settings)).toMatchObject({ coinsToWin: 5, auction: false });
  expect([...valuesIn(settings)]).toEqual([
    [4, 0],
    [2, 5],
  ]);
});

test("a field that the form does not offer is kept", () => {
  const text = Uint8Array.of(9 * 8 + 2, 2, 104, 105);
  expect([...withValue(text, 1, 7)]).toEqual([...text, 8, 7]);
  expect(valuesIn(text).size).toBe(0);
});
