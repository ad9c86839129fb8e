import { TableSettings } from "@orrery/protocol/deduction/v1/table";
import { scenario } from "@orrery/testkit";
import { expect, test } from "vitest";
import { lycantyr } from "../../test/rules.ts";
import { catalogue, checkTable, viewFor } from "../rules/index.ts";
import { ROLES } from "../rules/roles/index.ts";
import { deckProblems, summarise } from "../rules/table/deck.ts";
import { loadPresets, presetSchema, TABLE_SIZES } from "./presets.ts";

const publicView = (match) => viewFor(match, "");
const presets = loadPresets();
const named = (name) => presets.filter((preset) => preset.name === name);

/** The first moment of some standard matches, each with another seed. */
const standardStarts = (size) =>
  Array.from({ length: 40 }, (_, lot) => {
    const seats = Array.from({ length: size }, (_, id) => ({ playerId: `p${id}`, bot: false }));
    const table = { matchId: "m", roomId: "r", hostId: "p0", seats, settings: undefined };
    return scenario(lycantyr, { content: presets, seed: `deck-${lot}` }).after({ type: "OpenMatch", ...table }).state;
  });
const starts = new Map(TABLE_SIZES.map((size) => [size, standardStarts(size)]));

test.each(TABLE_SIZES)("the standard preset for %i draws among decks that look the same to everyone", (size) => {
  const { deck: face } = checkTable(presets, size, TableSettings.create());
  const [first] = starts.get(size);
  for (const match of starts.get(size)) {
    const { table, step, dueAtMs } = publicView(match);
    expect(deckProblems(match.setup.dealt, size)).toEqual([]);
    expect({ ...table, pseudos: [], step, dueAtMs }).toEqual({
      ...publicView(first).table,
      deck: face,
      pseudos: [],
      step: first.turn.step,
      dueAtMs: first.turn.dueAtMs,
    });
  }

  const infiltrators = ROLES.filter(
    ({ id, family }) => id.endsWith("_LG") && face.families.some((each) => each.family === family),
  );
  expect(infiltrators.length).toBeGreaterThan(1);
  for (const { id } of infiltrators) {
    expect(new Set(starts.get(size).map(({ setup }) => setup.dealt.includes(id))), id).toEqual(new Set([true, false]));
  }
});

test("the catalogue tells no suffix that a preset's summary does not", () => {
  const listed = catalogue(presets).presets;
  expect(JSON.stringify(listed)).not.toMatch(/_LG"|_OCC"/);
  for (const { name, seats, deck, summary } of listed) {
    expect(summary).toEqual(checkTable(presets, seats, TableSettings.create({ preset: name })).deck);
    expect(deck).toHaveLength(name === "first-game" ? seats : 0);
  }
});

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
  const dealt = new Set([...starts.values()].flat().flatMap(({ setup }) => setup.dealt));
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

test("a table whose infiltrators could be told from its summary is refused", () => {
  const tables = [{ seats: 6, deck: { GARDE: 1, VILLAGEOIS: 5 }, infiltrators: { wolves: 1 } }];
  const { issues } = presetSchema("standard").safeParse({ houseRules: {}, tables }).error;
  expect(issues.at(-1).message).toMatch("For 6 seats: the deck needs more cards that could be infiltrators");
});
