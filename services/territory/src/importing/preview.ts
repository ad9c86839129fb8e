import {
  binaryFormatOf,
  ENCODINGS,
  encodingOf,
  excerptOf,
  type GivenFile,
  sampleOf,
  UnusableFile,
} from "@orrery/files";
import type { Question } from "@orrery/protocol/territory/v1/content";
import { PreviewFileResponse } from "@orrery/protocol/territory/v1/studio";
import { readOutlineFile } from "./outline-file.ts";
import { readQuizFile } from "./quiz-file.ts";
import { namesOn } from "./survey.ts";

const MAX_SHOWN = 100;

export interface PreviewTask {
  readonly file: GivenFile;
  readonly isOutline: boolean;
  readonly resolution: number | undefined;
}

const wordsIn = ({ text, choices, topic }: Question): string =>
  [text, ...choices, topic].map((each) => each?.original).join("");

function contentsOf({ file, isOutline, resolution }: PreviewTask): Partial<PreviewFileResponse> {
  if (isOutline) {
    const { chart, skipped } = readOutlineFile(file, resolution);
    return { names: sampleOf(namesOn(chart), MAX_SHOWN, String), cellCount: chart.cells.length, skipped };
  }
  const { questions, skipped } = readQuizFile(file);
  return { questions: sampleOf(questions, MAX_SHOWN, wordsIn), questionCount: questions.length, skipped };
}

/** A file that cannot be used is shown too, since another encoding may mend it. */
export function previewFile(task: PreviewTask): PreviewFileResponse {
  const { bytes } = task.file;
  const encoding = encodingOf(task.file);
  const choice = PreviewFileResponse.create({ encoding, encodings: binaryFormatOf(bytes) ? [] : [...ENCODINGS] });
  try {
    return { ...choice, ...contentsOf({ ...task, file: { ...task.file, encoding } }) };
  } catch (error) {
    if (!(error instanceof UnusableFile)) throw error;
    return { ...choice, problem: error.message, excerpt: encoding ? excerptOf(bytes, encoding) : "" };
  }
}
