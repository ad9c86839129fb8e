import { Fate } from "@orrery/protocol/runes/v1/arena";
import { expect, test } from "vitest";
import { match } from "../../../test/drawn-match.ts";
import { DUALS, nameOf } from "../../shared/index.ts";

const ROW = "a1 b1 c1 d1 e1 f1 g1 h1 i1";
const struck = (rune, options) => match("A....B", { runes: { a1: rune }, ...options }).play();

// With no rune at all, the flames would die down to ground.
test.each(
  [
    ["Fire", "  . # : ~ ^ . % x :"],
    ["Frost", " . # = = T . % x ="],
    ["Earth", " # # . = T . . . #"],
    ["Quake", " x . ~ ~ T . % _ :"],
    ["Storm", " . # ~ = T . % x ."],
    ["Stasis", ". # ~ = T . % . :"],
    ["Water", " ~ # ~ = T : ~ ~ :"],
    ["Acid", "  % . % = T . % x :"],
    ["Growth", "T # ~ = T . % T :"],
    ["Decay", " . # ~ = . . % x :"],
    ["Phantom", ": # ~ = T . % x :"],
    ["Force", " . x ~ . T . % x :"],
  ].map(([element, row]) => [element, row.replaceAll(" ", "")]),
)("%s turns .#~=T^%%x: into %s", (element, row) => {
  // The forest is fired on apart from the flames, which would otherwise spread to it.
  const without = (text, index) => [...text].with(index, ".").join("");
  const fired = (terrain) => match(`${terrain}\nA.......B`, { runes: { [ROW]: element } }).play();
  const bare = row[0];
  fired(without(".#~=T^%x:", 4)).shows([...row].with(4, bare).join(""));
  fired(without(".#~=T^%x:", 5)).shows([...row].with(5, bare).join(""));
});

test("no two duals do the same to a mage", () => {
  const mages = { A: { health: 6, ward: 2 } };
  const outcomes = DUALS.map((dual) =>
    JSON.stringify(
      ["~", "x"].map((under) => struck({ of: nameOf(dual), push: { x: 1, y: 0 } }, { mages, under }).mage("A")),
    ),
  );
  expect(new Set(outcomes).size).toBe(12);
});

test("Fire burns hotter in a forest, whose flames spread and hurt", () => {
  const game = match("ATT.B", { under: "T", runes: { a1: "Fire" } }).play();
  expect(game.mage("A").health).toBe(7);
  game.play({ A: "south" }).shows(".^T.B").play().shows("..^.B");
  expect(match("A.B", { under: "^" }).play().mage("A").health).toBe(10);
});

test("Frost roots for one turn, and never twice running", () => {
  const game = struck("Frost");
  game.choose("A", "east").thenRefused("rooted");
  expect(game.view("A").arena.steps).toEqual([]);
  expect(game.play().mage("A")).toMatchObject({ health: 9, rooted: false });
  expect(struck("Frost", { mages: { A: { rooted: true } } }).mage("A").rooted).toBe(false);
});

test("Earth raises no rock under a mage", () => {
  const game = match("A...B", { runes: { "a1 b1": "Earth" } })
    .play()
    .play({ A: "south" })
    .shows(".#..B");
  expect(game.mage("A").health).toBe(9);
});

test("a second Quake drops a mage into the chasm", () => {
  const game = struck("Quake").play({ B: "Quake a1" });
  expect(game.mage("A")).toMatchObject({ health: 9, fate: Fate.UNSPECIFIED });
  expect(game.play().mage("A").fate).toBe(Fate.FELL);
});

test("Storm strikes once everyone in the water that it touches, and nobody in other water", () => {
  const game = match("A~~~B.C", { under: "~", runes: { "b1 c1": "Storm" } }).play();
  expect(["A", "B", "C"].map((name) => game.mage(name).health)).toEqual([8, 8, 12]);
});

test("due runes fire from one snapshot: Storm runs through water that Frost is freezing", () => {
  const game = match("A~~.B", { under: "~", runes: { b1: "Frost", c1: "Storm" } })
    .play()
    .shows("A=~.B");
  expect(game.mage("A").health).toBe(8);
});

test("Stasis stops a push, and its ward takes later damage", () => {
  const game = struck({ of: "Stasis", push: { x: 2, y: 0 } }).shows("A....B");
  game.play({ B: "Fire a1" }).play();
  expect(game.table.report.hits).toMatchObject([{ damage: 2, absorbed: 2 }]);
  expect(struck("Stasis Stasis", { mages: { A: { ward: 3 } } }).mage("A").ward).toBe(4);
});

test("Water washes poison away and carries a push one cell farther", () => {
  const game = struck({ of: "Water", push: { x: 1, y: 0 } }, { mages: { A: { poison: 3 } } }).shows("~.A..B");
  expect(game.mage("A")).toMatchObject({ health: 10, poison: 0 });
});

test("Acid eats a ward, and its pool goes on hurting", () => {
  const game = struck("Acid", { mages: { A: { ward: 4 } } });
  expect(game.mage("A")).toMatchObject({ health: 9, ward: 0 });
  expect(game.play().mage("A").health).toBe(8);
});

test("Growth heals, up to full health, and its forest softens blows", () => {
  const game = struck("Growth", { mages: { A: { health: 11 } } });
  expect(game.mage("A").health).toBe(12);
  expect(game.play({ B: "Force a1" }).play().mage("A").health).toBe(10);
});

test("Decay poisons for three turns", () => {
  const game = struck("Decay");
  expect([1, 2, 3, 4].map(() => game.play().mage("A").health)).toEqual([9, 8, 7, 7]);
});

test("Phantom wilts a flower of each kind, and its mist shortens spells", () => {
  const game = struck("Phantom");
  expect(game.mage("A").flowers.join("")).toBe("300".repeat(6));
  game.choose("A", "ember e1").thenRefused("out_of_range");
  game.choose("A", "ember d1").thenIncludes({ type: "ChoiceMade" });
});

test("Force carries a push two cells farther", () => {
  struck({ of: "Force", push: { x: 1, y: 0 } }).shows("...A.B");
});
