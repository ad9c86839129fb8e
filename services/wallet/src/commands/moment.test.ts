import { expect, test } from "vitest";
import { readMoment } from "./moment.ts";

test("a day alone is the whole of that day, here", () => {
  expect(readMoment("2031-10-06", "start")).toBe(new Date(2031, 9, 6).getTime());
  expect(readMoment("2031-10-06", "end")).toBe(new Date(2031, 9, 7).getTime());
});

test("a time may name its zone", () => {
  expect(readMoment("2031-10-06 09:00+02:00", "end")).toBe(Date.UTC(2031, 9, 6, 7));
});

test.each(["", "06/10/2031", "2031-02-30", "2031-13-01", "2031-10-06T25:00", "tomorrow"])("%j is refused", (text) => {
  expect(() => readMoment(text, "start")).toThrow("a real day or time");
});
