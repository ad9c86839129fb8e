import { expect, test } from "vitest";
import { flag } from "../../pictures/pictures.fixtures.ts";
import { outcome, read } from "../reading.fixtures.ts";
import { answer, file, question, quiz, textIn } from "./xml.fixtures.ts";

const SEAS = [answer(100, "<p>Red</p>"), answer(0, "Tan")];
const sea = (html, files = "") => question("multichoice", html, SEAS, files);
const pair = (prompt, match) => textIn("subquestion", prompt, textIn("answer", match));
const word = (tag, text, group) => textIn(tag, text, `<group>${group}</group>`);
const values = (name, ...list) =>
  `<dataset_definition>${textIn("name", name)}<dataset_items>${list
    .map((value, at) => `<dataset_item><number>${at + 1}</number><value>${value}</value></dataset_item>`)
    .join("")}</dataset_items></dataset_definition>`;
const calculated = (formula, tolerance = "<tolerance>0.01</tolerance><tolerancetype>1</tolerancetype>") =>
  question("calculated", "{a} and {={b}*2}?", [
    answer(100, formula, tolerance),
    `<dataset_definitions>${values("a", "-3.0", 9)}${values("b", 4, 9)}</dataset_definitions>`,
  ]);

test.for([
  [
    question("multichoice", "Sea?", [...SEAS, answer(50, "Pink"), answer(100, "Black")]),
    "Sea? *Red | Tan | Pink | *Black",
  ],
  [
    question("multichoice", "Sea?", [
      "<single>false</single>",
      answer(33.33333, "Red"),
      answer(-100, "Tan"),
      answer(66.66667, "Black"),
    ]),
    "Sea? all: *Red | Tan | *Black",
  ],
  [question("oumultiresponse", "Sea?", [...SEAS, answer(100, "Black")]), "Sea? all: *Red | Tan | *Black"],
  [question("truefalse", "Dry.", [answer(100, "false"), answer(0, "true")]), "Dry. True | *False"],
  [question("truefalse", "Nass.", [answer(100, "Wahr"), answer(0, "Falsch")]), "Nass. *True | False"],
  [question("shortanswer", "Tag?", [answer(100, "<b>"), answer(100, "&b*"), answer(0, "*")]), "Tag? typed: <b> / &b*"],
  [
    question("numerical", "Far?", [
      answer(100, "2.5", "<tolerance>0.1</tolerance>"),
      answer(0, "*", "<tolerance></tolerance>"),
      "<units><unit><multiplier>1000</multiplier><unit_name>m</unit_name></unit>",
      "<unit><multiplier>1</multiplier><unit_name>km</unit_name></unit></units>",
    ]),
    "Far? number: 2.5 ± 0.1 km",
  ],
  [
    question("matching", "Pair.", [pair("<p>a</p>", "<1"), pair("b", "2"), pair("", "3")]),
    "Pair. matching: a → <1; b → 2",
  ],
  [question("ordering", "Sort.", [answer(1, "c"), answer(2, "a"), answer(3, "b")]), "Sort. ordering: c → a → b"],
  [
    question(
      "gapselect",
      "[[3]] [[1]] [[3]]",
      [
        ["a", 1],
        ["b", 1],
        ["x", 2],
        ["y", 2],
      ].map((each) => word("selectoption", ...each)),
    ),
    "[[1]] [[2]] [[3]] {*x | y} {*a | b} {*x | y}",
  ],
  [
    question(
      "ddwtos",
      "[[3]] [[2]]",
      ["a", "b", "a"].map((text) => word("dragbox", text, 1)),
    ),
    "[[1]] [[2]] {*a | b} {a | *b}",
  ],
  [
    question(
      "cloze",
      "{1:MULTICHOICE_VS:a#No~%100%b\\}~%50%c} {:SA:=R&amp;D#Yes~*#No} {2:NM:=1,5:0.1~%50%2:1} {1:MC:&lt;~=~=&#62;}",
    ),
    "[[1]] [[2]] [[3]] [[4]] {a | *b} | c} {R&D} {1.5 ± 0.1} {< | = | *>}",
  ],
  [question("cloze", "Cold? {1:MR:=Oslo~Rome~=Bern}"), "Cold? all: *Oslo | Rome | *Bern"],
  [question("cloze", "{1:SA:=a}{1:MRH:=b~c}"), "[[1]]\n[[2]] b\n[[3]] c {a} {*✓ | ✗} {✓ | *✗}"],
  [calculated("sqrt(pow({a}, 2) + {b}**2) - -{a} * 2 / 4"), "-3 and 8? number: 3.5 ± 0.035"],
  [
    calculated("round({a} / 2)", "<tolerance>0.5</tolerance><tolerancetype>2</tolerancetype>"),
    "-3 and 8? number: -2 ± 0.5",
  ],
  [
    question("calculatedmulti", "Half of {a}?", [
      answer(100, "{={a}/2} m"),
      answer(0, "{={a}/3} m"),
      `<dataset_definitions>${values("a", 5)}</dataset_definitions>`,
    ]),
    "Half of 5? *2.50 m | 1.67 m",
  ],
])("Moodle XML: case %#", async ([xml, line]) => {
  expect(await outcome(quiz(xml))).toEqual([line]);
});

test.for([
  ["<p>One\ntwo</p><p></p><div>three<br>four</div>", "One two\nthree\nfour"],
  [
    "<script>alert(1)</script><style>p {}</style><!-- no --><p onclick='x'>&lt;i&gt;&nbsp;List<String></p>",
    "<i> List<String>",
  ],
  ["<ol type='a'><li>one<li>two</ol><ul><li><p>three</p></li></ul>", "a. one\nb. two\n• three"],
  ["<table><tr><th>x</th><th><p>y</p></th></tr>\n<tr><td>1</td><td>2</td></tr></table>", "x | y\n1 | 2"],
  ["<pre>if a:\n  b = 1</pre>", "if a:\n\u00a0\u00a0b = 1"],
  ["<b>Change</b> <u>this</u>: $$x &lt; 2$$", "Change _this_: \\(x < 2\\)"],
  ["The word in bold: <strong>sea</strong>", "The word in bold: *sea*"],
])("HTML is read as it would show: %s", async ([html, text]) => {
  expect((await read(quiz(sea(html)))).questions[0].text.original).toBe(text);
});

test.for([
  [question("essay", "Why?"), "essay"],
  [question("description", "Read this."), "asks nothing"],
  [question("ddmarker", "Where?"), 'its type is "ddmarker"'],
  [question("constructor", "Where?"), 'its type is "constructor"'],
  [question("multichoice", "Old?", [...SEAS, "<hidden>1</hidden>"]), "hidden"],
  [question("multichoice", "Half?", [answer(50, "a"), answer(0, "b")]), "full credit"],
  [question("ordering", "Sort.", [answer(2, "c"), answer(1, "a"), answer(3, "b")]), "numbered in another"],
  [question("cloze", "{1:SA:=a} {1:sa:=b}"), "badly written"],
  [question("cloze", "{1:REGEXP:=a+}"), "unknown type REGEXP"],
  [question("ddwtos", "[[3]]", word("dragbox", "a", 1)), "has no answer"],
  [calculated("{a} ^ 2"), "cannot be worked out"],
  [calculated("constructor(1)"), "cannot be worked out"],
  [sea('<audio src="@@PLUGINFILE@@/a.mp3"></audio>Heard?'), "a sound"],
  [sea('<img src="https://example.org/a.png">Seen?'), "nothing is fetched"],
  [sea('<img src="@@PLUGINFILE@@/a.svg">Seen?', file("a.svg", "<svg><script/></svg>")), "it is SVG"],
  [sea("<b>".repeat(1000)), "far too long"],
])("what cannot be marked or shown is named with its reason: %#", async ([xml, why]) => {
  const named = xml.replace("<questiontext", `${textIn("name", "Q7")}$&`);
  const [kept, skipped] = await outcome(quiz(named, sea("Sea?")));
  expect([kept, skipped.slice(0, 13)]).toEqual(["Sea? *Red | Tan", 'line 2, "Q7":']);
  expect(skipped).toContain(why);
});

test("categories, feedback, languages and a fixed order are kept", async () => {
  const { questions } = await read(
    quiz(
      `<question type="category">${textIn("category", "$course$/top/Default for 5B/Seas")}</question>`,
      question("multichoice", "{mlang en}Sea?{mlang}{mlang fr}Mer ?{mlang}", [
        "<shuffleanswers>false</shuffleanswers>",
        textIn("generalfeedback", "<p>By Egypt</p>"),
        textIn("correctfeedback", "Your answer is correct."),
        answer(100, "Red"),
        answer(0, "Tan", textIn("feedback", "No such sea")),
      ]),
    ),
  );
  expect(questions).toMatchObject([
    {
      text: { original: "Sea?", translations: { fr: "Mer ?" } },
      topic: { original: "Seas" },
      keepOrder: true,
      feedback: { general: { original: "By Egypt" }, choices: [{ original: "" }, { original: "No such sea" }] },
    },
  ]);
  expect(questions[0].feedback.right).toBeUndefined();
});

test("embedded pictures are shrunk and stored once, and several in one text are stacked", async () => {
  const [wide, small] = [flag(1400, 140), flag(40, 20, ".jpg")];
  const embedded = `<img src="data:image/jpeg;base64,${small.toString("base64")}">`;
  const { questions, pictures, notes } = await read(
    quiz(
      sea('Whose? <img src="@@PLUGINFILE@@/caf%C3%A9%20flag.png?time=1" alt="A flag">', file("café flag.png", wide)),
      question("multichoice", "Which?", [
        answer(100, '<img src="@@PLUGINFILE@@/a.png">', file("a.png", wide)),
        answer(0, embedded),
        textIn("generalfeedback", 'See <img src="@@PLUGINFILE@@/a.png">', file("a.png", "broken")),
      ]),
      sea(`${embedded} or ${embedded}?`),
      question("truefalse", "Old.", [answer(100, "true"), `<image_base64>${small.toString("base64")}</image_base64>`]),
    ),
  );
  const [first, second, stack] = pictures.map(({ hash }) => hash);
  expect(pictures).toHaveLength(3);
  expect(questions).toMatchObject([
    { text: { original: "Whose?", picture: { hash: first, alt: "A flag", width: 1280, height: 128 } } },
    { choices: [{ original: "", picture: { hash: first } }, { picture: { hash: second } }] },
    { text: { original: "[1] or [2] ?", picture: { hash: stack, width: 40, height: 64 } } },
    { text: { picture: { hash: second } } },
  ]);
  expect(questions[1].feedback.general).toEqual({ original: "See", translations: {} });
  expect(notes.map(({ why }) => why.code)).toEqual(["feedbackPicture", "stackedPictures"]);
});
