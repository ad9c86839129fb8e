import { Failure } from "@orrery/cli";
import { type GivenFile, UnusableFile } from "@orrery/files";
import { type AnswerNotation, type ColumnRole, SheetLayout } from "@orrery/protocol/territory/v1/sheet";
import { hasDoubtfulAnswers, NoQuestions } from "../importing/quiz/bank.ts";
import { type ImportedQuiz, readQuizFile, sheetIn } from "../importing/quiz-file.ts";
import { askColumns, askNotation, howToChoose, NOTATION_HELP } from "./choose-columns.ts";

export interface LayoutOptions {
  readonly columns?: ColumnRole[];
  readonly headerRows?: number;
  readonly answers?: AnswerNotation;
  readonly selectAll?: boolean;
}

/** What a file leaves open is asked at a terminal. Elsewhere the failure says which options settle it. */
export async function readQuiz(file: GivenFile, options: LayoutOptions): Promise<ImportedQuiz> {
  const { columns, headerRows, answers: notation, selectAll } = options;
  if ((columns === undefined) !== (headerRows === undefined)) {
    throw new Failure("--columns and --header-rows go together. Give 0 rows for a sheet with no header.");
  }
  const layout = SheetLayout.create({ columns, headerRows, notation, selectAll });
  const read = await readQuizFile({ ...file, layout }).catch((error) => {
    if (error instanceof UnusableFile) return error;
    throw error;
  });
  const canAsk = process.stdin.isTTY && process.stderr.isTTY;
  const skipped = read instanceof NoQuestions || !(read instanceof UnusableFile) ? read.skipped : [];
  const isInDoubt = hasDoubtfulAnswers(skipped);
  if (canAsk && isInDoubt && !notation)
    return readQuiz(file, { ...options, answers: await askNotation(sheetIn(file)) });
  if (!(read instanceof UnusableFile)) return read;
  const sheet = isInDoubt || columns ? undefined : sheetIn(file);
  if (canAsk && sheet) {
    process.stderr.write(`${file.name}: ${read.message}\n\n`);
    return readQuiz(file, { ...options, ...(await askColumns(sheet)) });
  }
  const advice = isInDoubt ? [NOTATION_HELP] : sheet ? [howToChoose(sheet)] : [];
  throw new Failure([`Cannot import ${file.name}: ${read.message}`, ...advice].join("\n"));
}
