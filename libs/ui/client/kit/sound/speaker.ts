import { computed } from "@preact/signals";
import { defineSetting } from "../net/settings.ts";
import { SOUNDS, type Sound, type SoundName } from "./sounds.ts";

const VOLUME = 0.14;
const SILENT = 0.001;
/** A sound that the device could not start by then would no longer match the screen. */
const LATEST_MS = 1000;
/** Longer than any sound. An open output drains a phone's battery even in silence. */
const REST_AFTER_MS = 3000;

const sound = defineSetting("sound", "", ["", "on", "off"]);
/** Some accounts hold only this older setting. */
const chime = defineSetting("deduction.chime", "on");

export const isMuted = computed(() => (sound.value || chime.value) === "off");

let audio: AudioContext | undefined;
let hasRun = false;
let rest: ReturnType<typeof setTimeout> | undefined;

/** Call it from a tap. */
export function setMuted(muted: boolean): void {
  sound.value = muted ? "off" : "on";
  onGesture();
  playSound("turn");
}

/** Silent while muted, and before the first tap or key. Whatever a sound says, the screen must say too. */
export function playSound(which: SoundName | Sound, semitonesUp = 0): void {
  const askedAtMs = performance.now();
  whenAwake((context) => {
    if (performance.now() - askedAtMs > LATEST_MS) return;
    synthesise(context, typeof which === "string" ? SOUNDS[which] : which, 100 * semitonesUp);
  });
}

/** Safari opens the output only during a gesture, and needs another after a phone call. */
function onGesture(): void {
  if (isMuted.peek() || !globalThis.AudioContext || (hasRun && audio?.state !== "interrupted")) return;
  audio ??= new AudioContext();
  whenAwake(() => {
    hasRun = true;
  });
}

function whenAwake(action: (context: AudioContext) => void): void {
  const context = audio;
  if (!context || isMuted.peek()) return;
  clearTimeout(rest);
  rest = setTimeout(() => context.suspend(), REST_AFTER_MS);
  // A device with no output refuses, and stays silent.
  context.resume().then(
    () => isMuted.peek() || action(context),
    () => {},
  );
}

function synthesise(context: AudioContext, { wave, hz, gapSeconds, seconds }: Sound, detune: number): void {
  for (const [index, frequency] of (gapSeconds ? hz : hz.slice(0, 1)).entries()) {
    const start = context.currentTime + index * (gapSeconds ?? 0);
    const voice = new OscillatorNode(context, { type: wave, frequency, detune });
    const volume = new GainNode(context, { gain: 0 });
    if (gapSeconds) volume.gain.setValueAtTime(VOLUME, start).exponentialRampToValueAtTime(SILENT, start + seconds);
    else {
      voice.frequency.setValueCurveAtTime([...hz], start, seconds);
      volume.gain.setValueCurveAtTime([VOLUME, VOLUME, 0], start, seconds);
    }
    voice.connect(volume).connect(context.destination);
    voice.start(start);
    voice.stop(start + seconds);
  }
}

for (const gesture of ["click", "keydown"]) addEventListener(gesture, (event) => event.isTrusted && onGesture());
