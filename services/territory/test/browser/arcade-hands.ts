import type { Page } from "@orrery/testkit/browser";
import { calibrationOf, inputOf, MotionReader } from "../../client/motion/reader.ts";
import { postureOf } from "../../client/motion/tilt.ts";
import { type Input, readInputs, type Setup } from "../../src/shared/index.ts";
import { FORESIGHTS, perform, scriptedInputs, skilledPlayer } from "../../src/shared/players/index.ts";

/** What a phone's sensors report at one tick. */
export interface Felt {
  readonly beta: number;
  readonly gamma: number;
  readonly push: number;
  readonly spin: number;
}

/** Far from the position that the client assumes, so that a run is won only if the calibration took. */
export const RESTING: Felt = { beta: 12, gamma: -15, push: 0.1, spin: 2 };
/** A first frame that only reads the clock, and the countdown. */
export const COUNT_IN = 1 + 135;
export const AFTERGLOW = 80;

/** From now on the page has a frame only when the test gives it one, so a busy machine changes nothing. */
export function takeClock(page: Page): Promise<void> {
  return page.evaluate(() => {
    const real = { requestAnimationFrame, cancelAnimationFrame };
    const waiting = new Map();
    let [handle, now] = [0, 0];
    window.requestAnimationFrame = (callback) => waiting.set(++handle, callback) && handle;
    window.cancelAnimationFrame = (cancelled) => waiting.delete(cancelled);
    window.nextFrame = () => {
      now += 1000 / 60;
      for (const [due, callback] of [...waiting]) if (waiting.delete(due)) callback(now);
    };
    window.returnClock = () => {
      Object.assign(window, real);
      for (const callback of waiting.values()) requestAnimationFrame(callback);
    };
  });
}

export function advance(page: Page, frames: number): Promise<void> {
  return page.evaluate((count) => {
    for (let frame = 0; frame < count; frame++) nextFrame();
  }, frames);
}

/** Sends each reading as the browser's own events, and then a frame. */
export function feel(page: Page, readings: readonly Felt[]): Promise<void> {
  return page.evaluate((json) => {
    for (const { beta, gamma, push, spin } of JSON.parse(json)) {
      const movement = { acceleration: { x: push, y: 0, z: 0 }, rotationRate: { alpha: spin, beta: 0, gamma: 0 } };
      dispatchEvent(new DeviceOrientationEvent("deviceorientation", { alpha: 0, beta, gamma }));
      dispatchEvent(new DeviceMotionEvent("devicemotion", movement));
      window.nextFrame?.();
    }
  }, JSON.stringify(readings));
}

function handFor({ game }: Setup, { x, y }: Input, tick: number): Felt {
  if (game === "sentinel") {
    return y === 0 ? RESTING : { ...RESTING, push: 3 * Math.sin(tick / 6), spin: 90 * Math.cos(tick / 6) };
  }
  const isShaking = game === "collector" && tick >= 70 && tick < 100;
  const push = isShaking ? 16 * Math.sin(tick / 2.4) : RESTING.push;
  return { ...RESTING, beta: RESTING.beta + 5 * y, gamma: RESTING.gamma + 5 * x, push };
}

const sampleOf = ({ beta, gamma, push, spin }: Felt) => ({
  posture: postureOf(beta, gamma, 0),
  movement: { acceleration: [push, 0, 0], rotation: [spin, 0, 0] },
});

/** How to move a phone to win: a scripted player who feels the lag of the client's own filters. */
export function planMotion(setup: Setup): { readings: Felt[]; inputs: Uint8Array } {
  const calibration = calibrationOf([sampleOf(RESTING)]);
  for (const foresight of FORESIGHTS) {
    const [player, reader, readings] = [skilledPlayer(setup.game, foresight), new MotionReader(), []];
    for (let tick = 0; tick < COUNT_IN; tick++) reader.tick(sampleOf(RESTING), calibration, "medium");
    const { inputs, passed } = perform(setup, (run) => {
      readings.push(handFor(setup, player(run), run.tick));
      return inputOf(setup.game, reader.tick(sampleOf(readings.at(-1)), calibration, "medium"));
    });
    if (passed) return { readings, inputs };
  }
  throw new Error(`No way to win by motion: ${JSON.stringify(setup)}`);
}

export interface Hold {
  readonly input: Input;
  ticks: number;
}

export function planHolds(setup: Setup): { holds: Hold[]; inputs: Uint8Array } {
  const inputs = scriptedInputs(setup, "skilled");
  const holds: Hold[] = [];
  for (const input of readInputs(inputs)) {
    if (holds.at(-1)?.input !== input) holds.push({ input, ticks: 0 });
    holds.at(-1).ticks++;
  }
  return { holds, inputs };
}

export async function pressKeys(page: Page, holds: readonly Hold[]): Promise<void> {
  let down: string[] = [];
  for (const { input, ticks } of [...holds, { input: {}, ticks: 0 }]) {
    const { x, y, special } = input;
    const wanted = { ArrowLeft: x < 0, ArrowRight: x > 0, ArrowUp: y < 0, ArrowDown: y > 0, Space: special };
    const keys = Object.keys(wanted).filter((key) => wanted[key]);
    for (const key of down) if (!keys.includes(key)) await page.keyboard.up(key);
    for (const key of keys) if (!down.includes(key)) await page.keyboard.down(key);
    down = keys;
    await advance(page, ticks);
  }
}

export async function swipe(page: Page, holds: readonly Hold[]): Promise<void> {
  const devTools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
  for (const { input, ticks } of holds) {
    await touch("touchStart", { x: 180, y: 400 });
    await touch("touchMove", { x: 180 + 12 * input.x, y: 400 + 12 * input.y });
    await touch("touchEnd");
    await advance(page, ticks);
  }
}
