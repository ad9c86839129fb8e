import { expect, test } from "vitest";
import { markResponse } from "../../../shared/questions/index.ts";
import { outcome, read } from "../reading.fixtures.ts";

const ROME = "Capital? Oslo | *Rome";

test.for([
  ["Capital?{~Oslo =Rome}", ROME],
  ["Capital? {~Oslo=Rome}", ROME],
  ["Capital? { ~ Oslo = Rome }", ROME],
  ["// Week 1\n::One::\n\nCapital?\n\n{\n  ~Oslo # No \\= cold\n\n  =Rome#Yes\n  ####See the map\n}\n", ROME],
  ["Capital?{~%50%Oslo ~%100%Rome}", ROME],
  ["::One::[html]<p>Capital?<br></p>{\n\t~<p>Oslo</p>\n\t=<p><b>R&\\#111;me</b></p>\n}", ROME],
  ["Cold?{~%50%Oslo ~%-100%Rome ~%50%Bern}", "Cold? all: *Oslo | Rome | *Bern"],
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
  ["Language?{=C# ~Go}", "Language? *C# | Go"],
  ["Root?{\n~x = 1#As 1+1=2\n=x = 2\n}", "Root? x = 1 | *x = 2"],
  ["Is \\(\\frac{1}{2} \\neq x\\)?{=$$x=1$$ ~no}", "Is \\(\\frac{1}{2} \\neq x\\)? *\\(x=1\\) | no"],
  ["Is \\\\(x^\\{2\\}\\\\) even?\\nSay.{T}", "Is \\(x^{2}\\) even?\nSay. *True | False"],
  ["Size of {1, 2}? {=2 ~3}", "Size of {1, 2}? *2 | 3"],
  ["Who?{=Ada#Yes =%100%Lovelace# =%50%Byron}", "Who? typed: Ada / Lovelace"],
  ["Article?{=a=the}", "Article? typed: a / the"],
  ["::One::Who?{Ada}", "Who? typed: Ada"],
  ["[html]<p>It was {=so foggy =too foggy}.</p>", "It was _____. typed: so foggy / too foggy"],
  ["Root?{\n=x=2\n=x = 2\n}", "Root? typed: x=2 / x = 2"],
  ["When?{#1789:1}", "When? number: 1789 ± 1"],
  ["How much?{#\n=%100%-1,5:0#\n=1..2\n~#\n}", "How much? number: -1.5 / 1.5 ± 0.5"],
  ["Pair.{=a -> 1 =b -> 2 =c -> 1 = -> 3}", "Pair. matching: a → 1; b → 2; c → 1"],
  ["Order.{>3 ALL\none\ntwo\nthree\n}", "Order. ordering: one → two → three"],
  ["A {=b ~c} and {=d =e} of {#2}.", "A [[1]] and [[2]] of [[3]]. {*b | c} {d / e} {2}"],
  [
    "::Mail::It {\n=has gone\n} (go) and {\n=hid\n}.\nShe {=left}.",
    "It [[1]] (go) and [[2]].\nShe [[3]]. {has gone} {hid} {left}",
  ],
  ["Fond {1:MC:~with~=of}?\nKeen {1:SA:=on~=upon}?", "Fond [[1]]?\nKeen [[2]]? {with | *of} {on / upon}"],
  ["Digit?{~1 ~2 ~3 ~4 ~5 ~6 ~7 ~8 =9}", "Digit?\n[[1]] {1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | *9}"],
])("GIFT: %s", async ([text, expected]) => {
  expect(await outcome(text)).toEqual([expected]);
});

test.for([
  ["Why?{}", "essay"],
  ["When?{#soon}", "is not a number"],
  ["How many?{#1,500}", "thousands or decimals"],
  ["Who?{=*}", "any answer"],
  ["Who?{=%50%Ada}", "full credit"],
  ["Pair.{=a -> 1 =b}", "no ->"],
  ["Root?{=x=2}", "Write \\="],
  ["Sum?{~2+2=5 =four}", "Write \\="],
  ["Sum?{=4#As 2 + 2 = 4 ~5}", "Write \\="],
  ["Just a remark.", "no answers in braces"],
  ["Sea?{~Red ~Tan}", "no right answer"],
  ["Sea?{=Red ~Tan", "never closed"],
  ["A {b} and {=d ~e}.", "hold no answers"],
  ["Root?{~x = 1 =x = 2}", "Write \\="],
  ["Einstein?{~E=mc3 =E=mc2}", "Write \\="],
  ['[html]Who? <img src\\="a.png">{=Ada ~Bo}', "picture is not in the file"],
])("GIFT: %s is skipped, and the next question is not harmed", async ([text, why]) => {
  const [first, second, skipped] = await outcome(`Wet.{T}\n\n${text}\n\nCapital?{~Oslo =Rome}`);
  expect([first, second, skipped.slice(0, 7)]).toEqual(["Wet. *True | False", ROME, "line 3:"]);
  expect(skipped).toContain(why);
});

test("GIFT: a first answer with no sign is a wrong one", async () => {
  expect(await outcome("Capital? {Oslo =Rome ~Bern}\n\nFluorine? {T#No ~Fl =F}", "quiz.gift")).toEqual([
    "Capital? Oslo | *Rome | Bern",
    "Fluorine? T | Fl | *F",
  ]);
});

test("GIFT: a category is the topic of what follows, and blank lines may be left out", async () => {
  const text = "$CATEGORY: $course$/top/Default for 5B\nOne.{T}\nTwo\nlines.{F}\n$CATEGORY: top/Land//Sea\nThree.{T}";
  const { questions } = await read(text);
  expect(questions.map(({ text, topic }) => [text.original, topic?.original])).toEqual([
    ["One.", undefined],
    ["Two\nlines.", undefined],
    ["Three.", "Land/Sea"],
  ]);
});

test("GIFT: feedback is kept for each answer, and for the question", async () => {
  const text = "Sea?{=Red#Yes ~Tan ~Pink#No####By Egypt}\n\nWet.{T#It is.#Well done}\n\nWhen?{#=1789#Good ~#Later}";
  const words = (original) => ({ original });
  expect((await read(text)).questions.map(({ feedback }) => feedback)).toMatchObject([
    { general: words("By Egypt"), choices: ["Yes", "", "No"].map(words) },
    { wrong: words("It is."), right: words("Well done") },
    { wrong: words("Later") },
  ]);
});

test.for([
  ["When?{#=%50%1789:10 =1789}", { 1789: true, 1790: false }],
  ["Pi?{#3.141..3.142}", { 3.141: true, "3,142": true, 3.1421: false }],
  ["Who?{=%0%Ada Byron =Ada*}", { "ada lovelace": true, "Ada Byron": false, Bo: false }],
  ["Symbol? {1:SAC:=Co}", { Co: true, CO: false }],
])("GIFT: %s marks as its author meant", async ([text, verdicts]) => {
  const [question] = (await read(text)).questions;
  const isRight = (typed) => markResponse(question, { parts: [{ text: typed }], language: "fr" }).right;
  expect(Object.fromEntries(Object.keys(verdicts).map((typed) => [typed, isRight(typed)]))).toEqual(verdicts);
});

test("GIFT: copies that differ only in their tolerance agree, and those with other values do not", async () => {
  expect(await outcome("When?{#1789:5}\nWhen?{#1789}\nAge?{#7}\nAge?{#8}")).toEqual([
    "When? number: 1789 ± 5",
    "line 2: it repeats line 1",
    "line 3: line 4 asks the same, with another right answer",
    "line 4: line 3 asks the same, with another right answer",
  ]);
});
