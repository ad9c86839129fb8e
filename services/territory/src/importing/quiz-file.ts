import { type GivenFile, textOf } from "@orrery/files";
import { type ImportedQuiz, readOpenTrivia } from "./open-trivia.ts";

export type { ImportedQuiz };

export function readQuizFile({ bytes }: GivenFile): ImportedQuiz {
  return readOpenTrivia(textOf(bytes));
}
