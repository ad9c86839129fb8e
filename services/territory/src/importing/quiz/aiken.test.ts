import { expect, test } from "vitest";
import { outcome } from "./reading.fixtures.ts";

const ROME = "Capital? Oslo | *Rome";

test.for([
  ["Capital?\nA. Oslo\nB. Rome\nANSWER: B", ROME],
  ["12. Capital?\n\n a) Oslo\n\n b) Rome\n\nRéponse : b\nExplication : voir la carte", ROME],
  ["Capital?\nA)Oslo\nB)Rome\nCorrect answer: B) Rome", ROME],
  ["Which\ncity?\nA. New\nYork\nB. Old\nRome\nANSWER: A", "Which city? *New York | Old Rome"],
  ["A. Lincoln was?\nA. Tall\nB. Short\nANSWER: A", "A. Lincoln was? *Tall | Short"],
  ["Vitamin?\nA. B\nB. A\nANSWER: A", "Vitamin? *B | A"],
  ["1. Capital?\na) Oslo\n*b) Rome", ROME],
  ["1. Capital?\nA. Oslo\nB. *Rome", ROME],
  ["Capital?\n(a) Oslo\n(b) Rome *", ROME],
  ["Cold?\n*a) Oslo\nb) Rome\n* c) Bern", "Cold? all: *Oslo | Rome | *Bern"],
  ["Tick all that apply.\nA. Oslo\nB. Rome\nC. Bern\nANSWER: A, C", "Tick all that apply. all: *Oslo | Rome | *Bern"],
  ["Pointer?\nA. int *\nB. int\nANSWER: A", "Pointer? *int * | int"],
  ["Pointer?\na) int *\n*b) *p", "Pointer? int * | **p"],
])("Aiken: %s", async ([text, expected]) => {
  expect(await outcome(text)).toEqual([expected]);
});

test.for([
  ["Sea?\nA. Red\nB. Tan", 'no line such as "ANSWER: B"'],
  ["Sea?\nA. Red\nB. Tan\nANSWER: C", "not one of its choices"],
  ["Sea?\nA. Red\nC. Tan\nANSWER: B", "not lettered in order"],
  ["Sea?\nA. Red\nB. Tan\nANSWER: A\nANSWER: B", "two ANSWER lines"],
  ["Sea?\nANSWER: A", "no choices"],
  ["Sea?\n*A. Red\nB. Tan\nANSWER: B", "disagree"],
])("Aiken: %s is skipped, and the next question is not harmed", async ([text, why]) => {
  for (const gap of ["\n", "\n\n"]) {
    const [read, skipped] = await outcome(`${text}${gap}Capital?\nA. Oslo\nB. Rome\nANSWER: B`);
    expect([read, skipped.slice(0, 7)]).toEqual([ROME, "line 1:"]);
    expect(skipped).toContain(why);
  }
});

test("starred questions need no blank line between them", async () => {
  expect(await outcome("1. Sea?\n*a) Red\nb) Tan\n2. Capital?\na) Oslo\n*b) Rome")).toEqual(["Sea? *Red | Tan", ROME]);
});
