import { type GivenFile, UnusableFile } from "@orrery/files";
import type { Phrase } from "@orrery/rules";
import { type ImportedOutline, readOutlineFile } from "./outline-file.ts";
import { type ImportedQuiz, readQuizFile } from "./quiz-file.ts";

export { chartProblem } from "../rules/chart-problem.ts";
export { previewFile } from "./preview.ts";

/** An error loses its class between threads, so an unusable file comes back as the reason. */
function orReason<Result>(read: () => Result): Result | Phrase {
  try {
    return read();
  } catch (error) {
    if (error instanceof UnusableFile) return error.reason;
    throw error;
  }
}

export function quiz(file: GivenFile): ImportedQuiz | Phrase {
  return orReason(() => readQuizFile(file));
}

export function outline(task: { file: GivenFile; resolution: number | undefined }): ImportedOutline | Phrase {
  return orReason(() => readOutlineFile(task.file, task.resolution));
}
