import { type Cue, playSound } from "#kit";
import type { Happening } from "../../src/shared/index.ts";

type Moment = Happening["kind"] | "count" | "warning" | "passed" | "failed";

const SOUNDS: Readonly<Record<Moment, NonNullable<Cue>>> = {
  count: { wave: "sine", hz: [440, 440], seconds: 0.1 },
  gain: { wave: "sine", hz: [660, 990], seconds: 0.12 },
  defeat: { wave: "triangle", hz: [420, 140], seconds: 0.16 },
  hit: { wave: "triangle", hz: [240, 200], seconds: 0.04 },
  power: { wave: "triangle", hz: [200, 600, 1200], seconds: 0.4 },
  warning: { wave: "square", hz: [330, 247, 330], seconds: 0.3 },
  setback: { wave: "sine", hz: [300, 120], seconds: 0.4 },
  mistake: { wave: "sawtooth", hz: [180, 60], seconds: 0.35 },
  passed: "victory",
  failed: "defeat",
};

export function play(moment: Moment, semitonesUp = 0): void {
  playSound(SOUNDS[moment], semitonesUp);
}
