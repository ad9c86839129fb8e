import { Element } from "@orrery/protocol/runes/v1/elements";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  BASES,
  blend,
  combine,
  componentsOf,
  DUALS,
  ELEMENTS,
  elementNamed,
  elementOf,
  NOTHING,
  nameOf,
  oppositeOf,
  powerOf,
  rankOf,
  TRIPLES,
} from "./index.ts";

// Written out in full, so that the library is checked against something that it did not derive.
const RECIPES = {
  Order: "Order",
  Chaos: "Chaos",
  Creation: "Creation",
  Destruction: "Destruction",
  Spirit: "Spirit",
  Form: "Form",
  Fire: "Chaos Creation",
  Frost: "Order Destruction",
  Earth: "Creation Spirit",
  Quake: "Destruction Form",
  Storm: "Chaos Form",
  Stasis: "Order Spirit",
  Water: "Order Creation",
  Acid: "Chaos Destruction",
  Growth: "Creation Form",
  Decay: "Destruction Spirit",
  Phantom: "Chaos Spirit",
  Force: "Order Form",
  Life: "Order Creation Spirit",
  Death: "Chaos Destruction Form",
  Preservation: "Order Creation Form",
  Ruin: "Chaos Destruction Spirit",
  Purity: "Order Destruction Form",
  Madness: "Chaos Creation Spirit",
  Entropy: "Order Destruction Spirit",
  Maelstrom: "Chaos Creation Form",
};
const NAMES = Object.keys(RECIPES);
const rival = (name) => NAMES[NAMES.indexOf(name) ^ 1];

/** Strikes out opposite components one for one, as a player would on paper. */
function onPaper(names) {
  const parts = names.flatMap((name) => RECIPES[name].split(" "));
  const count = (base) => parts.filter((part) => part === base).length;
  const left = NAMES.slice(0, 6).filter((base) => count(base) > count(rival(base)));
  if (left.length > 0) return NAMES.find((name) => RECIPES[name] === left.join(" "));
  return NAMES.slice(18).some((triple) => names.includes(triple) && names.includes(rival(triple))) ? "Void" : null;
}

function combined(...names) {
  const result = combine(names.map(elementNamed));
  return result === NOTHING ? null : nameOf(result);
}

test("there are 6 base elements, 12 duals and 8 triples, in the order of the contract", () => {
  expect([BASES.length, DUALS.length, TRIPLES.length]).toEqual([6, 12, 8]);
  expect(ELEMENTS).toEqual(Object.values(Element).slice(1, 27));
});

test.each(NAMES)("%s has its components and its opposite", (name) => {
  expect(componentsOf(elementNamed(name)).map(nameOf).join(" ")).toBe(RECIPES[name]);
  expect(nameOf(oppositeOf(elementNamed(name)))).toBe(rival(name));
});

test.each([
  ["Fire Frost", null],
  ["Fire Water", "Creation"],
  ["Fire Earth", "Madness"],
  ["Fire Decay", "Phantom"],
  ["Fire Fire Frost", "Fire"],
  ["Life Death", "Void"],
  ["Life Life Death", "Life"],
  ["Life Death Fire", "Fire"],
  ["Life Death Fire Frost", "Void"],
  ["Water Spirit Death", null],
  ["Life Purity Maelstrom Ruin", null],
])("%s gives %s", (names, result) => {
  expect(combined(...names.split(" "))).toBe(result);
});

test("every pair and every three give what they give on paper", () => {
  const pairs = NAMES.flatMap((one) => NAMES.map((other) => [one, other]));
  const lists = [...pairs, ...pairs.flatMap((pair) => NAMES.map((third) => [...pair, third]))];
  expect(lists.filter((names) => combined(...names) !== onPaper(names))).toEqual([]);
});

test("each dual cancels with one dual, and makes a single with two, a dual with five and a triple with four", () => {
  for (const dual of DUALS) {
    const ranks = DUALS.map((other) => rankOf(combine([dual, other])));
    expect([0, 1, 2, 3].map((rank) => ranks.filter((one) => one === rank).length)).toEqual([1, 2, 5, 4]);
  }
});

test("any number of runes give the same result in any order and any grouping, Void included", async () => {
  const some = fc.array(fc.constantFrom(...NAMES), { maxLength: 20 });
  // Lists drawn freely almost never cancel, so half of them get their opposites added.
  const lists = fc.oneof(
    some,
    some.map((names) => [...names, ...names.map(rival)]),
  );
  const reordered = lists.chain((names) =>
    fc.tuple(fc.constant(names), fc.shuffledSubarray(names, { minLength: names.length }), fc.nat(names.length)),
  );
  const seen = new Set();
  await fc.assert(
    fc.property(reordered, ([names, shuffled, cut]) => {
      const elements = shuffled.map(elementNamed);
      expect(combined(...shuffled)).toBe(onPaper(names));
      expect(elementOf(blend(elements.slice(cut), blend(elements.slice(0, cut))))).toBe(combine(elements));
      seen.add(onPaper(names));
    }),
    { seed: 26, numRuns: 1000 },
  );
  expect(seen.size).toBe(28);
});

test("a Void absorbs any element, before or after it", () => {
  for (const element of ELEMENTS) {
    expect([combine([Element.VOID, element]), combine([element, Element.VOID])]).toEqual([Element.VOID, Element.VOID]);
  }
});

test("layers add power, up to three", () => {
  expect([1, 2, 3, 4].map((layers) => powerOf(blend(Array(layers).fill(Element.FIRE))))).toEqual([1, 2, 3, 3]);
});

test("names are read in any letter case, and the secret is not among them", () => {
  expect([" fIRE ", "Void", "Unspecified", "constructor"].map(elementNamed)).toEqual([
    Element.FIRE,
    undefined,
    undefined,
    undefined,
  ]);
});
