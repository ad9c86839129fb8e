import { type ChildProcess, fork } from "node:child_process";

export interface Job {
  readonly name: string;
  readonly task: unknown;
}

export type Reply = { readonly result: unknown } | { readonly error: Error };

/** The job was stopped for taking too much of this. */
export class Exhausted extends Error {
  readonly need: "time" | "memory";

  constructor(need: "time" | "memory") {
    super(`The job took too much ${need}`);
    this.need = need;
  }
}

const IDLE_MS = 60_000;

/**
 * Runs one job at a time in a process of its own. A thread would not do: one that runs out of memory inside a
 * parser takes its whole process with it. It starts on first use, ends when idle, and keeps no process alive.
 */
export class ReaderProcess {
  readonly #maxHeapMb: number;
  #child: ChildProcess | undefined;
  #idle: NodeJS.Timeout | undefined;

  constructor(maxHeapMb: number) {
    this.#maxHeapMb = maxHeapMb;
  }

  async run(job: Job, maxMs: number): Promise<unknown> {
    clearTimeout(this.#idle);
    this.#child ??= this.#start();
    const child = this.#child;
    const { promise, resolve, reject } = Promise.withResolvers<Reply>();
    const died = (code: number | null): void =>
      reject(code === null ? new Exhausted("memory") : new Error(`The reader of files ended with code ${code}`));
    const overdue = setTimeout(() => reject(new Exhausted("time")), maxMs);
    child.once("message", resolve).once("exit", died).once("error", reject);
    // A send fails only when the process has died, which says more.
    child.send(job, () => {});
    try {
      const reply = await promise;
      if ("error" in reply) throw reply.error;
      this.#idle = setTimeout(() => this.stop(), IDLE_MS).unref();
      return reply.result;
    } catch (error) {
      this.stop();
      throw error;
    } finally {
      clearTimeout(overdue);
      child.off("exit", died).off("error", reject);
    }
  }

  stop(): void {
    this.#child?.kill("SIGKILL");
    this.#child = undefined;
  }

  #start(): ChildProcess {
    const child = fork(new URL("./worker.ts", import.meta.url), {
      execArgv: [...process.execArgv, `--max-old-space-size=${this.#maxHeapMb}`],
      serialization: "advanced",
      stdio: ["ignore", "ignore", "ignore", "ipc"],
    });
    child.on("exit", () => {
      if (this.#child === child) this.#child = undefined;
    });
    child.unref();
    child.channel?.unref();
    return child;
  }
}
