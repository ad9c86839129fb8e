import { expect, test } from "vitest";
import { pastedNames } from "./pasted-names.ts";

const CLASS = ["Ada Lovelace", "Émile Zola"];

test.each([
  ["lines", "Ada Lovelace\r\n\r\n  Émile   Zola \n"],
  ["a numbered list", "1. Ada Lovelace\n2) Émile Zola"],
  ["bullets", "• Ada Lovelace\n- Émile Zola"],
  ["a heading", "Name\nAda Lovelace\nÉmile Zola"],
  ["a spreadsheet", "1\tAda\tLovelace\tF\t10/12/2015\t5B\n2\tÉmile\tZola\tM\t02/04/2015\t5B"],
  [
    "Moodle's participants",
    '"First name",Surname,"Email address",Groups\nAda,Lovelace,a@example.org,Blue\nÉmile,Zola,e@example.org,Red',
  ],
  ["French headings", "Prénom;Nom;Classe\nAda;Lovelace;Sixième\nÉmile;Zola;Sixième"],
  ["addresses", "Ada Lovelace <a@example.org>\nÉmile Zola <e@example.org>"],
])("a class list is read from %s", (_, text) => {
  expect(pastedNames(text)).toEqual(CLASS);
});

test("commas part the names of one line, and the two halves of a name on several", () => {
  expect(pastedNames("Ada, Bo, Cy")).toEqual(["Ada", "Bo", "Cy"]);
  expect(pastedNames("Lovelace, Ada\nZola, Émile")).toEqual(["Lovelace Ada", "Zola Émile"]);
});

test("a saved list reads back as itself", () => {
  const names = ["Sam Lee", "Sam Lee (2)", "Team 4", "李", "Ada L."];
  expect(pastedNames(names.join("\n"))).toEqual(names);
});
