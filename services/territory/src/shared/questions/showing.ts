import type { Question, Text } from "@orrery/protocol/territory/v1/content";
import type { MarkedQuestion, OpenQuestion } from "@orrery/protocol/territory/v1/play";
import { type Blank, type Passage, QuestionKind } from "@orrery/protocol/territory/v1/question_form";
import type { Response, ResponsePart } from "@orrery/protocol/territory/v1/response";
import { inLanguage, languageCode } from "../../rules/text.ts";
import { type Key, keysOf, ownKeysOf, promptsOf } from "./keys.ts";
import { markResponse } from "./mark.ts";
import { writeNumber } from "./numbers.ts";
import { hasWildcard, shownSpelling } from "./spelling.ts";

/** The question's own choices in the order shown. With gaps, those of each gap follow one another. */
export type Order = readonly number[];

const KINDS = {
  choice: QuestionKind.CHOICE,
  selectAll: QuestionKind.SELECT_ALL,
  typed: QuestionKind.TYPED,
  number: QuestionKind.NUMBER,
  matching: QuestionKind.MATCHING,
  ordering: QuestionKind.ORDERING,
  gaps: QuestionKind.GAPS,
};

export const kindOfQuestion = ({ kind }: Pick<Question, "kind">): QuestionKind => KINDS[kind?.$case ?? "choice"];

/** The choices that are shown for one part of a response. */
export function orderAt(question: Question, order: Order, part: number): Order {
  if (question.kind?.$case !== "gaps") return order;
  const lengths = keysOf(question).map((key) => (key.$case === "choice" ? key.value.choices.length : 0));
  const from = lengths.slice(0, part).reduce((sum, length) => sum + length, 0);
  return order.slice(from, from + (lengths[part] ?? 0));
}

function withChoices(response: Response, change: (choice: number, part: number) => number | undefined): Response {
  const parts = response.parts.map((part, at) =>
    part.choice === undefined ? part : { choice: change(part.choice, at) },
  );
  return { ...response, parts };
}

/** From places among the choices shown to places among the question's own. */
export function asOwn(question: Question, order: Order, shown: Response): Response {
  return withChoices(shown, (choice, part) => orderAt(question, order, part)[choice]);
}

function passageOf(text: Text, language: string): Passage {
  return { text: inLanguage(text, language), picture: text.picture };
}

/** All that a player may know before they answer. One choice among plain words needs no form. */
export function shownQuestion(
  question: Question,
  order: Order,
  language: string,
): Pick<OpenQuestion, "text" | "choices" | "form"> {
  const listed = question.choices.length > 0 ? order.map((at) => question.choices[at]) : [];
  const words = {
    text: inLanguage(question.text, language),
    choices: listed.map((each) => inLanguage(each, language)),
  };
  const picture = question.text?.picture;
  if (!question.kind && !picture && !listed.some((choice) => choice?.picture)) return words;
  const blankOf = (key: Key, part: number): Blank => {
    const choices = key.$case === "choice" ? orderAt(question, order, part).map((at) => key.value.choices[at]) : [];
    const unit = key.$case === "number" ? inLanguage(key.value.unit, language) : "";
    return { kind: KINDS[key.$case], choices: choices.map((choice) => inLanguage(choice, language)), unit };
  };
  const form = {
    kind: kindOfQuestion(question),
    picture,
    choicePictures: Object.fromEntries(listed.flatMap((choice, at) => (choice?.picture ? [[at, choice.picture]] : []))),
    prompts: promptsOf(question).map((prompt) => passageOf(prompt, language)),
    blanks: ownKeysOf(question).map(blankOf),
  };
  return { ...words, form };
}

function rightPart(key: Key, language: string): ResponsePart {
  if (key.$case === "choice") return { choice: key.value.correctChoices[0] };
  if (key.$case === "number") {
    return { text: writeNumber(key.value.answers.find(({ wrong }) => !wrong)?.value ?? 0, languageCode(language)) };
  }
  const spellings = key.value.answers.flatMap(({ text, wrong }) => (wrong ? [] : inLanguage(text, language)));
  return { text: shownSpelling(spellings.find((spelling) => !hasWildcard(spelling)) ?? spellings[0] ?? "") };
}

/** What a player is told of their response, which names the question's own choices. */
export function shownMark(
  question: Question,
  order: Order,
  own: Response | undefined,
  language: string,
): Pick<MarkedQuestion, "response" | "correction"> {
  if (!question.kind && !question.feedback) return {};
  const asShown = (response: Response): Response =>
    withChoices(response, (choice, part) => orderAt(question, order, part).indexOf(choice));
  const { rightParts, feedback } = markResponse(question, own);
  const parts =
    question.kind?.$case === "selectAll"
      ? order.flatMap((choice) => (question.correctChoices.includes(choice) ? { choice } : []))
      : keysOf(question).map((key) => rightPart(key, language));
  return {
    response: question.kind && own && asShown(own),
    correction: {
      key: asShown({ parts, language: "" }),
      rightParts,
      feedback: feedback.map((text) => passageOf(text, language)),
    },
  };
}
