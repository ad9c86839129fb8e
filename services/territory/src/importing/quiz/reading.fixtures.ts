import type { Question } from "@orrery/protocol/territory/v1/content";
import { SheetLayout } from "@orrery/protocol/territory/v1/sheet";
import { keyTexts, ownKeysOf } from "../../shared/questions/index.ts";
import { type ImportedQuiz, readQuizFile } from "../quiz-file.ts";

type Contents = string | Uint8Array;

export function read(contents: Contents, name = "quiz", layout: Partial<SheetLayout> = {}): Promise<ImportedQuiz> {
  return readQuizFile({ name, bytes: Buffer.from(contents), layout: SheetLayout.create(layout) });
}

function asLine(question: Question): string {
  const { text, kind, choices, correctChoices } = question;
  const marked = ({ choices: texts, correctChoices: right }: Pick<Question, "choices" | "correctChoices">): string =>
    texts.map(({ original }, at) => `${right.includes(at) ? "*" : ""}${original}`).join(" | ");
  if (!kind || kind.$case === "selectAll") {
    return `${text?.original} ${kind ? "all: " : ""}${marked({ choices, correctChoices })}`;
  }
  if (kind.$case !== "gaps") return `${text?.original} ${kind.$case}: ${keyTexts(question).join(" / ")}`;
  const gaps = ownKeysOf(question).map((key) =>
    key.$case === "choice" ? marked(key.value) : keyTexts({ ...question, kind: key }).join(" / "),
  );
  return `${text?.original} {${gaps.join("} {")}}`;
}

/** Each question on a line, as `Text? wrong | *right` or `Text? typed: right`, then each skip as `place: reason`. */
export async function outcome(contents: Contents, name = "quiz", layout: Partial<SheetLayout> = {}): Promise<string[]> {
  const { questions, skipped } = await read(contents, name, layout);
  return [...questions.map(asLine), ...skipped.map(({ where, why }) => `${where.en}: ${why.en}`)];
}
