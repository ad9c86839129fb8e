import { createCipheriv, createHash } from "node:crypto";
import { expect, test } from "vitest";
import { Random } from "./random.ts";

const draws = (random, count) => Array.from({ length: count }, () => random.below(2 ** 32));

test("the draws are the ChaCha20 key stream of the seed's hash", () => {
  const key = createHash("sha256").update("orbit").digest();
  const stream = createCipheriv("chacha20", key, Buffer.alloc(16)).update(Buffer.alloc(160));
  expect(draws(new Random("orbit"), 40)).toEqual(Array.from({ length: 40 }, (_, at) => stream.readUInt32LE(at * 4)));
});

test("a fork depends on its purpose, and not on earlier draws", () => {
  const used = new Random("orbit");
  draws(used, 3);
  expect(draws(used.fork("deal"), 4)).toEqual(draws(new Random("orbit").fork("deal"), 4));
  expect(draws(used.fork("deal"), 4)).not.toEqual(draws(used.fork("tie"), 4));
  expect(draws(used.fork("a").fork("b"), 4)).not.toEqual(draws(used.fork("a/b"), 4));
});

test("a shuffle gives every order about equally often", () => {
  const random = new Random("orbit");
  const orders = Map.groupBy(Array.from({ length: 6000 }), () => random.shuffled(["a", "b", "c"]).join(""));
  expect(orders.size).toBe(6);
  for (const times of orders.values()) expect(Math.abs(times.length - 1000)).toBeLessThan(100);
});

test("nothing can be picked from nothing", () => {
  expect(() => new Random("orbit").pick([])).toThrow(RangeError);
});

test("a seed that is given as a function is asked for once, and only when it is needed", () => {
  let asked = 0;
  const random = new Random(() => `orbit${asked++}`);
  expect(asked).toBe(0);
  const plain = new Random("orbit0");
  expect([draws(random.fork("a"), 3), draws(random, 3)]).toEqual([draws(plain.fork("a"), 3), draws(plain, 3)]);
  expect(asked).toBe(1);
});
