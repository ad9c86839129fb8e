import { Key, type WebDriver } from "selenium-webdriver";
import { Command, Name } from "selenium-webdriver/lib/command.js";

interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Pointer {
  click(at: Point): Promise<void>;
  /** Comes down, and stays down. */
  press(at: Point): Promise<void>;
  move(to: Point): Promise<void>;
  lift(): Promise<void>;
}

export interface Keyboard {
  down(key: string): Promise<void>;
  up(key: string): Promise<void>;
  type(text: string): Promise<void>;
}

const DOWN = { type: "pointerDown", button: 0 };
const UP = { type: "pointerUp", button: 0 };
const KEYS: Readonly<Record<string, string>> = {
  ArrowLeft: Key.ARROW_LEFT,
  ArrowRight: Key.ARROW_RIGHT,
  ArrowUp: Key.ARROW_UP,
  ArrowDown: Key.ARROW_DOWN,
  Space: Key.SPACE,
};

const moveTo = ({ x, y }: Point): object => ({ type: "pointerMove", x, y, duration: 0 });

/** Clicks are the mouse's. Presses are a finger's, where the driver has one. */
export function pointerOf(driver: WebDriver, pressesWith: "touch" | "mouse"): Pointer {
  const perform = (pointerType: string, actions: object[]): Promise<void> => {
    const source = { type: "pointer", id: pointerType, parameters: { pointerType }, actions };
    return driver.execute(new Command(Name.ACTIONS).setParameter("actions", [source]));
  };
  return {
    click: (at) => perform("mouse", [moveTo(at), DOWN, UP]),
    press: (at) => perform(pressesWith, [moveTo(at), DOWN]),
    move: (to) => perform(pressesWith, [moveTo(to)]),
    lift: () => perform(pressesWith, [UP]),
  };
}

/** Keys have the names that Playwright gives them. */
export function keyboardOf(driver: WebDriver): Keyboard {
  const actions = (): ReturnType<WebDriver["actions"]> => driver.actions({ async: true });
  return {
    down: (key) =>
      actions()
        .keyDown(KEYS[key] ?? key)
        .perform(),
    up: (key) =>
      actions()
        .keyUp(KEYS[key] ?? key)
        .perform(),
    type: (text) => actions().sendKeys(text).perform(),
  };
}
