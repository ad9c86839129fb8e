import { folded, oneLine, quoted } from "@orrery/files";
import type { Question, Text } from "@orrery/protocol/territory/v1/content";
import { Difficulty } from "@orrery/protocol/territory/v1/play";
import { isPhrase, type Phrase } from "@orrery/rules";
import { questionProblem } from "../../rules/bank.ts";
import { MAX_CHOICES } from "../../rules/limits.ts";
import { unaskable } from "../../rules/question-phrases.ts";
import { plainText } from "../../rules/text.ts";
import { loss } from "./note-phrases.ts";
import { say } from "./phrases.ts";

/** A question as any format gives it. */
export interface Draft {
  readonly text: string;
  /** Blank ones are dropped. */
  readonly choices: readonly { readonly text: string; readonly right: boolean }[];
  /** The format lists the right answer apart, so the order would give it away. */
  readonly unordered?: boolean;
  readonly topic?: string | undefined;
  readonly difficulty?: string | undefined;
  readonly losses?: readonly Phrase[];
}

/** A question that can be asked and what it lost on the way, or else the reason why there is none. */
export type Outcome = { readonly question: Question; readonly losses: readonly Phrase[] } | Phrase;

/** Far longer than any text that could be kept, even encoded. */
export const MAX_FIELD_LENGTH = 20_000;

const EASY = /^(very |tres )?(easy|facile|beginner|debutant|simple)\.?$/;
const NORMAL = /^(normale?|medium|moderate|average|intermediate|moyen(ne)?|intermediaire|)\.?$/;
const HARD = /^(very |tres )?(hard|difficult|difficile|expert|advanced|avance)\.?$/;
const TRUTH_PAIRS = [
  ["true", "false"],
  ["vrai", "faux"],
];
const SUMS_UP = [
  /^(all|none|both|neither|any) (of )?(the above|the previous|these|those|them)\b|^(all|none|both|neither)\.?$/,
  /^(toutes?|tous|aucune?) (les |ces |des |de ces )?(reponses?|propositions?|choix)\b|^(les deux|aucune? des deux)\.?$/,
];
const NAMES_OTHERS = /^(both |answers |reponses |les reponses )?[a-h](, ?[a-h])*,? (and|or|et|ou|&) [a-h]\b/;
const LABELLED = /^\(?[a-h][).] /i;

const sumsUp = (choice: string): boolean => SUMS_UP.some((pattern) => pattern.test(folded(choice)));

function arranged(choices: string[], unordered: boolean): { ordered: string[]; keepOrder: boolean } {
  const words = choices.map(folded);
  const pair = TRUTH_PAIRS.find((truths) => words.length === 2 && truths.every((truth) => words.includes(truth)));
  if (pair) return { ordered: words[0] === pair[0] ? choices : choices.toReversed(), keepOrder: true };
  const keepOrder =
    choices.some(sumsUp) || words.some((word) => NAMES_OTHERS.test(word)) || words.every((word) => LABELLED.test(word));
  if (!unordered) return { ordered: choices, keepOrder };
  const sorted = choices.toSorted();
  return { ordered: [...sorted.filter((choice) => !sumsUp(choice)), ...sorted.filter(sumsUp)], keepOrder };
}

export function questionFrom(draft: Draft): Outcome {
  const fields = [draft.text, draft.topic ?? "", draft.difficulty ?? "", ...draft.choices.map(({ text }) => text)];
  if (fields.some((field) => field.length > MAX_FIELD_LENGTH)) return say.farTooLong;
  const written = draft.choices.map(({ text, right }) => ({ text: oneLine(text), right }));
  const right = new Set(written.filter((choice) => choice.right).map(({ text }) => text));
  if (right.has("")) return say.blankAnswer;
  const both = written.find((choice) => !choice.right && right.has(choice.text));
  if (both) return say.rightAndWrong(quoted(both.text));
  const distinct = [...new Set(written.map(({ text }) => text))].filter(Boolean);
  if (distinct.length > MAX_CHOICES) return unaskable.tooManyChoices(distinct.length, MAX_CHOICES);
  const { ordered, keepOrder } = arranged(distinct, draft.unordered ?? false);
  const [topic, level] = [oneLine(draft.topic ?? ""), folded(oneLine(draft.difficulty ?? ""))];
  const question: Question = {
    text: plainText(oneLine(draft.text)),
    choices: ordered.map(plainText),
    correctChoices: [...ordered.keys()].filter((at) => right.has(ordered[at] as string)),
    topic: topic === "" ? undefined : plainText(topic),
    difficulty: EASY.test(level) ? Difficulty.EASY : HARD.test(level) ? Difficulty.HARD : Difficulty.NORMAL,
    keepOrder,
  };
  const losses = [
    ...(draft.losses ?? []),
    ...(distinct.length < written.filter(({ text }) => text).length ? [loss.repeatedChoice] : []),
    ...([EASY, NORMAL, HARD].some((known) => known.test(level)) ? [] : [loss.unknownDifficulty]),
  ];
  return questionProblem(question) ?? { question, losses };
}

const TRUE: Text = { original: "True", translations: { fr: "Vrai" } };
const FALSE: Text = { original: "False", translations: { fr: "Faux" } };

/** A statement whose file does not spell its choices out, so that each player reads them in their own language. */
export function statementFrom(draft: Omit<Draft, "choices">, isTrue: boolean): Outcome {
  const choices = [TRUE, FALSE].map((truth) => ({ text: truth.original, right: (truth === TRUE) === isTrue }));
  const read = questionFrom({ ...draft, choices });
  return isPhrase(read) ? read : { ...read, question: { ...read.question, choices: [TRUE, FALSE] } };
}
