import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { rankOf } from "../shared/index.ts";
import { loadSpellBook, SPELLS_FILE } from "./spell-book.ts";

const folder = mkdtempSync(join(tmpdir(), "spells-"));
const text = readFileSync(SPELLS_FILE, "utf8");
const book = await loadSpellBook();
afterAll(() => rmSync(folder, { recursive: true }));

function load(content) {
  writeFileSync(join(folder, "spells.json"), content);
  return loadSpellBook(join(folder, "spells.json"));
}

test("at least forty different spells cover all 26 elements, and most are dual", () => {
  const distinct = (pick) => new Set(book.spells.map((spell) => JSON.stringify(pick(spell)))).size;
  expect(book.spells.length).toBeGreaterThanOrEqual(40);
  expect(distinct(({ element }) => element)).toBe(26);
  expect(book.spells.filter(({ element }) => rankOf(element) === 2).length / book.spells.length).toBeGreaterThan(2 / 3);
  for (const pick of [({ names }) => names.en, ({ names }) => names.fr, ({ element, shape }) => [element, shape]]) {
    expect(distinct(pick)).toBe(book.spells.length);
  }
  for (const field of ["shape", "range", "delay", "strength"])
    expect(distinct((spell) => spell[field])).toBeGreaterThan(2);
  expect(text).not.toMatch(/void|néant/i);
});

test.each([
  ["a byte order mark and CRLF", `\ufeff${text.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\ufeff${text}`, "utf16le")],
  ["Windows-1252", Buffer.from(text, "latin1")],
])("a file saved with %s gives the same spells", async (_, content) => {
  expect(await load(content)).toEqual(book);
});

test.each([
  [({ spells }) => (spells[6].range = 0), "spells[6] (ember).range: must be a whole number from 1 to 12"],
  [({ spells }) => (spells[6].delay = 1), "spells[6] (ember).delay: must be a whole number from 2 to 6"],
  [({ spells }) => delete spells[6].name.fr, "spells[6] (ember).name.fr: must be a name"],
  [({ spells }) => (spells[6].name.en = " "), "spells[6] (ember).name.en: is blank"],
  [({ spells }) => (spells[6].element = "Void"), "spells[6] (ember).element: must be one of Order, Chaos"],
  [({ spells }) => (spells[6].shape = "constructor"), "spells[6] (ember).shape: is not among the shapes"],
  [({ spells }) => (spells[6].colour = "red"), 'spells[6] (ember): Unrecognized key: "colour"'],
  [({ spells }) => (spells[7].id = "ember"), "spells[7] (ember).id: is taken by an earlier spell"],
  [({ spells }) => (spells[7] = null), "spells[7]: Invalid input: expected object"],
  [({ spells }) => spells.shift(), "spells: has no spell of Order"],
  [({ shapes }) => (shapes.bar = ["###"]), "shapes.bar: needs exactly one target"],
  [({ shapes }) => (shapes.bar = ["#o#", "#"]), "shapes.bar: has rows of different lengths"],
  [({ shapes }) => (shapes.bar = ["+"]), "shapes.bar: lays no rune"],
])("a mistake is named with its place and its reason (%#)", async (spoil, message) => {
  const json = JSON.parse(text);
  spoil(json);
  await expect(load(JSON.stringify(json))).rejects.toThrow(message);
});

test("broken JSON is named with its line", async () => {
  await expect(load('{\n"shapes": {},\n}')).rejects.toThrow(/spells\.json is not JSON: .*line 3/);
});
