import { expect, test } from "vitest";
import { holdsBack, merge } from "./merge.ts";

const history = (times, nextPageToken = "") => ({ lines: times.map((atMs) => ({ atMs })), nextPageToken });
const timesOf = (...histories) => merge(histories).map(({ atMs }) => atMs);

test("whole histories are interleaved, newest first", () => {
  expect(timesOf(history([9, 4]), history([]), history([7, 1]))).toEqual([9, 7, 4, 1]);
});

test("a line waits until no unfetched page could come before it", () => {
  const all = [history([9, 6], "more"), history([8, 3], "more"), history([7, 6, 1])];
  expect(timesOf(...all)).toEqual([9, 8, 7, 6, 6]);
  expect(all.map((each) => holdsBack(each, all))).toEqual([true, false, false]);
});
