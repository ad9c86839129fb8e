import { expect, test } from "vitest";
import { seedLine } from "./seed-line.ts";

const DECK = '{\n  "cards": [\n    { "cost": 1 },\n    {\n      "cost": 2\n    }\n  ]\n}';

test.each([
  ["cards[1].cost", 5],
  ["cards[1].name", 4],
])("a wrong or missing %s is on line %i", (path, line) => {
  expect(seedLine(DECK, `✖ Invalid input\n  → at ${path}`)).toBe(line);
});

test.each([
  ["1 },", "1 }", 4],
  ["    }\n", "    },\n", 7],
  ["2", "two", 5],
])("JSON with %j turned into %j breaks on line %i", (old, broken, line) => {
  const text = DECK.replace(old, broken);
  expect(() => JSON.parse(text)).toThrow(expect.toSatisfy(({ message }) => seedLine(text, message) === line));
});
