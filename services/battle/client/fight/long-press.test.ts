import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { timeLongPress } from "./long-press.ts";

const FINGER = { pointerType: "touch", isPrimary: true, clientX: 50, clientY: 50 };
let page: EventTarget;
/** False when the event was cancelled. */
const send = (type, fields = {}) => page.dispatchEvent(Object.assign(new Event(type, { cancelable: true }), fields));

function press(down = FINGER) {
  const onLongPress = vi.fn();
  send("pointerdown");
  timeLongPress(down, onLongPress);
  return onLongPress;
}

beforeEach(() => {
  page = new EventTarget();
  vi.useFakeTimers();
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal("CSS", { supports: () => true });
});
afterEach(() => vi.useRealTimers());

test("on iOS a resting finger is a long press, lifting it is no tap, and the next tap is one", () => {
  const onLongPress = press();
  send("pointermove", { clientX: 53, clientY: 54 });
  vi.advanceTimersByTime(500);
  expect(onLongPress).toHaveBeenCalledOnce();
  expect(send("touchend")).toBe(false);
  send("pointerdown");
  expect(send("touchend")).toBe(true);
});

test.each(["pointerup", "pointercancel", "pointermove", "pointerdown"])("a %s before then calls it off", (type) => {
  const onLongPress = press();
  vi.advanceTimersByTime(400);
  send(type, { clientX: 50, clientY: 20 });
  vi.runAllTimers();
  expect(onLongPress).not.toHaveBeenCalled();
  expect(send("touchend")).toBe(true);
});

test("a mouse, and a system that reports long presses, are not timed", () => {
  press({ ...FINGER, pointerType: "mouse" });
  expect(vi.getTimerCount()).toBe(0);
  vi.stubGlobal("CSS", { supports: () => false });
  press();
  expect(vi.getTimerCount()).toBe(0);
});
