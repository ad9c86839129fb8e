import { expect, test } from "vitest";
import { catalogue } from "../rules/index.ts";
import { summarise } from "../rules/table/deck.ts";
import { loadPresets, presetSchema, TABLE_SIZES } from "./presets.ts";

const presets = loadPresets();
const named = (name) => presets.filter((preset) => preset.name === name);

test("there is a first-game preset of at most six roles for every size", () => {
  expect(named("first-game").map(({ seats }) => seats)).toEqual(TABLE_SIZES);
  for (const { deck } of named("first-game")) expect(new Set(deck).size).toBeLessThanOrEqual(6);
});

test("the standard presets deal the Sect from twelve seats", () => {
  const withSect = named("standard").filter(({ deck }) => summarise(deck).sect > 0);
  expect(withSect.map(({ seats }) => seats)).toEqual(TABLE_SIZES.filter((seats) => seats >= 12));
});

test("there are 18 roles in 26 variants, and every one that can be dealt is in some preset", () => {
  const { roles } = catalogue(presets);
  expect([new Set(roles.map(({ family }) => family)).size, roles.length]).toEqual([18, 26]);
  const dealt = new Set(presets.flatMap(({ deck }) => deck));
  expect(roles.filter(({ role }) => !dealt.has(role))).toMatchObject([
    { role: "ROLE_MAIRE", dealt: false },
    { role: "ROLE_CRIEUR", dealt: false },
  ]);
});

test("a file of presets is refused with the size and the reason", () => {
  const file = { houseRules: {}, tables: [{ seats: 6, deck: { LG_STANDARD: 3, VILLAGEOIS: 3 } }] };
  expect(presetSchema("standard").safeParse(file).error.issues.slice(0, 2)).toMatchObject([
    { message: "For 6 seats: The wolves must start below half of the table: 2 cards at most, not 3" },
    { message: "For 7 seats: there are 0 tables, and there must be one" },
  ]);
});
