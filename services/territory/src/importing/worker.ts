import { constants, getPriority, setPriority } from "node:os";
import { type GivenFile, UnusableFile } from "@orrery/files";
import type { Phrase } from "@orrery/rules";
import { chartProblem } from "../rules/chart-problem.ts";
import { type Hunt, readHuntFile, writeHuntFile } from "./hunt/hunt-file.ts";
import { type ImportedOutline, readOutlineFile } from "./outline-file.ts";
import { type ShrunkPicture, shrinkPicture } from "./pictures/shrink.ts";
import { previewFile } from "./preview.ts";
import { type ImportedQuiz, type QuizFile, readQuizFile } from "./quiz-file.ts";
import type { Job, Reply } from "./reader-process.ts";

/** An error loses its class between processes, so an unusable file comes back as the reason. */
async function orReason<Result>(read: () => Result | Promise<Result>): Promise<Result | Phrase> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof UnusableFile) return error.reason;
    throw error;
  }
}

function quiz(file: QuizFile): Promise<ImportedQuiz | Phrase> {
  return orReason(() => readQuizFile(file));
}

function outline(task: { file: GivenFile; resolution: number | undefined }): Promise<ImportedOutline | Phrase> {
  return orReason(() => readOutlineFile(task.file, task.resolution));
}

function pictures(files: readonly Uint8Array[]): Promise<ShrunkPicture[] | Phrase> {
  return orReason(() => Promise.all(files.map((bytes) => shrinkPicture(bytes))));
}

function hunt(file: GivenFile): Promise<Hunt | Phrase> {
  return orReason(() => readHuntFile(file));
}

const tasks = { hunt, writeHuntFile, quiz, outline, pictures, chartProblem, previewFile };
export type Tasks = typeof tasks;

async function replyTo({ name, task }: Job): Promise<Reply> {
  try {
    return { result: await tasks[name as keyof Tasks](task as never) };
  } catch (error) {
    return { error: error as Error };
  }
}

// Where cores are few, play goes first.
setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
process.on("message", async (job: Job) => process.send?.(await replyTo(job)));
