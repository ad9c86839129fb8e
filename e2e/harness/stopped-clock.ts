import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "@orrery/testkit/servers";

/** For a platform that is started with `env`, time stands still until it is set: no deadline passes by itself. */
export class StoppedClock {
  readonly #folder = scratchFolder();
  readonly env = {
    CLOCK_FILE: join(this.#folder.path, "clock"),
    NODE_OPTIONS: `--import=${new URL("clock-preload.ts", import.meta.url)}`,
  };
  #nowMs = 0;

  constructor(atMs = Date.now()) {
    this.set(atMs);
  }

  get nowMs(): number {
    return this.#nowMs;
  }

  set(toMs: number): void {
    this.#nowMs = toMs;
    writeFileSync(`${this.env.CLOCK_FILE}.new`, String(toMs));
    renameSync(`${this.env.CLOCK_FILE}.new`, this.env.CLOCK_FILE);
  }

  advance(ms: number): void {
    this.set(this.#nowMs + Math.ceil(ms));
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#folder.remove();
  }
}
