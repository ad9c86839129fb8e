import { expect, test } from "vitest";
import { readQuizFile } from "../quiz-file.ts";
import { outcome } from "./reading.fixtures.ts";

const ROME = "Capital? Oslo | *Rome";

test.for([
  ["Capital?{~Oslo =Rome}", ROME],
  ["Capital? {~Oslo=Rome}", ROME],
  ["Capital? { ~ Oslo = Rome }", ROME],
  ["// Week 1\n::One::\n\nCapital?\n\n{\n  ~Oslo # No \\= cold\n\n  =Rome#Yes\n  ####See the map\n}\n", ROME],
  ["Capital?{~%50%Oslo ~%100%Rome}", ROME],
  ["::One::[html]<p>Capital?<br></p>{\n\t~<p>Oslo</p>\n\t=<p><b>R&\\#111;me</b></p>\n}", ROME],
  ["Cold?{~%50%Oslo ~%-100%Rome ~%50%Bern}", "Cold? *Oslo | Rome | *Bern"],
  ["The {~Loire =Seine} crosses Paris.", "The _____ crosses Paris. Loire | *Seine"],
  ["Ice is hot.{F#It is not.}", "Ice is hot. True | *False"],
  ["Is 1\\:2 \\= \\{½\\}?{=\\~yes ~\\#no}", "Is 1:2 = {½}? *~yes | #no"],
  ["Einstein?{~E\\=mc3 =E\\=mc2}", "Einstein? E=mc3 | *E=mc2"],
  ["Capital? {=Rome#Yes ~Oslo#No\n~Bern#No ~Riga#No}", "Capital? *Rome | Oslo | Bern | Riga"],
  ["Capital? {~Oslo ~Bern=Rome}", "Capital? Oslo | Bern | *Rome"],
  ["Capital? {\n~Oslo~Bern\n=Rome\n}", "Capital? Oslo | Bern | *Rome"],
  ["Cold? {=Oslo=Bern~Rome}", "Cold? *Oslo | *Bern | Rome"],
  ["[html]10<sup>3</sup> of H<sub>2</sub>O?{=a ~b}", "10³ of H₂O? *a | b"],
  ["Bold?{=<b> ~<i>}", "Bold? *<b> | <i>"],
])("GIFT: %s", ([text, read]) => {
  expect(outcome(text)).toEqual([read]);
});

test.for([
  ["Why?{}", "essay"],
  ["When?{#1789:1}", "numerical"],
  ["Who?{=Ada =Lovelace}", "short-answer"],
  ["Pair.{=a -> 1 =b -> 2}", "matching"],
  ["Just a remark.", "no answers in braces"],
  ["Sea?{~Red ~Tan}", "no right answer"],
  ["Sea?{=Red ~Tan", "never closed"],
  ["A {=b ~c} and {=d ~e}.", "several pairs"],
  ["Root?{~x = 1 =x = 2}", "Write \\="],
  ["Einstein?{~E=mc3 =E=mc2}", "Write \\="],
  ['[html]Who? <img src\\="a.png">{=Ada ~Bo}', "a picture"],
])("GIFT: %s is skipped, and the next question is not harmed", ([text, why]) => {
  const [first, second, skipped] = outcome(`Wet.{T}\n\n${text}\n\nCapital?{~Oslo =Rome}`);
  expect([first, second, skipped.slice(0, 7)]).toEqual(["Wet. *True | False", ROME, "line 3:"]);
  expect(skipped).toContain(why);
});

test("GIFT: a first answer with no sign is a wrong one", () => {
  expect(outcome("Capital? {Oslo =Rome ~Bern}\n\nFluorine? {T#No ~Fl =F}", "quiz.gift")).toEqual([
    "Capital? Oslo | *Rome | Bern",
    "Fluorine? T | Fl | *F",
  ]);
});

test("GIFT: a category is the topic of what follows, and blank lines may be left out", () => {
  const text = "$CATEGORY: $course$/top/Default for 5B\nOne.{T}\nTwo\nlines.{F}\n$CATEGORY: top/Land//Sea\nThree.{T}";
  const { questions } = readQuizFile({ name: "", bytes: Buffer.from(text) });
  expect(questions.map(({ text, topic }) => [text.original, topic?.original])).toEqual([
    ["One.", undefined],
    ["Two lines.", undefined],
    ["Three.", "Land/Sea"],
  ]);
});

test.for([
  ["Capital?\nA. Oslo\nB. Rome\nANSWER: B", ROME],
  ["12. Capital?\n\n a) Oslo\n\n b) Rome\n\nRéponse : b\nExplication : voir la carte", ROME],
  ["Capital?\nA)Oslo\nB)Rome\nCorrect answer: B) Rome", ROME],
  ["Which\ncity?\nA. New\nYork\nB. Old\nRome\nANSWER: A", "Which city? *New York | Old Rome"],
  ["A. Lincoln was?\nA. Tall\nB. Short\nANSWER: A", "A. Lincoln was? *Tall | Short"],
  ["Vitamin?\nA. B\nB. A\nANSWER: A", "Vitamin? *B | A"],
])("Aiken: %s", ([text, read]) => {
  expect(outcome(text)).toEqual([read]);
});

test.for([
  ["Sea?\nA. Red\nB. Tan", 'no line such as "ANSWER: B"'],
  ["Sea?\nA. Red\nB. Tan\nANSWER: C", "not one of its choices"],
  ["Sea?\nA. Red\nC. Tan\nANSWER: B", "not lettered in order"],
  ["Sea?\nA. Red\nB. Tan\nANSWER: A\nANSWER: B", "two ANSWER lines"],
  ["Sea?\nANSWER: A", "no choices"],
])("Aiken: %s is skipped, and the next question is not harmed", ([text, why]) => {
  for (const gap of ["\n", "\n\n"]) {
    const [read, skipped] = outcome(`${text}${gap}Capital?\nA. Oslo\nB. Rome\nANSWER: B`);
    expect([read, skipped.slice(0, 7)]).toEqual([ROME, "line 1:"]);
    expect(skipped).toContain(why);
  }
});
