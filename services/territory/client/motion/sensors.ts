import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { stored } from "#kit";
import { calibrationFor, type Scope, sensitivity } from "./calibration.ts";
import { GravityFilter, type Movement, NO_MOVEMENT, type Vector } from "./movement.ts";
import { MotionReader, type Reading, type Sample, USUAL_HOLD } from "./reader.ts";
import { type Posture, postureOf, screenAngleOf } from "./tilt.ts";

export type SensorState = "off" | "asking" | "on" | "denied" | "missing" | "insecure";

/** A device with sensors reports well within this. */
const FIRST_READING_MS = 2000;
/** Sensors that fall silent must not leave a player running. */
const STALE_TICKS = 15;

export const sensorState = signal<SensorState>(isSecureContext ? "off" : "insecure");
/** For showing what the sensors feel. */
export const latestReading = signal<Reading | undefined>(undefined);

const isWanted = stored("motion.wanted", false);
const gravity = new GravityFilter();
let reader = new MotionReader();
let posture: Posture = USUAL_HOLD;
let movement: Movement = NO_MOVEMENT;
let ticksSinceMovement = 0;
let listening: AbortController | undefined;

function onOrientation({ beta, gamma }: DeviceOrientationEvent): void {
  // A computer with no sensor sends one event, of nulls.
  if (beta === null || gamma === null) return;
  posture = postureOf(beta, gamma, screenAngleOf(window));
  sensorState.value = "on";
}

function vectorOf(reading: DeviceMotionEventAcceleration | null): Vector | undefined {
  return typeof reading?.x === "number" ? [reading.x, reading.y ?? 0, reading.z ?? 0] : undefined;
}

function onMotion({ acceleration, accelerationIncludingGravity, rotationRate }: DeviceMotionEvent): void {
  movement = {
    acceleration: vectorOf(acceleration) ?? gravity.without(vectorOf(accelerationIncludingGravity) ?? [0, 0, 0]),
    rotation: [rotationRate?.alpha ?? 0, rotationRate?.beta ?? 0, rotationRate?.gamma ?? 0],
  };
  ticksSinceMovement = 0;
}

/** A reading that comes late still turns the sensors on. */
function listen(ifSilent: SensorState): void {
  listening?.abort();
  listening = new AbortController();
  const { signal } = listening;
  reader = new MotionReader();
  sensorState.value = "asking";
  addEventListener("deviceorientation", onOrientation, { signal });
  addEventListener("devicemotion", onMotion, { signal });
  setTimeout(() => {
    if (!signal.aborted && sensorState.value === "asking") sensorState.value = ifSilent;
  }, FIRST_READING_MS);
}

function stopListening(): void {
  listening?.abort();
  if (isSecureContext) sensorState.value = "off";
}

/** Call it from a tap: Safari refuses to ask otherwise. */
export async function turnOnSensors(): Promise<void> {
  sensorState.value = "asking";
  const kinds = [window.DeviceOrientationEvent, window.DeviceMotionEvent] as {
    requestPermission?(): Promise<string>;
  }[];
  const answers = await Promise.all(kinds.map((kind) => kind?.requestPermission?.().catch(() => "denied")));
  // The player may have left while the browser asked.
  if (sensorState.value !== "asking") return;
  isWanted.value = !answers.includes("denied");
  if (isWanted.value) listen("missing");
  else sensorState.value = "denied";
}

export function turnOffSensors(): void {
  isWanted.value = false;
  stopListening();
}

/** Sensors run only while a screen needs them. Where the permission has lapsed they stay off, until the next tap. */
export function useSensors(): void {
  useLayoutEffect(() => {
    if (isSecureContext && isWanted.value) listen("off");
    return stopListening;
  }, []);
}

export function currentSample(): Sample {
  return { posture, movement: ticksSinceMovement > STALE_TICKS ? NO_MOVEMENT : movement };
}

/** Call it once a tick. */
export function readSensors(scope: Scope): Reading | undefined {
  if (sensorState.value !== "on") return undefined;
  ticksSinceMovement++;
  latestReading.value = reader.tick(currentSample(), calibrationFor(scope) ?? USUAL_HOLD, sensitivity.value);
  return latestReading.value;
}
