import { Attribute, Position, Star } from "@orrery/protocol/battle/v1/cards";
import { expect, test } from "vitest";
import {
  ATTRIBUTES,
  cardColours,
  contrast,
  explainHit,
  hitOn,
  parseAttribute,
  parseStar,
  renderText,
  STARS,
  starLabel,
} from "./index.ts";

const AGAINST_ATTACK = `
  .       Sun Mercury Venus Moon Mars Jupiter Saturn Uranus Neptune Pluto
  Sun     100  80     100   130  100  100     100    100    100     100
  Mercury 130 100      80   100  100  100     100    100    100     100
  Venus   100 130     100    80  100  100     100    100    100     100
  Moon     80 100     130   100  100  100     100    100    100     100
  Mars    100 100     100   100  100  130     100    100     80     100
  Jupiter 100 100     100   100   80  100     130    100    100     100
  Saturn  100 100     100   100  100   80     100    130    100     100
  Uranus  100 100     100   100  100  100      80    100    100     130
  Neptune 100 100     100   100  130  100     100    100    100      80
  Pluto   100 100     100   100  100  100     100     80    130     100`;

const AGAINST_DEFENCE = `
  .       FIRE WATER EARTH WIND LIGHT DARK
  Light   100  100   100   100   70   150
  Dark    100  100   100   100  150    70
  Dreams  100  100   100   100  100   100
  Fiend   100  100   100   100  100   100
  Fire     70   70   100   150  100   100
  Forest  100  100   100   100  100   100
  Wind     70  100   150    70  100   100
  Earth   100  150    70    70  100   100
  Water   150   70    70   100  100   100
  Thunder 100  100   100   100  100   100`;

function cells(table) {
  const [columns, ...rows] = table
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/ +/));
  return rows.flatMap(([row, ...values]) => values.map((value, index) => [row, columns[index + 1], Number(value)]));
}

const plainAttacker = (star) => ({ attack: 100, star: parseStar(star), attribute: Attribute.UNSPECIFIED });
const attacking = (star) => ({ position: Position.ATTACK, star, attribute: Attribute.DARK });
const defending = (attribute) => ({ position: Position.DEFENCE, star: Star.FIEND, attribute });
const sun = { attack: 100, star: Star.LIGHT, attribute: Attribute.LIGHT };

test.each(cells(AGAINST_ATTACK))("%s against %s in attack position deals %i", (star, versus, damage) => {
  expect(hitOn(plainAttacker(star), attacking(parseStar(versus))).damage).toBe(damage);
});

test.each(cells(AGAINST_DEFENCE))("%s against %s in defence position deals %i", (star, versus, damage) => {
  expect(hitOn(plainAttacker(star), defending(parseAttribute(versus))).damage).toBe(damage);
});

test("six pairs of star and attribute earn STAB, also against the Banner", () => {
  const pairs = STARS.flatMap((star) => ATTRIBUTES.map((attribute) => ({ attack: 100, star, attribute })));
  const boosted = pairs.filter((attacker) => hitOn(attacker).damage !== 100);
  expect(boosted.map((attacker) => [attacker.star, attacker.attribute, hitOn(attacker).damage])).toEqual(
    ["LIGHT", "DARK", "FIRE", "WIND", "EARTH", "WATER"].map((name) => [Star[name], Attribute[name], 110]),
  );
});

test("damage is rounded once, half up", () => {
  expect(hitOn(sun, attacking(Star.FIEND)).damage).toBe(143);
  expect(hitOn({ ...sun, attack: 15 }, attacking(Star.FIEND)).damage).toBe(21);
  expect(hitOn({ ...plainAttacker("Sun"), attack: 45 }, defending(Attribute.LIGHT)).damage).toBe(32);
});

test("a preview gives its reason in the player's mode and language", () => {
  expect(explainHit(hitOn(sun, attacking(Star.FIEND)), "classic", "en")).toEqual({
    sum: "100 × 130% × 110% = 143",
    reasons: ["Advantage: ☉ Sun against ☾ Moon (130%)", "STAB: ☉ Sun matches its attribute (110%)"],
  });
  expect(explainHit(hitOn(plainAttacker("Sun"), defending(Attribute.DARK)), "element", "fr").reasons).toEqual([
    "Très efficace\u00a0: ✨ Lumière contre TÉNÈBRES en défense (150\u00a0%)",
  ]);
  expect(explainHit(hitOn(plainAttacker("Moon")), "classic", "en")).toEqual({ sum: "100", reasons: [] });
});

test("the two modes differ only in names and symbols", () => {
  expect(STARS.map((star) => starLabel(star, "classic")).join()).toBe(
    "☉ Sun,☿ Mercury,♀ Venus,☾ Moon,♂ Mars,♃ Jupiter,♄ Saturn,⛢ Uranus,♆ Neptune,♇ Pluto",
  );
  expect(STARS.map((star) => starLabel(star, "element")).join()).toBe(
    "✨ Light,🌑 Dark,💭 Dreams,👹 Fiend,🔥 Fire,🌿 Forest,💨 Wind,🌍 Earth,🌊 Water,⚡ Thunder",
  );
  expect(renderText({ en: "Deal 5 {star:FIRE} damage", fr: "" }, "classic", "en")).toBe("Deal 5 ♂ Mars damage");
  expect([" VENUS ", "rêves", "♀️", "Ceres"].map(parseStar)).toEqual([Star.DREAMS, Star.DREAMS, Star.DREAMS, undefined]);
});

test("every card is readable, even when its base and border are one colour", () => {
  expect(cardColours(Attribute.LIGHT, Star.LIGHT)).toMatchObject({ base: "#FFD700", border: "#FFD700" });
  for (const colours of ATTRIBUTES.flatMap((attribute) => STARS.map((star) => cardColours(attribute, star)))) {
    expect(contrast(colours.base, colours.baseInk)).toBeGreaterThan(4.5);
    expect(contrast(colours.border, colours.borderInk)).toBeGreaterThan(4.5);
    expect(contrast(colours.base, colours.keyline)).toBeGreaterThan(3);
  }
});
