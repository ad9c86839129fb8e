import { workbook } from "@orrery/files/testing";
import { Attribute, Star } from "@orrery/protocol/battle/v1/cards";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { CONTENT, Playing } from "../../test/arena.ts";
import { simulate } from "../rules/bot/simulate.ts";
import { setProblem, withSet } from "../rules/card-set.ts";
import { ATTRIBUTES, attributeName, STARS, starName } from "../shared/stars/index.ts";
import { readCardTable } from "./card-table.ts";
import { loadThemes } from "./themes.ts";

const themes = loadThemes();
const read = (text, scale) => readCardTable({ name: "", bytes: Buffer.from(text) }, themes, scale);
const OWL = {
  name: "Night Owl",
  attack: 1200,
  health: 900,
  attribute: Attribute.WIND,
  star: Star.FIEND,
  tribe: "beast",
};

test.each([
  "Name,ATK,DEF,Attribute,Type,Guardian Star\nNight Owl,1200,900,WIND,Winged Beast,Moon",
  'My cards\n\nCard Name;Attack Points;Defense;Element;Race;Stars\n;;;;;\nNight Owl;"1 200";900,00; wind ;Beast;Fiend / Light',
  'sep=\t\nname\tattack\tHP\tattr\tLevel\tStars\tGuardianStarA\tGuardianStarB\nNight Owl\t"1,200"\t900.0\tWind\t4\t70\t☾\tSun',
  "```csv\nCard,Name,ATK,DEF,Attribute,Star\n017,Night Owl,1200,900,WIND,Moon\n```",
  "Nom,Attaque,Défense,Attribut,Astre\nNight Owl,1.200,900,Vent,Lune",
  '[{"name": "Night Owl", "atk": 1200, "def": "900", "attribute": "WIND", "guardianStars": ["Moon", "Sun"]}]',
  '{"meta": {"rows": 1}, "data": [{"name": {"en": "Night Owl"}, "type": "Normal Monster", "stats": {"attack": 1200, "defence": 900}, "element": "wind", "alignment": "fiend"}]}',
  '{"cards": {"Night Owl": {"atk": 1200, "def": 900, "attribute": "WIND", "star": "Moon"}}}',
])("the usual spellings are read: %s", (text) => {
  expect(read(text, false)).toMatchObject({ cards: [OWL], skipped: [] });
});

test("a workbook is read as its CSV would be", () => {
  const rows = [["My cards"], ["Name", "ATK", "DEF", "Attribute", "Star"], ["Night Owl", 1200, 900, "WIND", "Moon"]];
  expect(read(workbook([{ rows }]), false)).toMatchObject({ cards: [OWL], skipped: [] });
});

test("a monster with no star gets one by its name, else its type, else its attribute", () => {
  const rows = [
    "Pale White Dragon,Dragon,LIGHT",
    "Red-Maned Black Dragon,Dragon,DARK",
    "Gnasher,Zombie,EARTH",
    "Sir Bors,Warrior,WATER",
    "Tall Fern,Plant,",
  ];
  const { cards } = read(`name,type,attribute,atk,def\n${rows.map((row) => `${row},50,50`).join("\n")}`);
  expect(cards.map(({ star }) => star)).toEqual([Star.LIGHT, Star.FIRE, Star.FIEND, Star.WATER, Star.FOREST]);
  expect(cards.at(-1)).toMatchObject({ attribute: Attribute.EARTH, guessed: ["star", "attribute"] });
});

test("what is skipped is listed with its place and reason", () => {
  const rows = [
    "Imp,Fiend,DARK,40,30,",
    "Big Hole,Trap,,,,",
    "Blob,Aqua,WATER,?,0,",
    "imp,Fiend,DARK,1,1,",
    ",Beast,WIND,1,1,",
    "Odd,Beast,METAL,1,1,",
    "Far,Beast,WIND,1,1,Ceres",
    "Sir Bors, the Bold,Warrior,FIRE,1,1,Mars",
    "Total,,,44,34,",
  ];
  const { cards, skipped } = read(`name,type,attribute,atk,def,star\n${rows.join("\n")}`);
  expect(cards).toHaveLength(1);
  expect(skipped.map(({ where, why }) => `${where}: ${why}`)).toEqual([
    'row 3 (Big Hole): It is not a monster ("Trap"), and its effect cannot be read from a table',
    'row 4 (Blob): Its attack, "?", is not a whole number from 0 to 1000000',
    "row 5 (imp): It has the same name as row 2",
    "row 6: Its name is blank",
    'row 7 (Odd): "METAL" is not FIRE, WATER, EARTH, WIND, LIGHT or DARK',
    'row 8 (Far): "Ceres" is not a star in either naming',
    'row 9 (Sir Bors): It has more cells than the header. Put quotes around a cell that holds ","',
    "row 10 (Total): It is a summary of the rows above",
  ]);
});

test.each([
  ["Name,ATK,DEF,Effect\nImp,40,30,Flies", 'column "Effect"', "unread"],
  ["Name,ATK,DEF,Cost\nImp,40,30,2 mana", "row 2", "unreadCost"],
  ["Name,ATK,DEF,Cost\nImp,40,30,250", "the costs", "notMana"],
  ["Name,ATK,DEF,Stars\nImp,40,30,4", "row 2", "numberedStar"],
  ['{"monsters": [{"name": "Imp", "atk": 4, "def": 3}], "spells": [{"name": "Zap"}]}', 'field "spells"', "unread"],
  ['[{"name": "Imp", "stats": {"atk": 4, "def": 3, "speed": 2}}]', 'field "speed"', "unread"],
])("what is not used of %j is told", (text, where, code) => {
  expect(read(text)).toMatchObject({ cards: [{ name: "Imp" }], notes: [{ where: { en: where }, why: { code } }] });
});

test.each([
  ["", "empty"],
  ["question,answer\n1,2", "no header row"],
  ['name,atk,def\n"Imp,1,1', "not valid CSV"],
  ['[{"name": "Imp", "atk": 1', "JSON is damaged"],
  ['{"cards": []}', "holds no card"],
  [`name,atk,def\n${"a,1,1\n".repeat(21_000)}`, "more than 20,000 rows"],
])("a file that is no card table is refused with the cause (%#)", (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test("a table of 720 monsters in the thousands is scaled into a set that can be played and won", () => {
  const rows = Array.from(
    { length: 720 },
    (_, n) =>
      `Monster ${n},${300 + ((n * 37) % 28) * 100},${200 + ((n * 53) % 23) * 100},${attributeName(ATTRIBUTES[n % 6])},${starName(STARS[(n * 7 + (n >> 3)) % 10], "classic")}`,
  );
  const { cards, scaled } = read(`name,atk,def,attribute,star\n${rows.join("\n")}`);
  expect([cards.length, scaled, setProblem("Monsters", cards)]).toEqual([720, true, undefined]);
  expect(Math.max(...cards.map(({ attack }) => attack))).toBeLessThan(200);
  const content = withSet(CONTENT, cards);
  const run = new Playing(content);
  expect(run.keys(run.view.deck).filter((key) => key.startsWith("set:"))).toHaveLength(8);
  expect(simulate(content, { games: 8, seed: "set", style: "competent", difficulty: 1 }).wins.player).toBeGreaterThan(
    0,
  );
});

test("any cards come back as written, from CSV and from JSON alike", async () => {
  const name = fc
    .stringMatching(/^[A-Za-zé龍=][A-Za-z0-9é龍,;"'<>| -]{0,20}[a-z龍"]$/u)
    .filter((text) => !text.includes("  "));
  const card = fc.record({
    name,
    attack: fc.nat(9999),
    health: fc.integer({ min: 1, max: 9999 }),
    attribute: fc.constantFrom(...ATTRIBUTES),
    star: fc.constantFrom(...STARS),
  });
  const table = fc.uniqueArray(card, { minLength: 1, selector: (one) => one.name.toLowerCase() });
  const property = fc.property(
    table,
    fc.constantFrom(",", ";", "\t"),
    fc.constantFrom("classic", "element"),
    (cards, delimiter, mode) => {
      const written = cards.map((one) => ({
        ...one,
        attribute: attributeName(one.attribute),
        star: starName(one.star, mode),
      }));
      const lines = [Object.keys(written[0]), ...written.map(Object.values)];
      const csv = lines
        .map((cells) => cells.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join(delimiter))
        .join("\n");
      for (const text of [csv, JSON.stringify(written)])
        expect(read(text, false)).toMatchObject({ cards, skipped: [] });
    },
  );
  await fc.assert(property, { seed: 720, numRuns: 100 });
});

test("any cells give either a card that the service accepts or a reason", async () => {
  const cell = fc.oneof(
    fc.string({ unit: "binary", maxLength: 6 }),
    fc.constantFrom("FIRE", "Sun", "", "1e9", "-5", null, [], {}),
    fc.nat(5000),
  );
  const row = fc.record(
    { name: cell, atk: cell, def: cell, attribute: cell, star: cell, cost: cell },
    { requiredKeys: ["name", "atk", "def"] },
  );
  const property = fc.property(fc.array(row), (rows) => {
    const { cards, skipped } = read(JSON.stringify([{ name: "Sound imp", atk: 50, def: 50 }, ...rows]));
    expect(cards.length + skipped.length).toBe(rows.length + 1);
    expect(setProblem("Any", cards)).toBeUndefined();
  });
  await fc.assert(property, { seed: 720, numRuns: 100 });
});
