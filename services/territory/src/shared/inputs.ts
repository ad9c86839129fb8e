import { seconds } from "./setup.ts";

export const FULL_TILT = 4;

/** What the player does for one tick. `x` runs right and `y` down, in whole steps up to `FULL_TILT` either way. */
export interface Input {
  readonly x: number;
  readonly y: number;
  readonly special: boolean;
}

export const AT_REST: Input = { x: 0, y: 0, special: false };

/** A tick takes a byte at most, and no game lasts longer than this. */
export const MAX_INPUT_BYTES = seconds(120);

const STEPS = 2 * FULL_TILT + 1;
/** A byte below this is an input, held for one tick. One from here up holds the last input for 1 to 94 more. */
const FIRST_REPEAT = 2 * STEPS * STEPS;
const LAST_REPEAT = 255;

const INPUTS: readonly Input[] = Array.from({ length: FIRST_REPEAT }, (_, code) => ({
  x: (code % STEPS) - FULL_TILT,
  y: (Math.floor(code / STEPS) % STEPS) - FULL_TILT,
  special: code >= STEPS * STEPS,
}));

const isStep = (value: number): boolean => Number.isInteger(value) && Math.abs(value) <= FULL_TILT;

export class Recorder {
  readonly #bytes: number[] = [];
  #held: number | undefined;

  add({ x, y, special }: Input): void {
    if (!isStep(x) || !isStep(y)) throw new RangeError(`(${x}, ${y}) is not a tilt`);
    const code = x + FULL_TILT + (y + FULL_TILT) * STEPS + (special ? STEPS * STEPS : 0);
    const last = this.#bytes.at(-1) ?? 0;
    if (code !== this.#held) this.#bytes.push(code);
    else if (last < FIRST_REPEAT || last === LAST_REPEAT) this.#bytes.push(FIRST_REPEAT);
    else this.#bytes[this.#bytes.length - 1] = last + 1;
    this.#held = code;
  }

  bytes(): Uint8Array {
    return Uint8Array.from(this.#bytes);
  }
}

/** A recording cannot begin by repeating. */
export const isWellFormed = (bytes: Uint8Array): boolean => (bytes[0] ?? 0) < FIRST_REPEAT;

/** One input for each tick. */
export function* readInputs(bytes: Uint8Array): Generator<Input> {
  let held = AT_REST;
  for (const byte of bytes) {
    held = INPUTS[byte] ?? held;
    for (let ticks = Math.max(1, byte - FIRST_REPEAT + 1); ticks > 0; ticks--) yield held;
  }
}
