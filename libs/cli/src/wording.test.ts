import { expect, test } from "vitest";
import { readableLine } from "./log-lines.ts";
import { wholeNumber } from "./numbers.ts";
import { printable } from "./wording.ts";

test.each(["", " ", "0", "9", "-1", "2.5", "1e0", "0x2", "2 games", "٣"])("%j is not a count from 1 to 8", (text) => {
  expect(() => wholeNumber(1, 8)(text)).toThrow("whole number from 1 to 8");
});

test("a whole number may be either end of its range", () => {
  expect(["1", "08"].map(wholeNumber(1, 8))).toEqual([1, 8]);
});

test("text cannot steer the terminal", () => {
  expect(printable("Zoë\u001b[2J\r\n")).toBe("Zoë\\u001b[2J\\u000d\n");
});

test("the operator sees a service's warnings and a server's troubles, but not a server's chatter", () => {
  const warning = JSON.stringify({ level: 40, time: 0, pid: 1, name: "wallet", msg: "relay failed", attempt: 2 });
  expect(readableLine("wallet.1", warning, "warn")).toMatch(/^\d\d:\d\d:00 warn wallet.1: relay failed {"attempt":2}$/);
  expect(readableLine("postgres", "PANIC:  No space left on device", "warn")).toContain("No space left");
  expect(readableLine("postgres", "FATAL:  the database system is starting up", "warn")).toBeUndefined();
  expect(readableLine("nats", "[INF] Starting JetStream", "warn")).toBeUndefined();
  expect(readableLine("nats", "[INF] Starting JetStream", "debug")).toContain("JetStream");
});
