import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PHONE } from "@orrery/testkit/browser";
import type { Engine, EngineWindow } from "@orrery/testkit/engines";
import { expect, vi } from "vitest";
import { comeToRest, overflowing } from "../browser/helpers/screen-checks.ts";
import { findFlaws, findShown, findSpot, type Point } from "./in-page.ts";

/** What a game's `test/playthrough.ts` exports as `playThrough`. The player has a name, and is on the game's screen. */
export type PlayThrough = (phone: Phone) => Promise<void>;

const WAIT = { timeout: 60_000, interval: 50 };
const MIDDLE = { x: 0.5, y: 0.5 };
/** WebKit photographs what it last painted, and does not tell when that was. No check depends on it. */
const PAINTING_MS = 700;
const ANY = /(?:)/;

/** A page in Firefox or WebKit. Its methods take a CSS selector, and perhaps what the element says. */
export class Phone {
  readonly engine: Engine;
  readonly #window: EngineWindow;
  readonly #origin: string;

  constructor(engine: Engine, window: EngineWindow, origin: string) {
    this.engine = engine;
    this.#window = window;
    this.#origin = origin;
  }

  get keyboard() {
    return this.#window.keyboard;
  }

  get pointer() {
    return this.#window.pointer;
  }

  evaluate<Result>(script: string | ((...args) => Result), ...args: unknown[]): Promise<Awaited<Result>> {
    return this.#window.driver.executeScript(script, ...args);
  }

  visit(path: string): Promise<void> {
    return this.#window.driver.get(new URL(path, this.#origin).href);
  }

  reload(): Promise<void> {
    return this.#window.driver.navigate().refresh();
  }

  /** The text of each such element that is shown now. */
  texts(selector: string, says = ANY): Promise<string[]> {
    return this.evaluate(`return (${findShown})(...arguments).map((each) => each.textContent)`, selector, says.source);
  }

  async shows(selector: string, says = ANY): Promise<boolean> {
    return (await this.texts(selector, says)).length > 0;
  }

  /** Waits for it, and gives its text. */
  sees(selector: string, says = ANY): Promise<string> {
    return vi.waitFor(async () => {
      const [text] = await this.texts(selector, says);
      return text ?? expect.fail(`Nothing shown is ${selector} and says ${says}.`);
    }, WAIT);
  }

  async attribute(selector: string, name: string): Promise<string> {
    await this.sees(selector);
    return this.evaluate((css, key) => document.querySelector(css).getAttribute(key), selector, name);
  }

  /** Waits until the first such element can be pressed, and tells where. */
  spotOf(selector: string, says = ANY, aim = MIDDLE): Promise<Point> {
    const script = `const [one] = (${findShown})(...arguments); return one && (${findSpot})(one, arguments[2])`;
    return vi.waitFor(async () => {
      const spot = await this.evaluate(script, selector, says.source, aim);
      return spot ?? expect.fail(`Nothing that can be pressed is ${selector} and says ${says}.`);
    }, WAIT);
  }

  /** Clicks again if the screen changed under the pointer, and so ignored it. */
  async tap(selector: string, says = ANY, aim = MIDDLE): Promise<void> {
    for (let attempt = 0; attempt < 5; attempt++) {
      await this.pointer.click(await this.spotOf(selector, says, aim));
      if (await this.evaluate("return wasClicked")) return;
    }
    expect.fail(`No click reaches ${selector} that says ${says}.`);
  }

  /** Checks that the screen fits and has no flaw. With SCREENSHOTS set, saves it in that folder. */
  async inspect(name: string, selector: string): Promise<void> {
    await this.sees(selector);
    await vi.waitFor(async () => expect(await this.shows(".loading"), name).toBe(false), WAIT);
    await this.evaluate(comeToRest);
    await this.photograph(name);
    expect(await this.evaluate(overflowing, PHONE.viewport.width), `${name}, past the edge`).toEqual([]);
    expect(await this.evaluate(findFlaws), name).toEqual([]);
  }

  async photograph(name: string): Promise<void> {
    const folder = process.env.SCREENSHOTS;
    if (!folder) return;
    await sleep(PAINTING_MS);
    writeFileSync(join(folder, `${name}-${this.engine}.png`), await this.#window.driver.takeScreenshot(), "base64");
  }
}
