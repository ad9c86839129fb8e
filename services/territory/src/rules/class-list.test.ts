import { expect, test } from "vitest";
import { allToldApart, ClassList, ownName, toldApart } from "./class-list.ts";

const list = new ClassList(
  allToldApart(["LOVELACE Ada", "Ada Byron", "Zoë O’Neil", "Sam Lee", "Sam Lee", "Jean-Luc Roy", "李小龍"]),
);
const nameFor = (typed: string, ...taken: string[]) => {
  const found = list.nameFor(typed, new Set(taken));
  return typeof found === "string" ? found : found.code;
};

test.each([
  ["ada lovelace", "LOVELACE Ada"],
  ["Ada B.", "Ada Byron"],
  ["zoe", "Zoë O’Neil"],
  ["Zoe oneil", "Zoë O’Neil"],
  ["jean luc", "Jean-Luc Roy"],
  ["李小龍", "李小龍"],
  ["Ada", "name_ambiguous"],
  ["Ada Smith", "name_not_listed"],
  ["Z", "name_not_listed"],
  ["?", "name_not_listed"],
])("a pupil who types %s gets %s", (typed, name) => {
  expect(nameFor(typed)).toBe(name);
});

test("a first name stays ambiguous once one of its owners has joined", () => {
  expect(nameFor("Ada", "Ada Byron")).toBe("name_ambiguous");
});

test("namesakes on a list take its places in turn, and then there is none", () => {
  expect(nameFor("Sam Lee")).toBe("Sam Lee");
  expect(nameFor("Sam Lee", "Sam Lee")).toBe("Sam Lee (2)");
  expect(nameFor("Sam Lee", "Sam Lee", "Sam Lee (2)")).toBe("name_taken");
});

test("without a list, a name is anybody's until it is taken, however it is written", () => {
  const none = new ClassList([]);
  expect(none.nameFor("Léa", new Set(["Sam"]))).toBe("Léa");
  expect(none.nameFor("LEA\u200b", new Set(["Léa"]))).toMatchObject({ code: "name_taken" });
  expect(toldApart("sam", ["Sam", "Sam (2)"])).toBe("sam (3)");
  expect(toldApart("Sam (2)", ["Sam", "Sam (2)"])).toBe("Sam (3)");
});

test.each([
  ["Zoë O’Neil", "zoe", "Zoë O."],
  ["LOVELACE Ada", "ada l", "L. Ada"],
  ["Jean-Luc Roy", "jean luc", "Jean-Luc R."],
  ["Sam Lee (2)", "lee sam", "Sam Lee (2)"],
  ["Sam Lee", "", "Sam Lee"],
])("%s, having typed %j, is shown as %s", (alias, typed_name, shown) => {
  expect(ownName({ alias, typed_name })).toBe(shown);
});
