import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import icons from "@iconify-json/game-icons/icons.json" with { type: "json" };
import { Rank, Rarity } from "@orrery/protocol/battle/v1/cards";
import { afterAll, expect, test } from "vitest";
import { arena, CONTENT } from "../../test/arena.ts";
import { loadThemes } from "../importing/themes.ts";
import { catalogOf, isSeal } from "../rules/catalog.ts";
import { EFFECTS } from "../rules/effects/index.ts";
import { NO_RUN } from "../rules/state.ts";
import { summonerRules } from "../rules/summoner.ts";
import { optionText, relicOfferText } from "../rules/text/designs.ts";
import { compendiumView } from "../rules/views/home.ts";
import { GLOSSARY } from "../shared/glossary/index.ts";
import { loadContent, SEEDS_FOLDER } from "./load.ts";

const { cards, relics, enemies, encounters, upgrades } = CONTENT;
const compendium = compendiumView(summonerRules.initial, NO_RUN, CONTENT);
const distinct = (items, field) => new Set(items.map((item) => item[field]).filter(Boolean)).size;
const playable = cards.filter(({ rarity }) => rarity !== Rarity.TOKEN && rarity !== Rarity.CURSE);

test("the game has content for many runs", () => {
  const least = { cards: 120, relics: 25, enemies: 30, encounters: 15, upgrades: 15, bosses: 6 };
  const bosses = enemies.filter(({ rank, phases }) => rank === Rank.BOSS && phases.length > 1);
  for (const [name, list] of Object.entries({ cards: playable, relics, enemies, encounters, upgrades, bosses })) {
    expect(list.length, name).toBeGreaterThanOrEqual(least[name]);
  }
  expect(["attribute", "star", "tribe"].map((field) => distinct(playable.filter(isSeal), field))).toEqual([6, 10, 6]);
});

test("every effect is used, and no two cards on offer differ only in their numbers", () => {
  const all = JSON.stringify(CONTENT);
  expect([...EFFECTS.keys()].filter((name) => !all.includes(`"do":"${name}"`))).toEqual([]);
  const onOffer = compendium.cards.filter(({ rarity }) =>
    [Rarity.COMMON, Rarity.UNCOMMON, Rarity.RARE].includes(rarity),
  );
  const alike = Map.groupBy(onOffer, ({ text }) => text.en.replace(/\d+|\{star:\w+\}/g, ""));
  expect([...alike.values()].filter((group) => group.length > 1)).toEqual([]);
});

test("every picture exists, and each card, relic and enemy has its own", () => {
  const pictured = [...cards, ...relics, ...enemies];
  const named = [...pictured, ...upgrades, ...encounters, ...GLOSSARY, ...loadThemes().values()].flatMap(
    ({ icon }) => icon ?? [],
  );
  expect(named.filter((icon) => !Object.hasOwn(icons.icons, icon))).toEqual([]);
  expect(distinct(pictured, "icon")).toBe(pictured.length);
});

test("text is generated from the data, in English and in French", () => {
  const textOf = (key) => compendium.cards.find((card) => card.key === key).text;
  expect(textOf("pack-leader").en).toMatch(
    /^On arrival: give your other Beast seals \+\d+ attack and \+\d+ health\.\nWhen a new Beast seal arrives: /,
  );
  expect(textOf("frost-lance").fr).toMatch(
    /^Inflige \d+ dégâts \{star:WATER\} à un ennemi\.\nSi le coup avait l’ascendant, piochez \d cartes\.$/,
  );
  const options = encounters.flatMap((encounter) =>
    encounter.options.map((option) => optionText(option, catalogOf(CONTENT))),
  );
  const faces = [...compendium.cards, ...compendium.relics, ...compendium.upgrades, ...compendium.enemies];
  for (const { en, fr } of [...options, ...faces.flatMap((face) => [face.text, ...(face.moves ?? [])])]) {
    expect(`${en}|${fr}`).not.toMatch(/undefined|NaN|#| {2}|\b(à|de) les? /);
    expect(fr.match(/\d+/g)?.sort(), en).toEqual(en.match(/\d+/g)?.sort());
  }
});

const folder = mkdtempSync(join(tmpdir(), "orrery-seeds-"));
cpSync(SEEDS_FOLDER, folder, { recursive: true });
afterAll(() => rmSync(folder, { recursive: true }));

const NEW_CARD = `- key: comet
  name: { en: Comet, fr: Comète }
  icon: evil-comet
  kind: mystic
  rarity: rare
  cost: 1
  abilities:
    - { do: strike, amount: 100, star: Uranus, to: enemy }
`;

function loadWith(...texts) {
  const mine = join(folder, "cards/mine");
  rmSync(mine, { recursive: true, force: true });
  mkdirSync(mine);
  for (const [index, text] of texts.entries()) writeFileSync(join(mine, `${index}.yaml`), text);
  return loadContent(folder);
}

function refusalOf(texts) {
  try {
    loadWith(...texts);
  } catch (error) {
    return error.message;
  }
}

test("a designer adds a card with no code, however the file is saved", () => {
  const comet = loadWith(Buffer.from(`\ufeff${NEW_CARD.replaceAll("\n", "\r\n")}`, "utf16le")).cards.find(
    ({ key }) => key === "comet",
  );
  expect(comet.name.fr).toBe("Comète");
  expect(
    arena({ deck: [comet] })
      .cast("comet", "foe")
      .unit("foe").health,
  ).toBe(870);
});

test("every mistake in the files is refused at once, each with its place and reason", () => {
  const mistakes = [
    ["Uranus", "Ceres", ':8 (comet): abilities.0.star: "Ceres" is not a star. Use one of: light, sun,'],
    ["amount: 100, ", "", ':8 (comet): abilities.0: "strike" needs "amount"'],
    ["to: enemy", "to: self", ':8 (comet): abilities.0: There is no "self" at this moment'],
    [
      "{ do:",
      "{ when: attacks, do:",
      ':8 (comet): abilities.0: The "when" of this mystic must be one of: played, held',
    ],
    ["cost: 1", "cost: 1.5", ":6 (comet): cost: "],
    ["cost: 1", "cots: 1", ':1 (comet): Unrecognized key: "cots"'],
    [", fr: Comète", "", ":2 (comet): name.fr: It is missing"],
    ["kind: mystic", "kind: [mystic", ":5: "],
  ];
  const message = refusalOf(mistakes.map(([right, wrong]) => NEW_CARD.replace(right, wrong)));
  for (const [index, [, , reason]] of mistakes.entries())
    expect(message).toContain(`cards/mine/${index}.yaml${reason}`);
});

test("a repeated key, and a name that leads nowhere, are refused", () => {
  const message = refusalOf([
    NEW_CARD.replace("key: comet", "key: kindle"),
    NEW_CARD.replace(/strike.*enemy/, "summon, card: unicorn"),
  ]);
  expect(message).toContain(
    'cards/mine/0.yaml:1 (kindle): The key "kindle" is already used at cards/fire/common.yaml:',
  );
  expect(message).toContain('cards/mine/1.yaml:1 (comet): There is no card "unicorn"');
});

test("a relic on offer or an encounter explains the card that it names", () => {
  const glass = CONTENT.relics.find(({ key }) => key === "storm-glass");
  expect(relicOfferText(glass, catalogOf(CONTENT)).en).toMatch(/\nSpark \(0 mana\)\. Fleeting\. Deal \d+ /);
  const texts = encounters.flatMap(({ options }) => options.map((option) => optionText(option, catalogOf(CONTENT)).en));
  expect(texts.find((text) => text.includes("Star Debt"))).toMatch(/\nStar Debt \(curse, 1 mana\)\. \w/);
});
