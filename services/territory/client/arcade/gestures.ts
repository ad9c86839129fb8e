import { clamp, FULL_TILT, type Point } from "../../src/shared/index.ts";

/** Turns one finger, or the mouse, into a tilt. Distances are in the field's pixels. */
export interface Gesture {
  press(): void;
  move(by: Point): void;
  lift(): void;
  /** Call it once a tick. */
  read(): Point;
}

const LEVEL: Point = { x: 0, y: 0 };
const SWIPE_LENGTH = 14;

/** A swipe sets the way until the next one, with or without lifting the finger. A tap stops. */
export function swiping(): Gesture {
  let way = LEVEL;
  let stroke = LEVEL;
  let hasSwiped = false;
  return {
    press() {
      stroke = LEVEL;
      hasSwiped = false;
    },
    move(by) {
      const [x, y] = [stroke.x + by.x, stroke.y + by.y];
      stroke = { x, y };
      if (Math.hypot(x, y) < SWIPE_LENGTH) return;
      way = Math.abs(x) > Math.abs(y) ? { x: Math.sign(x) * FULL_TILT, y: 0 } : { x: 0, y: Math.sign(y) * FULL_TILT };
      stroke = LEVEL;
      hasSwiped = true;
    },
    lift() {
      if (!hasSwiped) way = LEVEL;
    },
    read: () => way,
  };
}

export function holding(): Gesture {
  let way = LEVEL;
  return {
    press() {
      way = { x: 0, y: -FULL_TILT };
    },
    move() {},
    lift() {
      way = LEVEL;
    },
    read: () => way,
  };
}

const LONGEST_LAG = 160;
const EASING_TICKS = 3;

/** The ship travels as far as the finger does, wherever that is, so a thumb need not hide it. A step is a pixel. */
export function dragging(): Gesture {
  const owed = { x: 0, y: 0 };
  const pay = (axis: "x" | "y"): number => {
    const step = clamp(Math.round(owed[axis] / EASING_TICKS), -FULL_TILT, FULL_TILT) || 0;
    owed[axis] = clamp(owed[axis] - step, -LONGEST_LAG, LONGEST_LAG);
    return step;
  };
  return {
    press() {},
    move({ x, y }) {
      owed.x += x;
      owed.y += y;
    },
    lift() {},
    read: () => ({ x: pay("x"), y: pay("y") }),
  };
}
