/** A sound is synthesised, so none has to be fetched. */
export interface Sound {
  readonly wave: OscillatorType;
  /** The pitches that it slides through. With `gapSeconds`, they are struck one after another instead. */
  readonly hz: readonly number[];
  readonly gapSeconds?: number;
  /** How long the slide lasts, or each note rings. */
  readonly seconds: number;
}

/** Those that every game shares, so that a player learns them once. */
export const SOUNDS = {
  tap: { wave: "triangle", hz: [520, 380], seconds: 0.06 },
  turn: { wave: "sine", hz: [587, 880], gapSeconds: 0.09, seconds: 0.3 },
  chime: { wave: "sine", hz: [784, 1175], gapSeconds: 0.16, seconds: 1.4 },
  hit: { wave: "triangle", hz: [260, 110, 70], seconds: 0.16 },
  right: { wave: "sine", hz: [659, 988], gapSeconds: 0.08, seconds: 0.25 },
  wrong: { wave: "triangle", hz: [220, 165], gapSeconds: 0.12, seconds: 0.3 },
  victory: { wave: "triangle", hz: [523, 659, 784, 1047], gapSeconds: 0.11, seconds: 0.55 },
  defeat: { wave: "triangle", hz: [330, 262, 196, 131], gapSeconds: 0.15, seconds: 0.5 },
  coins: { wave: "sine", hz: [1319, 1976, 2637], gapSeconds: 0.06, seconds: 0.25 },
  spend: { wave: "sine", hz: [1976, 1319], gapSeconds: 0.06, seconds: 0.2 },
  arrive: { wave: "sine", hz: [392, 587], seconds: 0.14 },
  leave: { wave: "sine", hz: [494, 330], seconds: 0.14 },
} as const satisfies Record<string, Sound>;

export type SoundName = keyof typeof SOUNDS;
