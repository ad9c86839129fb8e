import { describe, expect, test } from "vitest";
import { GravityFilter, NO_MOVEMENT } from "./movement.ts";
import { calibrationOf, MotionReader, USUAL_HOLD } from "./reader.ts";
import { postureOf, screenAngleOf } from "./tilt.ts";

/** From -1 to 1, and the same in every run. */
const noise = (index) => Math.sin(index * index * 12.9898);
const sample = (changes) => ({ posture: USUAL_HOLD, movement: NO_MOVEMENT, ...changes });
const held = (beta, gamma, screenAngle = 0) => sample({ posture: postureOf(beta, gamma, screenAngle) });
const pushed = (x, rotation = 0) => sample({ movement: { acceleration: [x, 0, 0], rotation: [rotation, 0, 0] } });
const swing = (tick, hertz) => (2 * Math.PI * hertz * tick) / 60;
const trembling = (tick, size = 1) => pushed(0.35 * size * noise(tick), 6 * size * noise(tick + 999));
const rocking = (tick) => pushed(2.5 * Math.sin(swing(tick, 1.5)), 80 * Math.cos(swing(tick, 1.5)));

function read(ticks, sampleAt, calibration = USUAL_HOLD, sensitivity = "medium") {
  const reader = new MotionReader();
  return Array.from({ length: ticks }, (_, tick) => reader.tick(sampleAt(tick), calibration, sensitivity));
}

function tiltBetween(resting, tilted, sensitivity) {
  const { x, y } = read(30, () => tilted, calibrationOf([resting]), sensitivity).at(-1);
  return [x, y];
}

describe("tilt", () => {
  test.each([
    ["flat, to the right", held(0, 0), held(0, 20), [4, 0]],
    ["at a slant, away", held(45, 0), held(25, 0), [0, -4]],
    ["upright, where the angles jump", held(90, 0), held(110, -90), [4, 0]],
    ["lying on one's back, across 180°", held(170, 0), held(-170, 0), [0, 4]],
    ["turned left after calibrating upright, at rest", held(40, 0), held(0, -40, 90), [0, 0]],
    ["turned left, lowering the screen's right", held(40, 0), held(20, -40, 90), [4, 0]],
    ["turned right, towards the player", held(40, 0), held(0, 60, 270), [0, 4]],
  ])("is measured from the calibrated position: %s", (_, resting, tilted, steps) => {
    expect(tiltBetween(resting, tilted)).toEqual(steps);
  });

  test("goes further at a higher sensitivity", () => {
    const steps = ["low", "medium", "high"].map((level) => tiltBetween(held(0, 0), held(0, 11), level)[0]);
    expect(steps).toEqual([1, 2, 4]);
  });

  test("ignores jitter, at rest or held at any lean, and still answers within 50 ms", () => {
    const flat = calibrationOf([held(0, 0)]);
    expect(read(300, (tick) => held(0, 4 * noise(tick)), flat).filter(({ x }) => x !== 0)).toEqual([]);
    for (let lean = 3; lean < 20; lean += 0.5) {
      const steps = read(200, (tick) => held(0, lean + 0.7 * noise(tick)), flat).slice(20);
      expect(steps.filter(({ x }, tick) => tick > 0 && x !== steps[tick - 1].x).length).toBeLessThanOrEqual(1);
    }
    expect(read(3, () => held(0, 20), flat).at(-1).x).toBe(3);
  });

  test("is calibrated without the jolt of the tap", () => {
    const samples = Array.from({ length: 45 }, (_, tick) =>
      tick < 8 ? { ...pushed(6), posture: postureOf(50, 9, 0) } : held(30, 0),
    );
    expect(calibrationOf(samples)).toEqual({ roll: expect.closeTo(0), pitch: expect.closeTo(30), tremor: 1 });
  });
});

describe("freezing", () => {
  const movingTicks = (readings) => readings.flatMap(({ pace }, tick) => (pace > 0 ? [tick] : []));

  test("a trembling hand is still, even through one knock", () => {
    expect(movingTicks(read(600, (tick) => (tick === 300 ? pushed(9) : trembling(tick))))).toEqual([]);
  });

  test("rocking shows within 50 ms and without a gap, and its end within 170 ms", () => {
    const moving = movingTicks(read(400, (tick) => (tick >= 100 && tick < 300 ? rocking(tick) : trembling(tick))));
    expect(moving[0]).toBeLessThan(103);
    expect(moving.at(-1)).toBeLessThan(310);
    expect(moving).toHaveLength(moving.at(-1) - moving[0] + 1);
    expect(moving.length).toBeGreaterThan(195);
  });

  test("calibration lets a shakier hand freeze, and still run", () => {
    const shaky = (tick) => trembling(tick, 3.5);
    const own = calibrationOf(Array.from({ length: 45 }, (_, tick) => shaky(tick)));
    expect(movingTicks(read(300, shaky))).not.toEqual([]);
    expect(movingTicks(read(300, shaky, own))).toEqual([]);
    expect(movingTicks(read(300, rocking, own)).length).toBeGreaterThan(290);
  });

  test("works on a phone that cannot tell gravity from movement", () => {
    const gravity = new GravityFilter();
    const felt = (tick) => gravity.without([tick < 100 ? 0 : 3 * Math.sin(swing(tick, 2)), 6.3, 7.5]);
    const moving = movingTicks(read(200, (tick) => sample({ movement: { ...NO_MOVEMENT, acceleration: felt(tick) } })));
    expect(moving[0]).toBeGreaterThanOrEqual(100);
    expect(moving.length).toBeGreaterThan(90);
  });
});

test.each([
  ["a hard shake", (tick) => pushed(16 * Math.sin(swing(tick, 4))), true],
  ["rocking", rocking, false],
  ["a bump and its rebound", (tick) => pushed({ 10: 25, 12: -15 }[tick] ?? 0), false],
  ["footfalls, all one way", (tick) => pushed(tick % 15 === 0 ? 14 : 0), false],
])("is %s a shake?", (_, sampleAt, isShake) => {
  expect(read(60, sampleAt).some(({ isShaken }) => isShaken)).toBe(isShake);
});

test.each([
  ["an upright iPad", { orientation: 0, screen: { orientation: { angle: 90 } } }, 0],
  ["an iPhone on its side, in iOS 16", { orientation: 90, screen: { orientation: { angle: 270 } } }, 90],
  ["a browser with only the standard angle", { screen: { orientation: { angle: 270 } } }, 270],
])("the screen of %s is measured from its sensors' axes", (_, view, angle) => {
  expect(screenAngleOf(view)).toBe(angle);
});
