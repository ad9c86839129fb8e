import { constants, getPriority, setPriority } from "node:os";
import { type GivenFile, UnusableFile } from "@orrery/files";
import type { Phrase } from "@orrery/rules";
import { chartProblem } from "../rules/chart-problem.ts";
import { type ImportedOutline, readOutlineFile } from "./outline-file.ts";
import { previewFile } from "./preview.ts";
import { type ImportedQuiz, readQuizFile } from "./quiz-file.ts";
import type { Job, Reply } from "./reader-process.ts";

/** An error loses its class between processes, so an unusable file comes back as the reason. */
function orReason<Result>(read: () => Result): Result | Phrase {
  try {
    return read();
  } catch (error) {
    if (error instanceof UnusableFile) return error.reason;
    throw error;
  }
}

function quiz(file: GivenFile): ImportedQuiz | Phrase {
  return orReason(() => readQuizFile(file));
}

function outline(task: { file: GivenFile; resolution: number | undefined }): ImportedOutline | Phrase {
  return orReason(() => readOutlineFile(task.file, task.resolution));
}

const tasks = { quiz, outline, chartProblem, previewFile };
export type Tasks = typeof tasks;

function replyTo({ name, task }: Job): Reply {
  try {
    return { result: tasks[name as keyof Tasks](task as never) };
  } catch (error) {
    return { error: error as Error };
  }
}

// Where cores are few, play goes first.
setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
process.on("message", (job: Job) => process.send?.(replyTo(job)));
