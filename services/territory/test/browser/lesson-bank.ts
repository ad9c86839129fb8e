import { flag } from "../../src/importing/pictures/pictures.fixtures.ts";
import { answer, file, question, quiz, textIn } from "../../src/importing/quiz/moodle/xml.fixtures.ts";

const pair = (prompt: string, match: string): string => textIn("subquestion", prompt, textIn("answer", match));

/** A Moodle XML file with a question of each kind, and an essay. The key of the first is wrong: the left is red. */
export const BANK: string = quiz(
  `<question type="category">${textIn("category", "$course$/top/Year 8/The harbour")}</question>`,
  question(
    "multichoice",
    '<p>Which colour is on the left?</p><p><img src="@@PLUGINFILE@@/flag.png" alt="A signal flag"></p>',
    ["<single>true</single>", answer(100, "Blue"), answer(0, "Red"), answer(0, "Green")],
    file("flag.png", flag(300, 200)),
  ),
  question("multichoice", "<p>Which of these are birds?</p>", [
    "<single>false</single>",
    answer(50, "Gull"),
    answer(50, "Tern"),
    answer(-100, "Seal", textIn("feedback", "<p>A seal is a mammal.</p>")),
  ]),
  question("shortanswer", "<p>Which river flows through London?</p>", [
    textIn("generalfeedback", "<p>It is tidal as far as Teddington.</p>"),
    answer(100, "Thames"),
  ]),
  question("numerical", "<p>A square dock covers 12.25 m<sup>2</sup>. What is \\(\\sqrt{12.25}\\)?</p>", [
    textIn("generalfeedback", "<p>Because \\(3.5^2 = 12.25\\).</p>"),
    answer(100, "3.5", "<tolerance>0.05</tolerance>"),
  ]),
  question("matching", "<p>Match each side of a boat.</p>", [
    pair("Port", "Left"),
    pair("Bow", "Front"),
    pair("", "Back"),
  ]),
  question("ordering", "<p>Put the smallest first.</p>", [
    answer(1, "Canoe"),
    answer(2, "Trawler"),
    answer(3, "Tanker"),
  ]),
  question("cloze", "<p>The {1:MC:=Moon~wind} makes {1:NM:=2} high tides a {1:SA:=day}.</p>"),
  question("essay", "<p>Describe the harbour.</p>"),
);

/** How each question that can be marked begins, in the file's order. */
export const OPENINGS = ["Which colour", "Which of these", "Which river", "A square", "Match", "Put", "The "];
