import { randomInt } from "node:crypto";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type DataFolder, readJson } from "./data-folder.ts";
import { Failure } from "./failure.ts";
import { birthOf, signalProcess } from "./processes.ts";

/** Time for a supervisor whose launcher was just killed to notice, and begin to stop. */
const NOTICE_MS = 1500;
/** Time for another supervisor to finish starting or stopping. */
const HANDOVER_TIMEOUT_MS = 45_000;
const SURVIVOR_TIMEOUT_MS = 5000;

interface Entry {
  readonly pid: number;
  readonly birth: string | undefined;
  /** Absent for a supervisor, which nobody else may stop. */
  readonly stopSignal?: NodeJS.Signals | undefined;
}

const isAlive = ({ pid, birth }: Entry): boolean => birth !== undefined && birthOf(pid) === birth;

/** One file for each process that uses a data folder. It is both the folder's lock and the list of what to clean up. */
export class Register {
  readonly #data: DataFolder;
  readonly #folder: string;

  constructor(data: DataFolder) {
    this.#data = data;
    this.#folder = data.file("processes");
  }

  /** Returns the function that strikes the process off. */
  add(pid: number, stopSignal?: NodeJS.Signals): () => void {
    const path = join(this.#folder, `${pid}.json`);
    writeFileSync(path, JSON.stringify({ pid, birth: birthOf(pid), stopSignal } satisfies Entry));
    return () => rmSync(path, { force: true });
  }

  /** Makes this process the folder's only supervisor, and ends whatever a killed one left running. */
  async claim(signal: AbortSignal): Promise<() => void> {
    const startMs = performance.now();
    for (;;) {
      // Each signs before it looks, so of two that come together at least one sees the other, and steps back.
      const release = this.add(process.pid);
      const others = this.#entries().filter(({ pid }) => pid !== process.pid);
      const rival = others.find((entry) => !entry.stopSignal && isAlive(entry));
      if (!rival) {
        await Promise.all(others.map((entry) => this.#clear(entry)));
        return release;
      }
      release();
      const waitedMs = performance.now() - startMs;
      const url = this.#data.running()?.gatewayUrls[0];
      if (waitedMs > (url ? NOTICE_MS : HANDOVER_TIMEOUT_MS)) {
        throw new Failure(
          `Orrery is already running on ${this.#data.path}${url ? `, at ${url}` : ""} (process ${rival.pid}). ` +
            "Stop that one, or give this one its own ORRERY_DATA and PORT.",
        );
      }
      await sleep(randomInt(50, 150), undefined, { signal });
    }
  }

  #entries(): Entry[] {
    return readdirSync(this.#folder)
      .filter((name) => /^\d+\.json$/.test(name))
      .map((name) => ({
        birth: undefined,
        ...readJson<Entry>(join(this.#folder, name)),
        pid: Number.parseInt(name, 10),
      }));
  }

  async #clear(entry: Entry): Promise<void> {
    for (const signal of [entry.stopSignal ?? "SIGTERM", "SIGKILL"] as const) {
      if (!isAlive(entry)) break;
      signalProcess(entry.pid, signal);
      signalProcess(entry.pid, "SIGCONT");
      const deadlineMs = performance.now() + SURVIVOR_TIMEOUT_MS;
      while (isAlive(entry) && performance.now() < deadlineMs) await sleep(25);
    }
    rmSync(join(this.#folder, `${entry.pid}.json`), { force: true });
  }
}
