import { Element } from "@orrery/protocol/runes/v1/elements";
import { expect, test } from "vitest";
import { match } from "../../../test/drawn-match.ts";
import { NOTHING, nameOf, TRIPLES } from "../../shared/index.ts";

const biomeMap = ({ table, size }) =>
  table.arena.biomes
    .map((biome) => (biome === NOTHING ? "." : nameOf(biome)[0]))
    .join("")
    .match(new RegExp(`.{${size}}`, "g"));

test.each(TRIPLES.map(nameOf))("%s takes over a region five cells across", (triple) => {
  const game = match("A.....B", { runes: { d4: triple } }).play();
  const region = [".......", "..###..", ".#####.", ".#####.", ".#####.", "..###..", "......."];
  expect(biomeMap(game)).toEqual(region.map((row) => row.replaceAll("#", triple[0])));
});

test.each([
  ["Life", ".#~=T", "T~TT_"],
  ["Death", ".#%=.", ".%x:_"],
  ["Preservation", ".#==T", ".=.:_"],
  ["Ruin", "xx~xT", ".%x:_"],
  ["Purity", ".#~=.", ".~x._"],
  ["Madness", ".T:~^", ".%x:_"],
  ["Entropy", "..~~:", ".%x:_"],
  ["Maelstrom", "~#~~T", "~%~:_"],
])("%s reshapes its region", (triple, first, second) => {
  match(".#~=T\n^%x:_\n.....\n.....\nA...B", { runes: { c2: triple } })
    .play()
    .shows(`${first}\n${second}`);
});

test("a triple strikes its cell and the four beside it, once however many runes reach a mage", () => {
  const game = match("A.B.C", { runes: { "b1 a2": "Death", e3: "Death" } }).play();
  expect(["A", "B", "C"].map((name) => game.mage(name).health)).toEqual([10, 10, 12]);
});

test("two duals that share a component make a triple with more power", () => {
  const game = match("A..B.", { runes: { c1: "Acid" } }).play({ A: "Quake c1" });
  expect(game.table.report.hits).toEqual([{ seat: 1, elements: [Element.DEATH], damage: 3, absorbed: 0, healed: 0 }]);
});

test("where two regions clash in one turn no biome is left, and a later one replaces an earlier", () => {
  const game = match("A.....B", { biome: "Entropy", runes: { b4: "Life", e4: "Madness" } }).play();
  expect(biomeMap(game)[3]).toBe("LL..MMM");
});

test("a dual outranks a triple on its own cell", () => {
  match(".....\n.....\n.....\n.....\nA...B", { runes: { c1: "Maelstrom", b1: "Earth" } })
    .play()
    .shows("~#~~~");
});

test.each([
  ["Life", 7],
  ["Death", 5],
])("a turn in %s takes 6 health to %i", (biome, health) => {
  expect(
    match("A.B", { biome, mages: { A: { health: 6 } } })
      .play()
      .mage("A").health,
  ).toBe(health);
});

test("Preservation softens blows and stops pushes", () => {
  const game = match("A...B", { biome: "Preservation", runes: { a1: { of: "Fire", push: { x: 2, y: 0 } } } });
  expect(game.play().shows("A...B").mage("A").health).toBe(9);
});

test("Ruin worsens blows, and does nothing without one", () => {
  const game = match("A...B", { biome: "Ruin", runes: { a1: "Fire" } }).play();
  expect([game.mage("A").health, game.mage("B").health]).toEqual([7, 12]);
});

test("Purity makes strong spells cheaper, and nothing clings there", () => {
  const game = match("A.....B", { biome: "Purity", runes: { a1: "Frost" }, mages: { A: { poison: 2 } } }).play({
    A: "sunfall a6",
  });
  expect(game.mage("A")).toMatchObject({ poison: 0, rooted: false });
  expect(game.mage("A").flowers.join("").slice(0, 9)).toBe("000330330");
});

test("a spell cast from Madness lays its opposite, at its own cost, and the view warns of it", () => {
  const game = match("A...B", { biome: "Madness" });
  expect(game.view("A").arena.casting.mirrored).toBe(true);
  expect(game.play({ A: "Fire c3" }).rune("c3").element).toBe("Frost");
  expect(game.mage("A").flowers.join("").slice(0, 9)).toBe("000300300");
});

test("no flower grows back in Entropy", () => {
  const game = match("A...B", { biome: "Entropy" }).play({ A: "Fire c3" }).play().play();
  expect(game.mage("A").flowers.join("").slice(0, 9)).toBe("000300300");
});

test("Maelstrom carries everyone clockwise", () => {
  const game = match("A.B\n...\nD.C", { biome: "Maelstrom" });
  game.play().shows(".A.\nD.B\n.C.").play().shows("D.A\n...\nC.B");
});
