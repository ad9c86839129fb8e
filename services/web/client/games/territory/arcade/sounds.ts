import type { Happening } from "@orrery/arcade";
import { defineSetting } from "#kit";

/** Off until asked for: a class may be playing in one room. */
export const sound = defineSetting("sound", "off", ["off", "on"]);

export type Sound = Happening["kind"] | "count" | "warning" | "passed" | "failed";

/** A wave, the pitches in hertz that it slides through, and its length in seconds. */
const TONES: Readonly<Record<Sound, readonly [OscillatorType, readonly number[], number]>> = {
  count: ["sine", [440, 440], 0.1],
  gain: ["sine", [660, 990], 0.12],
  defeat: ["triangle", [420, 140], 0.16],
  hit: ["triangle", [240, 200], 0.04],
  power: ["triangle", [200, 600, 1200], 0.4],
  warning: ["square", [330, 247, 330], 0.3],
  mistake: ["sawtooth", [180, 60], 0.35],
  passed: ["triangle", [523, 523, 659, 659, 784, 784, 1047, 1047], 0.7],
  failed: ["triangle", [330, 262, 196, 131], 0.7],
};
const VOLUME = 0.12;

let audio: AudioContext | undefined;

/** Call it from a tap: browsers keep a page silent until then. */
export function wakeAudio(): void {
  if (sound.value === "off") return;
  audio ??= new AudioContext();
  void audio.resume();
}

export function play(name: Sound, semitonesUp = 0): void {
  if (!audio || sound.value === "off") return;
  const [type, pitches, seconds] = TONES[name];
  const now = audio.currentTime;
  const voice = new OscillatorNode(audio, { type, detune: 100 * semitonesUp });
  const volume = new GainNode(audio);
  voice.frequency.setValueCurveAtTime([...pitches], now, seconds);
  volume.gain.setValueCurveAtTime([VOLUME, VOLUME, 0], now, seconds);
  voice.connect(volume).connect(audio.destination);
  voice.start(now);
  voice.stop(now + seconds);
}
