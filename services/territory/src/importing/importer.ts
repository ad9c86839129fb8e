import { checkSize, type GivenFile, UnusableFile } from "@orrery/files";
import { FairQueue } from "@orrery/process";
import { RefusalError } from "@orrery/protocol";
import type { Chart } from "@orrery/protocol/territory/v1/content";
import { definePhrases, isPhrase, type Phrase } from "@orrery/rules";
import type { Hunt } from "./hunt/hunt-file.ts";
import type { ImportedOutline } from "./outline-file.ts";
import type { ShrunkPicture } from "./pictures/shrink.ts";
import type { Preview, PreviewTask } from "./preview.ts";
import type { ImportedQuiz, QuizFile } from "./quiz-file.ts";
import { Exhausted, ReaderProcess } from "./reader-process.ts";
import type { Tasks } from "./worker.ts";

export interface ImporterLimits {
  /** Files that may wait or be read at once. Each is held in memory meanwhile. */
  readonly maxFiles: number;
  readonly maxMs: number;
  readonly maxHeapMb: number;
}

type Done<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

const LIMITS: ImporterLimits = { maxFiles: 16, maxMs: 30_000, maxHeapMb: 512 };

const say = definePhrases(
  { tooHeavy: (need: string) => `reading it takes too much ${need}. Split it, or save it with less detail.` },
  { tooHeavy: () => "il est trop lourd à lire. Découpez-le, ou enregistrez-le avec moins de détails." },
);

/** Reads files one at a time, apart from play. A file that cannot be used throws `UnusableFile`. */
export class Importer {
  readonly #limits: ImporterLimits;
  readonly #reader: ReaderProcess;
  /** The queue is kept here so that a file's time starts with its turn. */
  readonly #queue: FairQueue;

  constructor(limits: Partial<ImporterLimits> = {}) {
    this.#limits = { ...LIMITS, ...limits };
    this.#queue = new FairQueue({
      slots: 1,
      maxWaiting: this.#limits.maxFiles - 1,
      refusal: () => new RefusalError("rate_limited", "Too many files are being read. Try again in a minute."),
    });
    this.#reader = new ReaderProcess(this.#limits.maxHeapMb);
  }

  async readQuiz(file: QuizFile): Promise<ImportedQuiz> {
    checkSize(file.bytes);
    return usable(await this.#run("quiz", file));
  }

  /** Without a resolution, it picks one that is playable. */
  async readOutline(file: GivenFile, resolution?: number): Promise<ImportedOutline> {
    checkSize(file.bytes);
    return usable(await this.#run("outline", { file, resolution }));
  }

  /** Ready to store. One that was stored before, here or elsewhere, keeps its hash. */
  async readPictures(files: readonly Uint8Array[]): Promise<ShrunkPicture[]> {
    return usable(await this.#run("pictures", files));
  }

  /** A file that cannot be used comes back with its `problem`. */
  preview(task: PreviewTask): Promise<Preview> {
    return this.#run("previewFile", task).catch((error) => {
      if (error instanceof UnusableFile) return { problem: error.reason };
      throw error;
    });
  }

  async readHunt(file: GivenFile): Promise<Hunt> {
    checkSize(file.bytes);
    return usable(await this.#run("hunt", file));
  }

  writeHunt(hunt: Hunt): Promise<Uint8Array> {
    return this.#run("writeHuntFile", hunt);
  }

  /** Why a chart from elsewhere cannot be played. One from `readOutline` always can. */
  chartProblem(chart: Chart): Promise<string | undefined> {
    return this.#run("chartProblem", chart);
  }

  close(): void {
    this.#reader.stop();
  }

  async #run<Name extends keyof Tasks>(name: Name, task: Parameters<Tasks[Name]>[0]): Promise<Done<Name>> {
    const { maxMs } = this.#limits;
    try {
      return (await this.#queue.run(() => this.#reader.run({ name, task }, maxMs))) as Done<Name>;
    } catch (error) {
      throw error instanceof Exhausted ? new UnusableFile(say.tooHeavy(error.need)) : error;
    }
  }
}

function usable<Result>(result: Result | Phrase): Result {
  if (isPhrase(result)) throw new UnusableFile(result);
  return result;
}
