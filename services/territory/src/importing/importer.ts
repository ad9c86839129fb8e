import { checkSize, type GivenFile, UnusableFile } from "@orrery/files";
import { RefusalError } from "@orrery/protocol";
import type { Chart } from "@orrery/protocol/territory/v1/content";
import { definePhrases, isPhrase, type Phrase } from "@orrery/rules";
import { Piscina } from "piscina";
import type { ImportedOutline } from "./outline-file.ts";
import type { Preview, PreviewTask } from "./preview.ts";
import type { ImportedQuiz } from "./quiz-file.ts";
import type * as worker from "./worker.ts";

type Tasks = typeof worker;

export interface ImporterLimits {
  /** Files that may wait or be read at once. Each is held in memory meanwhile. */
  readonly maxFiles: number;
  readonly maxMs: number;
  readonly maxHeapMb: number;
}

const LIMITS: ImporterLimits = { maxFiles: 16, maxMs: 30_000, maxHeapMb: 512 };
const IDLE_MS = 60_000;

const say = definePhrases(
  { tooHeavy: (need: string) => `reading it takes too much ${need}. Split it, or save it with less detail.` },
  { tooHeavy: () => "il est trop lourd à lire. Découpez-le, ou enregistrez-le avec moins de détails." },
);

/**
 * Reads files one at a time on another thread, so that no player's move waits for an organiser's upload. The thread
 * starts on first use, ends when idle, and keeps no process alive. A file that cannot be used throws `UnusableFile`.
 */
export class Importer {
  readonly #limits: ImporterLimits;
  readonly #pool: Piscina;
  #files = 0;
  #last: Promise<unknown> = Promise.resolve();

  constructor(limits: Partial<ImporterLimits> = {}) {
    this.#limits = { ...LIMITS, ...limits };
    this.#pool = new Piscina({
      filename: new URL("./worker.ts", import.meta.url).href,
      name: "quiz",
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_MS,
      resourceLimits: { maxOldGenerationSizeMb: this.#limits.maxHeapMb },
    });
  }

  async readQuiz(file: GivenFile): Promise<ImportedQuiz> {
    checkSize(file.bytes);
    return usable(await this.#run("quiz", file));
  }

  /** Without a resolution, it picks one that is playable. */
  async readOutline(file: GivenFile, resolution?: number): Promise<ImportedOutline> {
    checkSize(file.bytes);
    return usable(await this.#run("outline", { file, resolution }));
  }

  /** A file that cannot be used comes back with its `problem`. */
  preview(task: PreviewTask): Promise<Preview> {
    return this.#run("previewFile", task).catch((error) => {
      if (error instanceof UnusableFile) return { problem: error.reason };
      throw error;
    });
  }

  /** Why a chart from elsewhere cannot be played. One from `readOutline` always can. */
  chartProblem(chart: Chart): Promise<string | undefined> {
    return this.#run("chartProblem", chart);
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }

  async #run<Name extends keyof Tasks>(name: Name, task: Parameters<Tasks[Name]>[0]): Promise<ReturnType<Tasks[Name]>> {
    const { maxFiles, maxMs } = this.#limits;
    if (this.#files >= maxFiles)
      throw new RefusalError("rate_limited", "Too many files are being read. Try again in a minute.");
    this.#files++;
    // The queue is kept here so that a file's time starts with its turn.
    const result = this.#last.then(() => this.#pool.run(task, { name, signal: AbortSignal.timeout(maxMs) }));
    this.#last = result.catch(() => undefined);
    try {
      return await result;
    } catch (error) {
      const { name: kind, code } = error as NodeJS.ErrnoException;
      if (kind !== "AbortError" && code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
      const need = kind === "AbortError" ? "time" : "memory";
      throw new UnusableFile(say.tooHeavy(need));
    } finally {
      this.#files--;
    }
  }
}

function usable<Result>(result: Result | Phrase): Result {
  if (isPhrase(result)) throw new UnusableFile(result);
  return result;
}
