import { setImmediate as nextTurn } from "node:timers/promises";
import { onBehalfOf } from "@orrery/process";
import { expect, test, vi } from "vitest";
import { checkPassword, hashPassword } from "./password-hash.ts";

const hashing = vi.hoisted(() => []);
vi.mock("node:crypto", async (original) => ({
  ...(await original()),
  scrypt: (password, _salt, bytes, { cost }, done) =>
    hashing.push({ password, cost, finish: () => done(null, Buffer.alloc(bytes)) }),
}));

const from = (address, password, hash?) => onBehalfOf({ id: address, address }, () => checkPassword(password, hash));
const hashOf = (cost, fill) => `scrypt$${cost}$c2FsdA==$${Buffer.alloc(32, fill).toString("base64")}`;

/** Gives the work that was done. */
async function finishAll() {
  let work = 0;
  for (await nextTurn(); hashing.length > 0; await nextTurn()) {
    const { cost, finish } = hashing.shift();
    work += cost;
    finish();
  }
  return work;
}

test("a flood from one address delays no hash of another, and a class of forty all sign in beside it", async () => {
  const flood = Promise.allSettled(Array.from({ length: 1000 }, () => from("noisy", "guess")));
  const right = hashOf(2 ** 17, 0);
  const pupils = Promise.all(Array.from({ length: 40 }, () => from("school", "pupil", right)));
  await nextTurn();
  expect(hashing.map(({ password }) => password)).toContain("pupil");
  await finishAll();
  expect(await pupils).toEqual(Array(40).fill(right));
  expect((await flood).at(-1).reason.code).toBe("unavailable");
});

test("many guests at one address share its two slots, and it keeps one while it is guessing", async () => {
  async function hashesAtOnce() {
    for (const id of "abcd") void onBehalfOf({ id, address: "café" }, () => hashPassword("new"));
    await nextTurn();
    const { length } = hashing;
    await finishAll();
    return length;
  }
  expect(await hashesAtOnce()).toBe(2);
  await Promise.all([from("café", "wrong"), finishAll()]);
  expect(await hashesAtOnce()).toBe(1);
  await Promise.all([from("café", "right", hashOf(2 ** 17, 0)), finishAll()]);
  expect(await hashesAtOnce()).toBe(2);
});

test.each([undefined, hashOf(2 ** 15, 1), hashOf(2 ** 17, 1)])(
  "a wrong password always costs as much",
  async (hash) => {
    const checked = from("address", "wrong", hash);
    expect(await finishAll()).toBe(2 ** 17);
    expect(await checked).toBeUndefined();
  },
);
