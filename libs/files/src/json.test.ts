import { expect, test } from "vitest";
import { textOf } from "./file.ts";
import { parseJson } from "./json.ts";
import { checkJsonShape } from "./json-shape.ts";

const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);

test.each([
  ["as it is", nested(65)],
  ["after a string that ends in a backslash", `["\\\\", ${nested(64)}]`],
  ["after a quote in other quotes", `['"', ${nested(64)}]`],
  ["after a quote in a comment", `// "\u2028/* ' */${nested(65)}`],
  ["after closing brackets in a string", `["${"]".repeat(99)}", ${nested(64)}]`],
])("deep JSON is refused before it is parsed, %s", (_, text) => {
  expect(() => parseJson(text, "JSON")).toThrow("nested more than 64 levels");
});

test("brackets in strings and comments are only text", () => {
  const brackets = "[".repeat(99);
  expect(parseJson(`/* ${brackets} */ ["\\"${brackets}", ${nested(63)}] // ${brackets}`, "JSON")).toHaveLength(2);
});

test("a million empty objects are refused, and the largest file of coordinates is not", () => {
  expect(() => parseJson(`[${"{},".repeat(1e6)}{}]`, "JSON")).toThrow("too many values");
  expect(() => checkJsonShape(`[${"[4.12345,45.12345],".repeat(2 ** 25 / 19)}[]]`)).not.toThrow();
});

test("so are a file of line ends, and a large one that only the lenient parser could read", () => {
  expect(() => textOf({ name: "", bytes: Buffer.alloc(2 ** 22 + 1, "\r") })).toThrow("too many lines");
  expect(() => parseJson(`{a:'${"x".repeat(2 ** 23)}'}`, "JSON")).toThrow("over 8 MiB");
});
