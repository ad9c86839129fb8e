import { expect, test } from "vitest";
import { written } from "./writer.ts";

test("a message that fails halfway leaves nothing in the next", () => {
  expect(() => written((writer) => writer.string("secret").fork().uint32(-1))).toThrow();
  expect([...written((writer) => writer.uint32(7))]).toEqual([7]);
});

test("neither a later message nor one written meanwhile changes a message", () => {
  const outer = written((writer) => writer.uint32(1).raw(written((inner) => inner.uint32(2))));
  written((writer) => writer.uint32(8).uint32(9));
  expect([...outer]).toEqual([1, 2]);
});

test("a map's key is the number that its text names", () => {
  expect([...written((writer) => writer.uint32("300"))]).toEqual([0xac, 2]);
});
