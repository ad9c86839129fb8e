import { FULL_TILT, type Input } from "../../src/shared/index.ts";

/** By position, so that the letters are ZQSD on a French keyboard. */
const KEYS = {
  left: ["ArrowLeft", "KeyA"],
  right: ["ArrowRight", "KeyD"],
  up: ["ArrowUp", "KeyW"],
  down: ["ArrowDown", "KeyS"],
  special: ["Space"],
};
const CODES = Object.values(KEYS).flat();

export class Keyboard {
  readonly #held = new Set<string>();
  /** Since the last tick, so that the briefest tap counts. */
  readonly #tapped = new Set<string>();

  constructor(signal: AbortSignal) {
    const onDown = (event: KeyboardEvent): void => {
      if (!CODES.includes(event.code) || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      this.#held.add(event.code);
      this.#tapped.add(event.code);
    };
    addEventListener("keydown", onDown, { signal });
    addEventListener("keyup", (event) => this.#held.delete(event.code), { signal });
    addEventListener("blur", () => this.#held.clear(), { signal });
  }

  /** Call it once a tick. */
  read(): Input {
    const down = (codes: readonly string[]): number =>
      codes.some((code) => this.#held.has(code) || this.#tapped.has(code)) ? FULL_TILT : 0;
    const input = {
      x: down(KEYS.right) - down(KEYS.left),
      y: down(KEYS.down) - down(KEYS.up),
      special: down(KEYS.special) > 0,
    };
    this.#tapped.clear();
    return input;
  }
}
