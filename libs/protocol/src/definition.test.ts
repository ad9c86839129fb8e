import { expect, test } from "vitest";
import { Answer } from "../generated/orrery/platform/v1/answer.ts";
import { encode } from "./definition.ts";

const answer = (id, body) => ({ id, body: Uint8Array.of(...body), refusal: undefined });

test("a message holds nothing of the one before it, even one that failed halfway", () => {
  const first = encode(Answer, answer(1, [7, 7, 7]));
  expect(() => encode(Answer, answer(-1, [9]))).toThrow("invalid uint32");
  expect([...encode(Answer, answer(2, [5]))]).toEqual([8, 2, 18, 1, 5]);
  expect([...first]).toEqual([8, 1, 18, 3, 7, 7, 7]);
});

test("a codec may bring a writer of its own", () => {
  expect([...encode({ encode: (byte) => ({ finish: () => Uint8Array.of(byte) }) }, 7)]).toEqual([7]);
});
