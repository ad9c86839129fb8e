import { hash } from "node:crypto";
import { Question } from "@orrery/protocol/territory/v1/content";
import { expect, test } from "vitest";
import { mergeQuestions } from "./bank.ts";
import { inheritIdentities } from "./corrections.ts";
import { identityOf, questionKey, succeeding } from "./identity.ts";
import { isRewritten } from "./likeness.ts";
import { remark } from "./marking-scheme.ts";

/** `Text|choice|*right choice` */
function ask(line) {
  const [original, ...choices] = line.split("|");
  return Question.fromPartial({
    text: { original },
    choices: choices.map((choice) => ({ original: choice.replace("*", "") })),
    correctChoices: choices.flatMap((choice, at) => (choice.startsWith("*") ? at : [])),
  });
}
const OTHER = ask("Is snow white?|*Yes|No");

test("an unedited question is known by the fingerprint that stored answers and erased banks hold", () => {
  for (const question of Array.from({ length: 30 }, (_, n) => ask(`Où est ${n} ?|*Ici|Là`))) {
    expect(identityOf(question)).toBe(hash("sha256", questionKey(question), "base64url").slice(0, 22));
  }
  expect(identityOf({ ...Question.create(), fingerprint: "kept" })).toBe("kept");
});

test.for([
  ["Captial of Peru?|*Lima|Quito|Bogota", "Capital of Peru ?|*Lima|Quito|Bogota", "alone"],
  ["Capital of Peru?|*Lima|Quito|Bogota", "Capital of Peru?|Bogotá|*Lima|Quito", "alone"],
  ["Captial of Peru?|Lima|*Quito|Bogota", "Capital of Peru?|*Lima|Quito|Bogota", "with its file"],
  ["Capital of Peru?|*Lima|Quito|Bogota", "Capital of Peru?|*Lima|Quito|Cusco", "with its file"],
  ["Teh sun is a star|*True|False", "The sun is a star.|*True|False", "with its file"],
  ["Is Iran in Asia?|*True|False", "Is Iraq in Asia?|True|*False", "never"],
  ["Is 17 prime?|*Yes|No|Maybe", "Is 19 prime?|*Yes|No|Maybe", "never"],
  ["What is 2 + 2?|*4|0|1", "What is 2 × 2?|*4|0|1", "never"],
  ["Je ___ (manger)|*mange|manges|mangent", "Il ___ (manger)|*mange|manges|mangent", "never"],
  ["Which is a mammal?|*Whale|Shark|Trout", "Which is a mammal?|*Bat|Owl|Trout", "never"],
])("importing tells that %s became %s: %s", ([was, is, when]) => {
  const isTold = (...rest) => {
    const { questions } = mergeQuestions([ask(was), OTHER], [ask(is), ...rest], false);
    expect(questions.map(questionKey)).toContain(questionKey(ask(is)));
    expect(identityOf(questions[0])).toBe(identityOf(ask(was)));
    return questions.length === 2;
  };
  expect([isTold(), isTold(OTHER)]).toEqual([when === "alone", when !== "never"]);
});

test("two lookalikes in one file are two questions, and an edited question's first words make no twin", () => {
  const [first, mended] = [ask("Captial of Peru?|*Lima|Quito|Cusco"), ask("Capital of Peru?|*Lima|Quito|Cusco")];
  expect(mergeQuestions([first], [first, mended], false)).toMatchObject({ added: 1, unchanged: 1 });
  const edited = succeeding(first, mended);
  expect(mergeQuestions([edited], [first], false)).toMatchObject({ added: 0, updated: 1 });
  expect(new Set(mergeQuestions([edited], [first, mended], false).questions.map(identityOf)).size).toBe(2);
  expect(inheritIdentities([edited], [OTHER, mended]).map(identityOf)).toEqual([OTHER, first].map(identityOf));
});

test("an edit makes another question only when it leaves nothing of the first", () => {
  const peru = ask("Capital of Peru?|*Lima|Quito|Cusco");
  expect(isRewritten(peru, ask("Where does the president live?|*Lima|Quito|Cusco"))).toBe(false);
  expect(isRewritten(peru, ask("Capital of Peru?|*The first|The second"))).toBe(false);
  expect(isRewritten(peru, ask("Who wrote Emma?|*Austen|Eliot"))).toBe(true);
  expect(isRewritten(OTHER, ask("Do pigs fly?|Yes|*No"))).toBe(true);
});

test("an answer has one mark, by the latest version that offers it", () => {
  const versions = ["?|*Quito|Lmia|1532", "?|Quito|*Lmia|1532", "?|*Lima|Quito|*1533", "?|*Its capital|Quito"].map(ask);
  const marks = (version) => version.choices.map((_, choice) => remark(version, choice, versions));
  const expected = [
    { answer: "Quito", right: false },
    { answer: "Lima", right: true },
    { answer: "1532", right: false },
  ];
  expect([marks(versions[0]), marks(versions[1])]).toEqual([expected, expected]);
});
