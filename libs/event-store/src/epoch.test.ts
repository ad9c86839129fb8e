import { expect, test, vi } from "vitest";
import { Epoch } from "./epoch.ts";

test("the next epoch begins only once pinned work is over and what was remembered is forgotten", () => {
  const [epoch, disconnect, forget] = [new Epoch(), vi.fn(), vi.fn()];
  epoch.onEnding(disconnect);
  epoch.onEnd(forget);
  epoch.admit("primary");
  const pin = epoch.pin();
  epoch.admit("primary");
  expect(disconnect).not.toHaveBeenCalled();

  for (const attempt of [() => epoch.admit("standby"), () => epoch.admit("primary"), () => epoch.pin()]) {
    expect(attempt).toThrow("restarted or replaced");
  }
  expect([disconnect.mock.calls.length, forget.mock.calls.length]).toEqual([1, 0]);
  pin[Symbol.dispose]();
  expect(forget).toHaveBeenCalledOnce();
  epoch.admit("standby");
  expect(epoch.id).toBe("standby");
});
