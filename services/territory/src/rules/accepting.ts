import type { Question } from "@orrery/protocol/territory/v1/content";
import type { Response } from "@orrery/protocol/territory/v1/response";
import { isPhrase, type Phrase } from "@orrery/rules";
import { answerFitting, type Key, keysOf, literally, readNumber, wordingsOf } from "../shared/questions/index.ts";
import { questionProblem } from "./bank.ts";
import { unaskable } from "./question-phrases.ts";
import { plainText } from "./text.ts";

/** Ahead of the listed mistake that would catch it, and otherwise last, since players are shown the first. */
function inserted<Answer>(answers: readonly Answer[], answer: Answer, mistake: unknown): Answer[] {
  return mistake ? answers.flatMap((each) => (each === mistake ? [answer, each] : [each])) : [...answers, answer];
}

function widened(key: Key, typed: string | undefined, language: string): Key | Phrase {
  if (key.$case === "choice" || !typed?.trim()) return key;
  const fitting = answerFitting(key, typed, language);
  if (fitting && !fitting.wrong) return key;
  if (key.$case === "typed") {
    const answer = { text: plainText(literally(typed.trim())), wrong: false };
    return { ...key, value: { ...key.value, answers: inserted(key.value.answers, answer, fitting) } };
  }
  const [value] = readNumber(typed, language, wordingsOf(key.value.unit));
  if (value === undefined) return unaskable.notANumber(typed);
  const answers = inserted(key.value.answers, { value, tolerance: 0, wrong: false }, fitting);
  return { ...key, value: { ...key.value, answers } };
}

/**
 * The question with a key that also takes what was typed in `response`, in every gap or only in the one at `part`; or
 * why there can be none. Its identity stays, so `remark` then finds that answer right for everyone who gave it.
 */
export function accepting(question: Question, response: Response, part?: number): Question | Phrase {
  const { kind } = question;
  if (kind?.$case !== "typed" && kind?.$case !== "number" && kind?.$case !== "gaps") return unaskable.nothingTyped;
  const keys: Key[] = [];
  for (const [at, key] of keysOf(question).entries()) {
    const wider = (part ?? at) === at ? widened(key, response.parts[at]?.text, response.language) : key;
    if (isPhrase(wider)) return wider;
    keys.push(wider);
  }
  const gaps = { $case: "gaps", value: { gaps: keys.map((key) => ({ kind: key })) } } as const;
  const accepted = { ...question, kind: kind.$case === "gaps" ? gaps : (keys[0] as typeof kind) };
  return questionProblem(accepted) ?? accepted;
}
