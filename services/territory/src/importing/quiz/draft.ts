import { folded, oneLine, quoted } from "@orrery/files";
import type { Feedback, Question, Text } from "@orrery/protocol/territory/v1/content";
import { Difficulty } from "@orrery/protocol/territory/v1/play";
import { isPhrase, type Phrase } from "@orrery/rules";
import { questionProblem } from "../../rules/bank.ts";
import { plainText } from "../../rules/text.ts";
import { isEmpty, labelOf } from "../../shared/questions/index.ts";
import { arranged } from "./choice-order.ts";
import { loss } from "./note-phrases.ts";
import { say } from "./phrases.ts";

/** A string becomes one line. */
type Words = string | Text;

export interface DraftChoice {
  readonly text: Words;
  readonly right: boolean;
  readonly feedback?: Text | undefined;
}

/** What every kind of question has, as any format gives it. */
export interface Stem {
  readonly text: Words;
  readonly topic?: string | undefined;
  readonly difficulty?: string | undefined;
  readonly feedback?: Partial<Record<"general" | "right" | "wrong", Words | undefined>>;
  readonly losses?: readonly Phrase[];
}

export interface Draft extends Stem {
  /** Blank ones are dropped. */
  readonly choices: readonly DraftChoice[];
  /** The format lists the right answer apart, so the order would give it away. */
  readonly unordered?: boolean;
  readonly keepOrder?: boolean;
  /** Every right choice is needed, rather than any one. Left out, the question's own words tell. */
  readonly needsAll?: boolean | undefined;
}

/** A question that can be asked and what it lost on the way, or else the reason why there is none. */
export type Outcome = { readonly question: Question; readonly losses: readonly Phrase[] } | Phrase;

/** Far longer than any text that could be kept, even encoded. */
export const MAX_FIELD_LENGTH = 20_000;

const EASY = /^(very |tres )?(easy|facile|beginner|debutant|simple)\.?$/;
const NORMAL = /^(normale?|medium|moderate|average|intermediate|moyen(ne)?|intermediaire|)\.?$/;
const HARD = /^(very |tres )?(hard|difficult|difficile|expert|advanced|avance)\.?$/;
const ASKS_FOR_ALL = /\ball that appl(y|ies)\b|\b(select|choose|tick|check) all\b|\b(cochez|selectionnez) tou(te)?s\b/;

const textOf = (words: Words = ""): Text => (typeof words === "string" ? plainText(oneLine(words)) : words);
const isFarTooLong = (words: Words = ""): boolean =>
  (typeof words === "string" ? words : words.original).length > MAX_FIELD_LENGTH;

export function checked(question: Question, losses: readonly Phrase[]): Outcome {
  return questionProblem(question) ?? { question, losses };
}

/** With an empty text for each choice that has none, up to the last that has one. */
export function feedbackOn(choices: readonly { readonly feedback?: Text | undefined }[]): Text[] {
  const last = choices.findLastIndex(({ feedback }) => !isEmpty(feedback));
  return choices.slice(0, last + 1).map(({ feedback }) => textOf(feedback));
}

function feedbackOf({ feedback = {} }: Stem, choices: Text[]): { feedback?: Feedback } {
  const given = Object.entries(feedback).flatMap(([when, words]) =>
    isEmpty(textOf(words)) ? [] : [[when, textOf(words)]],
  );
  return given.length + choices.length === 0 ? {} : { feedback: { ...Object.fromEntries(given), choices } };
}

/** A question of any kind, from its stem and the parts that its kind has. */
export function questionWith(stem: Stem, parts: Partial<Question>, choiceFeedback: Text[] = []): Outcome {
  if ([stem.text, stem.topic, stem.difficulty, stem.feedback?.general].some(isFarTooLong)) return say.farTooLong;
  const [topic, level] = [oneLine(stem.topic ?? ""), folded(oneLine(stem.difficulty ?? ""))];
  const question: Question = {
    text: textOf(stem.text),
    choices: [],
    correctChoices: [],
    topic: topic === "" ? undefined : plainText(topic),
    difficulty: EASY.test(level) ? Difficulty.EASY : HARD.test(level) ? Difficulty.HARD : Difficulty.NORMAL,
    keepOrder: false,
    kind: undefined,
    ...parts,
    ...feedbackOf(stem, choiceFeedback),
  };
  const isKnown = [EASY, NORMAL, HARD].some((known) => known.test(level));
  return checked(question, [...(stem.losses ?? []), ...(isKnown ? [] : [loss.unknownDifficulty])]);
}

export type Choice = DraftChoice & { readonly text: Text };

/** Without the blank and the repeated, or the reason why they make no key. */
export function distinctChoices(choices: readonly DraftChoice[]): { distinct: Choice[]; losses: Phrase[] } | Phrase {
  if (choices.some(({ text }) => isFarTooLong(text))) return say.farTooLong;
  const written = choices.map((choice) => ({ ...choice, text: textOf(choice.text) }));
  if (written.some(({ text, right }) => right && isEmpty(text))) return say.blankAnswer;
  const filled = written.filter(({ text }) => !isEmpty(text));
  const copies = [...Map.groupBy(filled, ({ text }) => labelOf(text)).values()];
  const both = copies.find((each) => new Set(each.map(({ right }) => right)).size > 1)?.[0];
  if (both) return say.rightAndWrong(quoted(both.text.original));
  const distinct = copies.map(([first]) => first as Choice);
  return { distinct, losses: distinct.length < filled.length ? [loss.repeatedChoice] : [] };
}

export const rightAmong = (choices: readonly DraftChoice[]): number[] =>
  choices.flatMap(({ right }, at) => (right ? at : []));

export function questionFrom(draft: Draft): Outcome {
  const read = isFarTooLong(draft.text) ? say.farTooLong : distinctChoices(draft.choices);
  if (isPhrase(read)) return read;
  const { ordered, keepOrder } = arranged(read.distinct, draft.unordered ?? false);
  const correctChoices = rightAmong(ordered);
  const needsAll =
    draft.needsAll ?? (correctChoices.length > 1 && ASKS_FOR_ALL.test(folded(textOf(draft.text).original)));
  const parts: Partial<Question> = {
    choices: ordered.map(({ text }) => text),
    correctChoices,
    keepOrder: keepOrder || (draft.keepOrder ?? false),
    ...(needsAll && { kind: { $case: "selectAll", value: {} } }),
  };
  return questionWith({ ...draft, losses: [...(draft.losses ?? []), ...read.losses] }, parts, feedbackOn(ordered));
}

/** For a file that does not spell them out, so that each player reads them in their own language. */
export function truthChoices(isTrue: boolean): DraftChoice[] {
  return [
    { text: { original: "True", translations: { fr: "Vrai" } }, right: isTrue },
    { text: { original: "False", translations: { fr: "Faux" } }, right: !isTrue },
  ];
}

export function statementFrom(stem: Stem, isTrue: boolean): Outcome {
  return questionFrom({ ...stem, choices: truthChoices(isTrue), needsAll: false });
}
