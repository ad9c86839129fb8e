import { Question } from "@orrery/protocol/territory/v1/content";
import { QuestionKind } from "@orrery/protocol/territory/v1/question_form";
import { expect, test } from "vitest";
import { keyTexts } from "../../../src/shared/questions/index.ts";
import { EVERY_KIND, written } from "../../../test/every-kind.ts";
import { questionOf } from "./question-of.ts";
import { asKind, sheetOf, typedGap } from "./sheet.ts";

const picture = { hash: "abc", alt: "A map", width: 4, height: 3 };
const rich = Question.fromPartial({
  ...written({ ask: { en: "Is it?", fr: "L’est-ce ?" }, right: { en: "True", fr: "Vrai" }, wrong: ["False"] }),
  feedback: { right: { original: "Yes", picture }, choices: [{}, { original: "No" }] },
  seconds: 45,
});
rich.choices[1].picture = picture;

test.for([...Object.values(EVERY_KIND), rich])(
  "question %# is saved as it was opened, in either language",
  (question) => {
    for (const language of ["en", "fr"]) {
      expect(Question.fromPartial(questionOf(sheetOf(question, language), language, question))).toEqual(
        Question.fromPartial(question),
      );
    }
  },
);

test("a sheet that 0.1.0 left on the device is a question of one choice", () => {
  const answers = ["A", "", "B"].map((text) => ({ text, isRight: text === "B" }));
  const question = questionOf(
    { text: "Which?", answers, topic: "", difficulty: "DIFFICULTY_EASY", keepOrder: true },
    "en",
  );
  expect(question).toMatchObject({ kind: undefined, feedback: undefined, correctChoices: [1], keepOrder: true });
});

test("gaps close up once one is deleted, and a flaw names its gap", () => {
  const sheet = { ...sheetOf(EVERY_KIND.gaps, "en"), text: "[[4]] and [[2]]" };
  const question = questionOf(sheet, "en");
  expect([question.text.original, keyTexts(question)]).toEqual(["[[2]] and [[1]]", ["(1) 8; (2) night"]]);
  expect(() => questionOf({ ...sheet, gaps: { ...sheet.gaps, 3: typedGap() } }, "en")).toThrow(
    expect.objectContaining({ code: "needsAnswer", gap: 4 }),
  );
});

test("a tolerance may be a percentage, and a key that reads two ways is never guessed", () => {
  const sheet = (text) =>
    asKind(
      { ...sheetOf(EVERY_KIND.typed, "en"), answers: [{ text, isRight: true, tolerance: "5 %" }] },
      QuestionKind.NUMBER,
    );
  expect(keyTexts(questionOf(sheet("-200"), "en"))).toEqual(["-200 ± 10"]);
  expect(() => questionOf(sheet("1,500"), "en")).toThrow("unclearNumber");
});
