import { setImmediate as settle } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { keepAwake } from "./use-wake-lock.ts";

test("a lock that is refused outside a gesture, as in Safari, is taken at the next tap, and only once", async () => {
  const held = new Set();
  let isInGesture = false;
  const request = vi.fn(async () => {
    if (!isInGesture) throw new DOMException("No gesture", "NotAllowedError");
    const lock = { release: () => held.delete(lock) };
    held.add(lock);
    return lock;
  });
  vi.stubGlobal("document", new EventTarget());
  vi.stubGlobal("navigator", { wakeLock: { request } });
  async function tap() {
    await settle();
    isInGesture = true;
    for (const type of ["touchend", "click"]) document.dispatchEvent(new Event(type));
    isInGesture = false;
    await settle();
  }

  const stop = keepAwake();
  await tap();
  await tap();
  expect([held.size, request.mock.calls.length]).toEqual([1, 2]);
  stop();
  await tap();
  expect(held.size).toBe(0);
});
