import { readQuizFile } from "../quiz-file.ts";

/** Each question on a line, as `Text? wrong | *right`, then each skip as `place: reason`. */
export function outcome(contents: string | Uint8Array, name = "quiz"): string[] {
  const { questions, skipped } = readQuizFile({ name, bytes: Buffer.from(contents) });
  return [
    ...questions.map(({ text, choices, correctChoices }) => {
      const marked = choices.map(({ original }, at) => `${correctChoices.includes(at) ? "*" : ""}${original}`);
      return `${text?.original} ${marked.join(" | ")}`;
    }),
    ...skipped.map(({ where, why }) => `${where.en}: ${why.en}`),
  ];
}
