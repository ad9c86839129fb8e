import { expect, test } from "vitest";
import { dragging, holding, swiping } from "./gestures.ts";

test("a swipe lasts after the finger lifts, and a tap stops", () => {
  const gesture = swiping();
  gesture.press();
  gesture.move({ x: 20, y: 5 });
  expect(gesture.read()).toEqual({ x: 4, y: 0 });
  gesture.move({ x: 3, y: -20 });
  gesture.lift();
  expect(gesture.read()).toEqual({ x: 0, y: -4 });
  gesture.press();
  gesture.move({ x: 2, y: 2 });
  gesture.lift();
  expect(gesture.read()).toEqual({ x: 0, y: 0 });
});

test("a hold runs until the finger lifts", () => {
  const gesture = holding();
  gesture.press();
  expect(gesture.read().y).toBe(-4);
  gesture.lift();
  expect(gesture.read().y).toBe(0);
});

test("a drag moves the ship as far as the finger, to a pixel", () => {
  const gesture = dragging();
  gesture.move({ x: 100, y: -30 });
  const steps = Array.from({ length: 60 }, () => gesture.read());
  expect(["x", "y"].map((axis) => steps.reduce((sum, step) => sum + step[axis], 0))).toEqual([99, -29]);
});
