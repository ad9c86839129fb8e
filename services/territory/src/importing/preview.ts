import {
  binaryFormatOf,
  ENCODINGS,
  encodingOf,
  excerptOf,
  type Note,
  type Skipped,
  sampleOf,
  UnusableFile,
} from "@orrery/files";
import type { PreviewFileResponse } from "@orrery/protocol/territory/v1/studio";
import type { Phrase } from "@orrery/rules";
import { readOutlineFile } from "./outline-file.ts";
import { hasDoubtfulAnswers, NoQuestions } from "./quiz/bank.ts";
import { type QuizFile, sheetIn } from "./quiz-file.ts";
import { previewOfQuiz } from "./quiz-preview.ts";
import { namesOn } from "./survey.ts";

const MAX_SHOWN = 100;

export interface PreviewTask {
  readonly file: QuizFile;
  readonly isOutline: boolean;
  readonly resolution: number | undefined;
}

export type Preview = Partial<
  Omit<PreviewFileResponse, "problem" | "skipped" | "notes"> & { problem: Phrase; skipped: Skipped[]; notes: Note[] }
>;

async function contentsOf({ file, isOutline, resolution }: PreviewTask): Promise<Preview> {
  if (isOutline) {
    const { chart, skipped, notes } = readOutlineFile(file, resolution);
    return { names: sampleOf(namesOn(chart), MAX_SHOWN, String), cellCount: chart.cells.length, skipped, notes };
  }
  return previewOfQuiz(file, MAX_SHOWN);
}

/** A file that cannot be used is shown too, since another encoding may mend it. */
export async function previewFile(task: PreviewTask): Promise<Preview> {
  const { bytes } = task.file;
  const encoding = encodingOf(task.file);
  const choice = { encoding: encoding ?? "", encodings: binaryFormatOf(bytes) ? [] : [...ENCODINGS] };
  const file = { ...task.file, encoding };
  const sheet = task.isOutline ? undefined : sheetIn(file);
  try {
    return { ...choice, sheet, ...(await contentsOf({ ...task, file })) };
  } catch (error) {
    if (!(error instanceof UnusableFile)) throw error;
    const excerpt = encoding && !sheet ? excerptOf(bytes, encoding) : "";
    const isInDoubt = error instanceof NoQuestions && hasDoubtfulAnswers(error.skipped);
    return { ...choice, sheet, excerpt, problem: error.reason, hasDoubtfulAnswers: isInDoubt };
  }
}
