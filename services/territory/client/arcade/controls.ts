import { FULL_TILT, type Game, type Input, type Point } from "../../src/shared/index.ts";
import { inputOf } from "../motion/reader.ts";
import { readSensors } from "../motion/sensors.ts";
import { dragging, type Gesture, holding, swiping } from "./gestures.ts";
import { Keyboard } from "./keyboard.ts";

const GESTURES: Readonly<Record<Game, () => Gesture>> = { maze: swiping, sentinel: holding, collector: dragging };

const leans = ({ x, y }: Point): boolean => x !== 0 || y !== 0;

/** Keyboard, touch and motion at once, so that a player can change between them in mid-game. */
export class Controls {
  readonly #game: Game;
  readonly #keyboard: Keyboard;
  #gesture: Gesture;
  #finger: PointerEvent | undefined;
  #wantsSpecial = false;

  /** `zoom` gives the screen's pixels for one of the field's. */
  constructor(game: Game, surface: HTMLElement, zoom: () => number, signal: AbortSignal) {
    this.#game = game;
    this.#keyboard = new Keyboard(signal);
    this.#gesture = GESTURES[game]();
    const onPress = (event: PointerEvent): void => {
      if (this.#finger || event.button !== 0 || (event.target as Element).closest("button, a, dialog")) return;
      this.#finger = event;
      this.#gesture.press();
    };
    const onMove = (event: PointerEvent): void => {
      if (event.pointerId !== this.#finger?.pointerId) return;
      const { clientX, clientY } = this.#finger;
      this.#gesture.move({ x: (event.clientX - clientX) / zoom(), y: (event.clientY - clientY) / zoom() });
      this.#finger = event;
    };
    const onLift = (event: PointerEvent): void => {
      if (event.pointerId !== this.#finger?.pointerId) return;
      this.#finger = undefined;
      this.#gesture.lift();
    };
    surface.addEventListener("pointerdown", onPress, { signal });
    surface.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
    addEventListener("pointermove", onMove, { signal });
    addEventListener("pointerup", onLift, { signal });
    addEventListener("pointercancel", onLift, { signal });
  }

  pressSpecial(): void {
    this.#wantsSpecial = true;
  }

  /** Call it once a tick. */
  read(): Input {
    const keys = this.#keyboard.read();
    const reading = readSensors(this.#game);
    const motion = reading && inputOf(this.#game, reading);
    // A swipe lasts, so whatever takes over must end it.
    if (!this.#finger && (leans(keys) || (motion && leans(motion)))) this.#gesture = GESTURES[this.#game]();
    const { x, y } = [keys, this.#gesture.read(), motion ?? keys].find(leans) ?? keys;
    const special = keys.special || this.#wantsSpecial || (motion?.special ?? false);
    this.#wantsSpecial = false;
    return this.#game === "sentinel" && keys.special ? { x: 0, y: -FULL_TILT, special: false } : { x, y, special };
  }
}
