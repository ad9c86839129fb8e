import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Crowd } from "./crowd.ts";
import { Pacer } from "./pacer.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function linkAmong(people, addresses = people) {
  const crowd = new Crowd();
  for (let person = 0; person < people; person++) crowd.add(`person ${person}`, `address ${person % addresses}`);
  const flush = vi.fn();
  const pacer = new Pacer(crowd, flush);
  /** How long these calls wait for their one frame. */
  return (calls) => {
    const askedAtMs = performance.now();
    for (let call = 0; call < calls; call++) {
      pacer.flushSoon();
      pacer.noteCall("person 0", "address 0");
    }
    vi.advanceTimersToNextTimer();
    const waitedMs = performance.now() - askedAtMs;
    vi.runAllTimers();
    expect(flush.mock.calls.splice(0)).toHaveLength(1);
    return waitedMs;
  };
}

test.each([
  [1, 0],
  [100, 0],
  [177, 15],
  [50_000, 40],
])("among %i people, the first call goes at once, and one right after it waits %i ms", (people, waitMs) => {
  const waitOf = linkAmong(people);
  expect([waitOf(1), waitOf(1)]).toEqual([0, waitMs]);
});

test("a frame that is full enough does not wait for the crowd", () => {
  const waitOf = linkAmong(50_000);
  expect([waitOf(1), waitOf(24)]).toEqual([0, 0]);
});

test.each([
  [4, 2],
  [1000, 4],
])("after a frame of %i calls from one person, the next waits %i ms", (calls, waitMs) => {
  const waitOf = linkAmong(1);
  expect([waitOf(calls), waitOf(1)]).toEqual([0, waitMs]);
});

test("a crowd that has gone slows nobody", () => {
  const waitOf = linkAmong(50_000);
  vi.advanceTimersByTime(2000);
  expect([waitOf(1), waitOf(1)]).toEqual([0, 0]);
});

test("any number of guests at one address slow nobody", () => {
  const waitOf = linkAmong(50_000, 1);
  expect([waitOf(1), waitOf(1)]).toEqual([0, 0]);
});
