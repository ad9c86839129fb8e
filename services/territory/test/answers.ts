import type { Question } from "@orrery/protocol/territory/v1/content";
import type { OpenQuestion } from "@orrery/protocol/territory/v1/play";
import type { Given } from "../src/rules/responses.ts";
import { inLanguage } from "../src/rules/text.ts";
import { keysOf } from "../src/shared/questions/index.ts";

type Shown = Pick<OpenQuestion, "text" | "choices" | "form">;

/** A right answer in words: one for each tick, prompt, place or gap. */
export function rightWords(question: Question, language = "en"): string[] {
  if (question.kind?.$case === "selectAll") {
    return question.correctChoices.map((at) => inLanguage(question.choices[at], language));
  }
  return keysOf(question).map(({ $case, value }) => {
    if ($case === "choice") return inLanguage(value.choices[value.correctChoices[0]], language);
    const answer = value.answers.find(({ wrong }) => !wrong);
    return $case === "number" ? String(answer.value) : inLanguage(answer.text, language).replace(/(?<!\\)\*/g, "");
  });
}

/** What AnswerQuestion, or an offline result, takes to give these words to a question of any kind. */
export function saying(shown: Shown, words: readonly string[]): Given {
  const parts = words.map((text, at) => {
    const choices = shown.form?.blanks[at]?.choices ?? shown.choices;
    return choices.length > 0 ? { choice: choices.indexOf(text) } : { text };
  });
  const isOneChoice = !shown.form || shown.form.kind.endsWith("_CHOICE");
  return isOneChoice ? parts[0] : { response: { parts, language: "" } };
}

/** An answer that is wrong in its first part. */
export function wrongWords(question: Question, shown: Shown, language = "en"): string[] {
  const [first, ...rest] = rightWords(question, language);
  if (question.kind?.$case === "ordering") return [...rest, first];
  if (question.kind?.$case === "selectAll" && rest.length > 0) return rest;
  const choices = shown.form?.blanks[0]?.choices ?? shown.choices;
  return [choices.find((choice) => choice !== first) ?? "987654", ...rest];
}

/** `question` is the one behind what is `shown`. */
export function answerTo(question: Question, shown: Shown, isRight = true, language = "en"): Given {
  return saying(shown, isRight ? rightWords(question, language) : wrongWords(question, shown, language));
}
