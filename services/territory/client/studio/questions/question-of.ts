import type { Question, Text } from "@orrery/protocol/territory/v1/content";
import { type Passage, QuestionKind } from "@orrery/protocol/territory/v1/question_form";
import { allTextsOf, gapMark, gapsIn, labelOf, withGaps } from "../../../src/shared/questions/index.ts";
import { choiceKey, Flaw, keyOf, listOf, orNone, type Writer, written } from "./key-of.ts";
import { type Answer, isBlank, kindOfSheet, type Sheet, typedGap } from "./sheet.ts";

function matching(sheet: Sheet, writer: Writer): Partial<Question> {
  const pairs = sheet.answers.filter(({ prompt }) => !isBlank(prompt));
  if (pairs.length === 0 || pairs.some(isBlank)) throw new Flaw("needsPair");
  const label = (answer: Answer): string | undefined => labelOf(writer.text(answer));
  const distinct = new Map(written(sheet).map((answer) => [label(answer), answer]));
  const prompts = pairs.map((pair) => ({
    text: writer.text(pair.prompt),
    choice: [...distinct.keys()].indexOf(label(pair)),
  }));
  return { choices: listOf([...distinct.values()], writer), kind: { $case: "matching", value: { prompts } } };
}

/** The gaps close up their numbers, and keep their order. */
function gapped(sheet: Sheet, writer: Writer): Partial<Question> {
  const used = [...new Set(gapsIn(sheet.text))].sort((one, other) => one - other);
  if (used.length === 0) throw new Flaw("needsGap");
  const gaps = used.map((at) => {
    try {
      return { kind: keyOf(sheet.gaps?.[at] ?? typedGap(), writer) };
    } catch (flaw) {
      throw Object.assign(flaw as Flaw, { gap: at + 1 });
    }
  });
  const text = withGaps(sheet.text, (at) => gapMark(used.indexOf(at)));
  return { text: writer.text({ text, picture: sheet.picture }), kind: { $case: "gaps", value: { gaps } } };
}

function answersOf(sheet: Sheet, writer: Writer): Partial<Question> {
  const kind = kindOfSheet(sheet);
  if (kind === QuestionKind.MATCHING) return matching(sheet, writer);
  if (kind === QuestionKind.GAPS) return gapped(sheet, writer);
  if (kind === QuestionKind.ORDERING) {
    return { choices: listOf(written(sheet), writer), kind: { $case: "ordering", value: {} } };
  }
  if (kind === QuestionKind.TYPED || kind === QuestionKind.NUMBER)
    return { kind: keyOf(sheet, writer) as Question["kind"] };
  const { feedback, ...key } = choiceKey(sheet, writer);
  return {
    ...key,
    feedback: { choices: feedback },
    kind: kind === QuestionKind.SELECT_ALL ? { $case: "selectAll", value: {} } : undefined,
  };
}

/** A blank answer is left out. Throws a `Flaw`. `earlier` is the question that is being edited. */
export function questionOf(sheet: Sheet, language: string, earlier?: Question): Question {
  const known = earlier ? [...allTextsOf(earlier), earlier.topic] : [];
  const text = (passage: Passage | undefined): Text => {
    const original = passage?.text.trim() ?? "";
    const { translations = {} } = known.find((each) => each?.original === original) ?? {};
    return { original, translations, picture: passage?.picture };
  };
  if (isBlank(sheet)) throw new Flaw("needsText");
  const answers = answersOf(sheet, { language, text });
  const [general, right, wrong] = [sheet.general, sheet.whenRight, sheet.whenWrong].map((each) => orNone(text(each)));
  const choices = answers.feedback?.choices ?? [];
  return {
    text: text(sheet),
    choices: [],
    correctChoices: [],
    keepOrder: false,
    ...answers,
    kind: answers.kind,
    feedback: general || right || wrong || choices.length > 0 ? { general, right, wrong, choices } : undefined,
    seconds: Number(sheet.seconds) || undefined,
    topic: orNone(text({ text: sheet.topic })),
    difficulty: sheet.difficulty,
  };
}
