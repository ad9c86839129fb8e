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

const isOut = (game) => game.mage("A").fate !== Fate.UNSPECIFIED;
const LONE = ".......\n.A....B";
const WALLED = ".#.....\n#A#...B";

// Each is tried with all twelve, laid by B on b2 unless it says where.
test.each([
  [
    "Fire",
    "fells a mage with 4 health in the open",
    ".......\n.A.....\nB......",
    { mages: { A: { health: 4 } } },
    isOut,
  ],
  ["Frost", "pins a mage", LONE, {}, (game) => game.view("A").arena.steps.length === 0],
  ["Earth", "crushes a mage between rocks", WALLED, { mages: { A: { health: 8 } } }, isOut],
  ["Quake", "drops a mage through cracks", LONE, { under: "x" }, isOut],
  ["Storm", "strikes across a lake", ".......\n.~~~A.B", { under: "~" }, (game) => game.mage("A").health < 12],
  [
    "Stasis",
    "takes a whole burst harmlessly",
    LONE,
    { runes: { c2: "Death Death Death" } },
    (game) => game.mage("A").health === 12,
  ],
  [
    "Water",
    "clears the runes around it",
    LONE,
    { runes: { c2: { of: "Fire", countdown: 2 } } },
    (game) => !game.rune("c2"),
  ],
  [
    "Acid",
    "doubles the next blow",
    LONE,
    { runes: { b1: { of: "Fire", countdown: 3 } } },
    (game) => game.mage("A").corroded && game.play({ A: "north" }).play().table.report.hits[0].damage === 8,
  ],
  ["Growth", "heals", LONE, { mages: { A: { health: 5 } } }, (game) => game.mage("A").health > 5],
  [
    "Decay",
    "hurts a mage who has walked away",
    LONE,
    {},
    (game) => game.play().play({ A: "south" }).table.report.hits.length > 0,
  ],
  ["Phantom", "moves its caster", LONE, {}, (game) => game.mage("B").cell === game.cell("b2")],
  ["Force", "throws a mage over a brink, with no push laid", ".......\n_A....B", {}, isOut],
])("only %s %s", (dual, _use, drawing, options, isDone) => {
  const tried = (of) => match(drawing, { ...options, runes: { ...options.runes, b2: { of, by: "B" } } }).play();
  expect(DUALS.map(nameOf).filter((each) => isDone(tried(each)))).toEqual([dual]);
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
  expect(game.play().mage("A")).toMatchObject({ health: 10, rooted: false });
  expect(struck("Frost", { mages: { A: { rooted: true } } }).mage("A").rooted).toBe(false);
});

test("Earth raises no rock under a mage", () => {
  const game = match("A...B", { runes: { "a1 b1": "Earth" } })
    .play()
    .play({ A: "south" })
    .shows(".#..B");
  // The corner's two walls crush too.
  expect(game.mage("A").health).toBe(6);
});

test("a second Quake drops a mage into the chasm", () => {
  const game = struck("Quake").play({ B: "Quake a1" });
  expect(game.mage("A")).toMatchObject({ health: 9, fate: Fate.UNSPECIFIED });
  expect(game.play().mage("A").fate).toBe(Fate.FELL);
});

test("Storm strikes once everyone in the water that it touches, and nobody in other water", () => {
  const game = match("A~~~B.C", { under: "~", runes: { "b1 c1": "Storm" } }).play();
  expect(["A", "B", "C"].map((name) => game.mage(name).health)).toEqual([7, 7, 12]);
});

test("due runes fire from one snapshot: Storm runs through water that Frost is freezing", () => {
  const game = match("A~~.B", { under: "~", runes: { b1: "Frost", c1: "Storm" } })
    .play()
    .shows("A=~.B");
  expect(game.mage("A").health).toBe(7);
});

test("Stasis stops a push, and its ward takes later damage", () => {
  const game = struck({ of: "Stasis", push: { x: 2, y: 0 } }).shows("A....B");
  game.play({ B: "Fire a1" }).play();
  expect(game.table.report.hits).toMatchObject([{ damage: 2, absorbed: 2 }]);
  expect(struck("Stasis Stasis", { mages: { A: { ward: 3 } } }).mage("A").ward).toBe(4);
});

test("Water washes off poison and acid, and spares a rune that is due or farther off", () => {
  const runes = { a1: "Water", b1: "Earth", c1: { of: "Fire", countdown: 2 }, a2: { of: "Fire", countdown: 2 } };
  const game = match("A....B", { runes, mages: { A: { poison: 3, corroded: true } } }).play();
  expect(game.shows("A#...B").mage("A")).toMatchObject({ health: 11, poison: 0, corroded: false });
  expect([game.table.report.washed, game.rune("c1").element]).toEqual([[game.cell("a2")], "Fire"]);
});

test("Acid eats a ward, its pool goes on hurting, and only a rune spends the doubling", () => {
  const game = struck("Acid", { mages: { A: { ward: 4 } } });
  expect(game.mage("A")).toMatchObject({ health: 10, ward: 0 });
  expect(game.play({ B: "Frost a1" }).mage("A")).toMatchObject({ health: 9, corroded: true });
  expect(game.play().mage("A")).toMatchObject({ health: 4, corroded: false });
});

test("Growth heals, up to full health, and its forest softens blows", () => {
  const game = struck("Growth", { mages: { A: { health: 11 } } });
  expect(game.mage("A").health).toBe(12);
  expect(game.play({ B: "Quake a1" }).play().mage("A").health).toBe(10);
});

test("Decay poisons for four turns", () => {
  const game = struck("Decay");
  expect([1, 2, 3, 4, 5].map(() => game.play().mage("A").health)).toEqual([10, 9, 8, 7, 7]);
});

test("Phantom swaps its victim with its caster, in place of any push, and its mist shortens spells", () => {
  const game = struck({ of: "Phantom", by: "B", push: { x: 0, y: 1 } }).shows("B....A");
  game.choose("B", "ember e1").thenRefused("out_of_range");
  game.choose("B", "ember d1").thenIncludes({ type: "ChoiceMade" });
});

test.each([
  ["who each laid the other's", { a1: { of: "Phantom", by: "B" }, c1: "Phantom" }, "B.A.C"],
  ["whose caster is held in Stasis", { a1: { of: "Phantom", by: "B" }, c1: "Stasis" }, "A.B.C"],
  ["whose caster is wanted twice", { "a1 e1": { of: "Phantom", by: "B" } }, "A.B.C"],
  ["who laid it alone", { a1: "Phantom" }, "A.B.C"],
])("Phantom under mages %s", (_case, runes, after) => {
  match("A.B.C", { runes }).play().shows(after);
});

test("Force carries a push two cells farther, or hurls away from its caster, and its collisions deal 4", () => {
  struck({ of: "Force", push: { x: 1, y: 0 } }).shows("...A.B");
  match("BA....", { runes: { b1: { of: "Force", by: "B" } } })
    .play()
    .shows("B...A.");
  expect(struck({ of: "Force", by: "B" }).mage("A").health).toBe(7);
});
