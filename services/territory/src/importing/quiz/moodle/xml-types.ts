import { childrenOf, childText } from "@orrery/files/xml";
import { type Outcome, questionFrom, truthChoices } from "../draft.ts";
import { loss } from "../note-phrases.ts";
import { say } from "../phrases.ts";
import { truthIn } from "../readings.ts";
import { CLOZE_GAP, clozePart, GapList } from "./cloze.ts";
import { choiceKey, choicesOf, type Graded, isAnything, numberKey, typedKey } from "./keys.ts";
import { choiceQuestion, gapsQuestion, keyedQuestion, matchingQuestion, orderingQuestion } from "./kinds.ts";
import { LeftOut } from "./left-out.ts";
import type { XmlQuestion } from "./xml-question.ts";

type Reader = (question: XmlQuestion) => Outcome;

export function choice(
  question: XmlQuestion,
  isMultiple = question.flag("single") === false,
  answers = question.answers(),
): Outcome {
  const keepOrder = question.flag("shuffleanswers") === false;
  const { passages } = question;
  return choiceQuestion({ ...question.stem(), ...choicesOf(answers, isMultiple, passages), keepOrder }, passages);
}

/** These give each right choice the same mark, whatever it is. */
function allOrNothing(question: XmlQuestion): Outcome {
  const answers = question.answers().map((answer) => ({ ...answer, credit: answer.credit > 0 ? 100 : 0 }));
  return choice(question, true, answers);
}

/** Old files name the two in the site's language, and then the first is "true". */
function statement(question: XmlQuestion): Outcome {
  const answers = question.answers(true).map((answer, at) => ({ ...answer, says: truthIn(answer.text) ?? at === 0 }));
  const [right, ...others] = answers.filter(({ credit }) => credit >= 100);
  if (!right || others.length > 0) return say.noFullCredit;
  const choices = truthChoices(right.says).map((each, at) => ({
    ...each,
    feedback: question.passages.feedback(answers.find(({ says }) => says === (at === 0))?.feedback),
  }));
  return questionFrom({ ...question.stem(), choices, needsAll: false });
}

function shortAnswer(question: XmlQuestion): Outcome {
  const key = typedKey(question.answers(true), question.flag("usecase") ?? false, question.passages);
  return keyedQuestion(question.stem(), key);
}

/** The answers are in the unit whose multiplier is 1. `answers` have their tolerance after a colon. */
export function numberQuestion(question: XmlQuestion, answers: readonly Graded[]): Outcome {
  const { element, passages } = question;
  const units = childrenOf(childrenOf(element, "units")[0], "unit");
  const unit = childText(
    units.find((each) => Number(childText(each, "multiplier") || 1) === 1),
    "unit_name",
  );
  if (units.length > 0 && !unit) return say.noPlainUnit;
  if (units.length > 1 || (unit && question.flag("unitgradingtype"))) passages.losses.push(loss.units);
  const { key, otherwise } = numberKey(answers, unit, passages);
  const stem = question.stem();
  return keyedQuestion({ ...stem, feedback: { ...stem.feedback, wrong: otherwise ?? stem.feedback?.wrong } }, key);
}

function numerical(question: XmlQuestion): Outcome {
  const answers = question.answers(true).map((answer) => {
    const isNumber = answer.text !== "" && !isAnything(answer);
    return { ...answer, text: isNumber ? `${answer.text}:${childText(answer.element, "tolerance")}` : "*" };
  });
  return numberQuestion(question, answers);
}

function matching(question: XmlQuestion, answerFormat: "auto" | "html"): Outcome {
  const pairs = childrenOf(question.element, "subquestion").map((pair) => ({
    prompt: question.shown(pair),
    answer: question.shown(childrenOf(pair, "answer")[0], answerFormat),
  }));
  return matchingQuestion(question.stem(), pairs);
}

/** Moodle goes by the order in the file. Its exports number the items too. */
function ordering(question: XmlQuestion): Outcome {
  const items = question.answers();
  const isNumbered = new Set(items.map(({ credit }) => credit)).size === items.length && items.length > 2;
  if (isNumbered && items.some(({ credit }, at) => credit < (items[at - 1]?.credit ?? credit))) return say.twoOrders;
  return orderingQuestion(
    question.stem(),
    items.map((item) => question.passages.text(item)),
  );
}

function cloze(question: XmlQuestion): Outcome {
  const { text: whole, passages } = question;
  const partOf = (inside: string): ReturnType<typeof clozePart> =>
    clozePart(inside, (text) => ({ ...whole, text, format: "html" }), passages);
  const [only, ...others] = whole.text.matchAll(CLOZE_GAP);
  const part = only && others.length === 0 ? partOf(only[1] ?? "") : undefined;
  if (part?.$case === "ticks") {
    return questionFrom({ ...question.stem(whole.text.replace(CLOZE_GAP, " ")), choices: part.value, needsAll: true });
  }
  const gaps = new GapList(passages);
  const words = whole.text.replace(CLOZE_GAP, (_, inside) => gaps.add(partOf(inside), whole));
  // A gap that is left as it was would show its answer.
  if (/\{\d*\s*:\s*[a-z_]{2,20}\s*:|\{#\d+\}/i.test(words)) return say.brokenGap;
  return gapsQuestion(question.stem(words), gaps.keys);
}

/** `[[3]]` is a gap for the third word, and offers every word of that one's group. */
function missingWords(question: XmlQuestion, tag: string): Outcome {
  const { text: whole, passages } = question;
  const options = childrenOf(question.element, tag).map((option) => ({
    text: question.shown(option, "auto"),
    group: childText(option, "group") || "1",
  }));
  const gaps = new GapList(passages);
  const words = whole.text.replace(/\[\[(\d+)\]\]/g, (_, nth) => {
    const wanted = options[Number(nth) - 1];
    if (!wanted) throw new LeftOut(say.brokenGap);
    const offered = new Map(
      options.filter(({ group }) => group === wanted.group).map(({ text }) => [text.original, text]),
    );
    const choices = [...offered].map(([words, text]) => ({ text, right: words === wanted.text.original }));
    return gaps.add(choiceKey(choices, false, passages), whole);
  });
  return gapsQuestion(question.stem(words), gaps.keys);
}

/** By the `type` of a question. */
export const XML_READERS: Readonly<Record<string, Reader>> = {
  multichoice: (question) => choice(question),
  multichoiceset: allOrNothing,
  oumultiresponse: allOrNothing,
  truefalse: statement,
  shortanswer: shortAnswer,
  numerical,
  matching: (question) => matching(question, "auto"),
  match: (question) => matching(question, "auto"),
  ddmatch: (question) => matching(question, "html"),
  ordering,
  cloze,
  multianswer: cloze,
  gapselect: (question) => missingWords(question, "selectoption"),
  ddwtos: (question) => missingWords(question, "dragbox"),
  essay: () => say.essay,
  description: () => say.description,
};
