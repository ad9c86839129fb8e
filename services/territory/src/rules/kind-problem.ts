import type { Question, Text } from "@orrery/protocol/territory/v1/content";
import type { Phrase } from "@orrery/rules";
import { gapsIn, type Key, labelOf, promptsOf, wordingsOf } from "../shared/questions/index.ts";
import { MAX_ANSWERS, MAX_CHOICES, MAX_GAPS, MAX_ITEMS } from "./limits.ts";
import { unaskable } from "./question-phrases.ts";

function repeatIn(texts: readonly Text[]): Phrase | undefined {
  const labels = texts.map(labelOf);
  const repeated = texts.find((_, at) => labels.indexOf(labels[at]) !== at);
  return repeated && unaskable.repeatedChoice(repeated.original || (repeated.picture?.alt ?? ""));
}

function listProblem(choices: readonly Text[], limit: number): Phrase | undefined {
  if (choices.length < 2) return unaskable.noWrongAnswer;
  return choices.length > limit ? unaskable.tooManyChoices(choices.length, limit) : repeatIn(choices);
}

function rightProblem(choices: readonly Text[], right: readonly number[]): Phrase | undefined {
  if (right.length === 0) return unaskable.noRightAnswer;
  return right.length > MAX_ANSWERS || right.some((at) => !choices[at]) ? unaskable.strayAnswer : undefined;
}

function keyProblem(key: Key | undefined): Phrase | undefined {
  if (!key) return unaskable.noRightAnswer;
  if (key.$case === "choice") {
    const { choices, correctChoices, feedback } = key.value;
    if (feedback.length > choices.length) return unaskable.strayFeedback;
    return listProblem(choices, MAX_ITEMS) ?? rightProblem(choices, correctChoices);
  }
  const { answers } = key.value;
  if (answers.length > MAX_ANSWERS) return unaskable.tooManyAnswers(answers.length, MAX_ANSWERS);
  if (answers.every(({ wrong }) => wrong)) return unaskable.noRightAnswer;
  if (key.$case === "typed") return key.value.answers.every(({ text }) => text) ? undefined : unaskable.noRightAnswer;
  const isSound = key.value.answers.every(
    ({ value, tolerance }) => Number.isFinite(value + tolerance) && tolerance >= 0,
  );
  return isSound ? undefined : unaskable.badNumber;
}

function gapsProblem(text: Text | undefined, keys: readonly (Key | undefined)[]): Phrase | undefined {
  if (keys.length === 0) return unaskable.noGap;
  if (keys.length > MAX_GAPS) return unaskable.tooManyGaps(keys.length, MAX_GAPS);
  const isPlaced = (gaps: number[]): boolean => gaps.length === keys.length && keys.every((_, at) => gaps.includes(at));
  if (!wordingsOf(text).map(gapsIn).every(isPlaced)) return unaskable.misplacedGaps;
  const problems = keys.map(keyProblem);
  const at = problems.findIndex(Boolean);
  return problems[at] && unaskable.ofGap(at + 1, problems[at]);
}

/** Why a question's choices and key do not make a question of its kind. */
export function kindProblem(question: Question): Phrase | undefined {
  const { kind, choices, correctChoices, feedback } = question;
  if ((feedback?.choices.length ?? 0) > choices.length) return unaskable.strayFeedback;
  if (!kind) return listProblem(choices, MAX_CHOICES) ?? rightProblem(choices, correctChoices);
  if (kind.$case === "selectAll") return listProblem(choices, MAX_ITEMS) ?? rightProblem(choices, correctChoices);
  if (correctChoices.length > 0) return unaskable.strayChoices;
  if (kind.$case === "ordering") return choices.length < 2 ? unaskable.tooFewItems : listProblem(choices, MAX_ITEMS);
  if (kind.$case === "matching") {
    const { prompts } = kind.value;
    if (prompts.length === 0 || !prompts.every(({ text }) => text)) return unaskable.noPair;
    if (prompts.length > MAX_ITEMS) return unaskable.tooManyPairs(prompts.length, MAX_ITEMS);
    const right = prompts.map(({ choice }) => choice);
    return listProblem(choices, MAX_ITEMS) ?? repeatIn(promptsOf(question)) ?? rightProblem(choices, right);
  }
  if (choices.length > 0) return unaskable.strayChoices;
  if (kind.$case !== "gaps") return keyProblem(kind);
  return gapsProblem(
    question.text,
    kind.value.gaps.map((gap) => gap.kind),
  );
}
