import { workbook } from "@orrery/files/testing";
import { expect, test } from "vitest";
import { readQuizFile } from "../quiz-file.ts";
import { outcome } from "./reading.fixtures.ts";

const ROME = "Capital? Oslo | *Rome | Bern";
const under = (header, ...rows) => outcome([header, ...rows].join("\n"));
const HEADER = "Question,A,B,C,Correct";
const has = (text) => expect.stringContaining(text);

test.for([
  "Question,A,B,C,Answer\nCapital?,Oslo,Rome,Bern,b",
  "question_text,option_1,option_2,option_3,correct_option\nCapital?,Oslo,Rome,Bern,2",
  "Question #,Question,Choice A,Choice B,Choice C (optional),Right answer\n1,Capital?,Oslo,Rome,Bern,ROME",
  "Question,Question text,Answer one,Answer two,Answer three,Key\n1,Capital?,Oslo,Rome,Bern,Option B",
  "N°;Énoncé;Réponse A;Réponse B;Réponse C;Bonne réponse\n1;Capital?;Oslo;Rome;Bern;B) Rome",
  "Intitulé de la question;Proposition 1;Proposition 2;Proposition 3;Réponse(s) correcte(s)\nCapital?;Oslo;Rome;Bern;2,0",
  "Solution,C,B,A,Prompt\n(B),Bern,Rome,Oslo,Capital?",
  "Question,Answer,Answer,Answer,Correct\nCapital?,Oslo,Rome,Bern,B.",
  "Question,Choices,,,Answer\nCapital?,Oslo,Rome,Bern,B",
  "Question,A,B,C,Answer\nCapital?,Oslo,Rome,Bern,２",
  "Question,A,B,C,Answer\nCapital?,Oslo,Rome,Bern,Rome.",
  "Question,A,B,C,Answer\nCapital?,Oslo,Rome,Bern,2.00E+00",
  "Question,Options,Answer\nCapital?,Oslo|Rome|Bern,Rome",
  `Question,Options,Answer\nCapital?,"['Oslo', 'Rome', 'Bern']",B`,
  "Question,Option 0,Option 1,Option 2,Answer\nCapital?,Oslo,Rome,Bern,1",
  "Question,A,B,C,D,Correct letter,Correct answer\nCapital?,Oslo,Rome,Bern,,B,Rome",
  "Question,A,B,C,D,Correct\nCapital?,Oslo,,Rome,Bern,C",
  "| Question | A | B | C | Correct |\n|---|---|---|---|---|\n| Capital? | Oslo | Rome | Bern | B |",
  '[{"text": "Capital?", "choices": ["Oslo", "Rome", "Bern"], "correct": ["Rome"]}]',
])("the usual headings and answers are read: %s", async (text) => {
  expect(await outcome(text)).toEqual([ROME]);
});

test.for([
  "Question,Correct,Wrong 1,Wrong 2\nCapital?,Rome,Oslo,Bern",
  "Question;Bonne réponse;Mauvaise réponse;Mauvaise réponse\nCapital?;Rome;Oslo;Bern",
  "Question,Answer,Option 2,Option 3\nCapital?,Rome,Oslo,Bern",
  "question,correct_answer,incorrect_answers\nCapital&#63;,Rome,Oslo;Bern",
])("a right answer that has its own column does not give itself away by coming first: %s", async (text) => {
  expect(await outcome(text)).toEqual(["Capital? Bern | Oslo | *Rome"]);
});

test("an answer that may be a text or a place follows its column's habit, and is skipped if there is none", async () => {
  const sum = "1 + 1?,2,3,4,2";
  expect((await under(HEADER, "Capital?,Oslo,Rome,Bern,Rome", sum))[1]).toBe("1 + 1? *2 | 3 | 4");
  expect((await under(HEADER, "Capital?,Oslo,Rome,Bern,2", sum))[1]).toBe("1 + 1? 2 | *3 | 4");
  expect(await under("Question,A,B,C,Answer number", sum)).toEqual(["1 + 1? 2 | *3 | 4"]);
  expect((await under(HEADER, "Capital?,Oslo,Rome,Bern,B", sum))[1]).toEqual(
    has('row 3: its right answer, "2", may be'),
  );
  expect((await under(HEADER, "Capital?,Oslo,Rome,Bern,Rome", "Sea?,Red,Pink,Tan,1", sum))[2]).toEqual(has("may be"));
  expect((await under(HEADER, "Capital?,Oslo,Rome,Bern,B", "Vitamin?,C,D,A,A"))[1]).toBe("Vitamin? *C | D | A");
  expect(await under(HEADER, "Same?,1,2,3,2")).toEqual(["Same? 1 | *2 | 3"]);
});

test("among numbers, a slip in a column of texts is not taken for a place", async () => {
  expect((await under(HEADER, "Capital?,Oslo,Rome,Bern,Rome", "Legs?,4,6,8,3"))[1]).toEqual(
    has("not one of its choices"),
  );
});

test("places count from 0 only where the file shows it", async () => {
  const rows = ["Capital?,Oslo,Rome,Bern,1", "Sea?,Red,Pink,Tan,0"];
  expect(await under("Question,A,B,C,Answer index", ...rows)).toEqual([ROME, "Sea? *Red | Pink | Tan"]);
  await expect(under(HEADER, ...rows)).rejects.toThrow("from 0 or from 1");
  await expect(outcome('[{"question": "Q?", "options": ["a1", "b1", "c1"], "answer": 1}]')).rejects.toThrow(
    "from 0 or from 1",
  );
});

test("several answers may be right", async () => {
  for (const answer of ['"A, C"', "1;3", "a et c", "Oslo|Bern"]) {
    expect(await under(HEADER, `Cold?,Oslo,Rome,Bern,${answer}`)).toEqual(["Cold? *Oslo | Rome | *Bern"]);
  }
});

test("a statement needs no choices, but a lone F is not taken for false", async () => {
  expect(await under("Question,Answer", "Wet?,T", "Dry?,faux")).toEqual(["Wet? *True | False", "Dry? True | *False"]);
  expect(await under("Question,Answer", "Fluorine?,F", "Iron?,Fe")).toEqual(["Fluorine? typed: F", "Iron? typed: Fe"]);
  expect(
    await outcome(
      workbook([
        {
          rows: [
            ["Question", "Choix 1", "Choix 2", "Réponse"],
            ["Sec ?", true, false, false],
          ],
        },
      ]),
    ),
  ).toEqual(["Sec ? Vrai | *Faux"]);
});

test.for([
  ["Sea?,Red,Pink,Tan,", "it has no right answer"],
  ["Sea?,Red,Pink,Tan,D", 'its right answer, "D", is not one of its choices'],
  ["Sea?,Red,Pink,,C", "not one of its choices"],
  ["Sea?,Red,Pink,Tan,Redd", "not one of its choices"],
  ["Sea?,Red,Pink,Tan,B) Red", "not one of its choices"],
  ["Sea?,Red,Red,Tan,A", "both right and wrong"],
  ["Sea?,Red,,,A", "no wrong answer"],
  [",Red,Pink,Tan,A", "the question is blank"],
  ["Sea, pray?,Red,Pink,Tan,A", "more cells than the header"],
  ["Sea?,Red,#REF!,Tan,A", "the error #REF!"],
  ["Capital?,Bern,Oslo,Rome,C", "it repeats row 2"],
])("the row %s is skipped with its place and reason", async ([row, why]) => {
  expect(await under(HEADER, "Capital?,Oslo,Rome,Bern,B", "", row)).toEqual([
    ROME,
    expect.stringMatching(`^row 4: .*${RegExp.escape(why)}`),
  ]);
});

test("topic and difficulty are kept, and choices that speak of each other keep their order", async () => {
  const text = "Thème;Difficulté;Question;A;B;C;Réponse\nMer;Très facile;Un ?;x;y;A et B;C\n;;Deux ?;x;y;z;C";
  expect((await readQuizFile({ name: "", bytes: Buffer.from(text) })).questions).toMatchObject([
    { topic: { original: "Mer" }, difficulty: "DIFFICULTY_EASY", keepOrder: true },
    { topic: undefined, difficulty: "DIFFICULTY_NORMAL", keepOrder: false },
  ]);
});

test("in Kahoot's layout an answer is always a place, and the empty numbered rows are no questions", async () => {
  const answers = [1, 2, 3, 4].map((nth) => `Answer ${nth} - max 75 characters`);
  const rows = [
    [null, "Our class quiz"],
    [],
    [
      null,
      "Question - max 120 characters",
      ...answers,
      "Time limit (sec) – 5, 10 or 20 secs",
      "Correct answer(s) - choose at least one",
    ],
    [1, "1 + 1?", 4, 3, 2, 1, 20, 3],
    [2, "Even?", 2, 4, 5, null, 20, 1.2],
    [3, "2 + 2?", 4, 5, 6, null, 20, 4],
    [4, null, null, null, null, null, 20],
  ];
  expect(await outcome(workbook([{ rows }]))).toEqual([
    "1 + 1? 4 | 3 | *2 | 1",
    "Even? *2 | *4 | 5",
    'row 6: its right answer, "4", is not one of its choices',
  ]);
});

test("with no choices an answer is typed, unless it may name one in a column that is not understood", async () => {
  expect(await under("Question;Answer", "Pi?;3,14", "Bond?;007", "Grey?;grey | gray", "Times?;*")).toEqual([
    "Pi? number: 3.14",
    "Bond? typed: 007",
    "Grey? typed: grey / gray",
    "Times? typed: \\*",
  ]);
  expect(await under("No;Question;Answer", "1;Sea?;Red")).toEqual(["Sea? typed: Red"]);
  await expect(under("Question;Eins;Zwei;Solution", "Sea?;Red;Tan;2")).rejects.toThrow("no wrong answer");
  await expect(under("Question;Answer", "Sea? a) Red b) Tan;A")).rejects.toThrow("no wrong answer");
});

test("a column gives each row its kind, and another its feedback", async () => {
  const sheet =
    "Type,Question,A,B,C,Correct,Explanation\ncheckbox,Cold?,Oslo,Rome,Bern,A;C,North\nshort answer,Sea?,,,,Red,";
  expect(await outcome(sheet)).toEqual(["Cold? all: *Oslo | Rome | *Bern", "Sea? typed: Red"]);
  const { questions } = await readQuizFile({ name: "", bytes: Buffer.from(sheet) });
  expect(questions.map(({ feedback }) => feedback?.general.original)).toEqual(["North", undefined]);
});
