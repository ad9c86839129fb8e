import {
  binaryFormatOf,
  ENCODINGS,
  encodingOf,
  excerptOf,
  type GivenFile,
  type Note,
  type Skipped,
  sampleOf,
  UnusableFile,
} from "@orrery/files";
import type { Question } from "@orrery/protocol/territory/v1/content";
import type { PreviewFileResponse } from "@orrery/protocol/territory/v1/studio";
import type { Phrase } from "@orrery/rules";
import { readOutlineFile } from "./outline-file.ts";
import { readQuizFile } from "./quiz-file.ts";
import { namesOn } from "./survey.ts";

const MAX_SHOWN = 100;

export interface PreviewTask {
  readonly file: GivenFile;
  readonly isOutline: boolean;
  readonly resolution: number | undefined;
}

export type Preview = Partial<
  Omit<PreviewFileResponse, "problem" | "skipped" | "notes"> & { problem: Phrase; skipped: Skipped[]; notes: Note[] }
>;

const wordsIn = ({ text, choices, topic }: Question): string =>
  [text, ...choices, topic].map((each) => each?.original).join("");

function contentsOf({ file, isOutline, resolution }: PreviewTask): Preview {
  if (isOutline) {
    const { chart, skipped, notes } = readOutlineFile(file, resolution);
    return { names: sampleOf(namesOn(chart), MAX_SHOWN, String), cellCount: chart.cells.length, skipped, notes };
  }
  const { questions, skipped, notes } = readQuizFile(file);
  return { questions: sampleOf(questions, MAX_SHOWN, wordsIn), questionCount: questions.length, skipped, notes };
}

/** A file that cannot be used is shown too, since another encoding may mend it. */
export function previewFile(task: PreviewTask): Preview {
  const { bytes } = task.file;
  const encoding = encodingOf(task.file);
  const choice = { encoding: encoding ?? "", encodings: binaryFormatOf(bytes) ? [] : [...ENCODINGS] };
  try {
    return { ...choice, ...contentsOf({ ...task, file: { ...task.file, encoding } }) };
  } catch (error) {
    if (!(error instanceof UnusableFile)) throw error;
    return { ...choice, problem: error.reason, excerpt: encoding ? excerptOf(bytes, encoding) : "" };
  }
}
