import { Fate } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import { describe, expect, test } from "vitest";
import { match } from "../../../test/drawn-match.ts";

const flowers = (game, name) => game.mage(name).flowers.join("");

describe("casting", () => {
  test("a rune counts down in view of everyone, then fires", () => {
    const game = match("A...B").play({ A: "Fire e1" });
    expect([game.rune("e1").countdown, game.mage("B").health]).toEqual([1, 12]);
    expect(game.view("B").arena.field).toEqual(game.view("A").arena.field);
    game.play();
    expect([game.rune("e1"), game.mage("B").health]).toEqual([undefined, 8]);
  });

  test("a step dodges a rune, because steps come first", () => {
    expect(
      match("A...B", { runes: { e1: "Fire" } })
        .play({ B: "west" })
        .mage("B").health,
    ).toBe(12);
  });

  test("a spell aims from the cell where the turn began", () => {
    const game = match("A.......B");
    game.choose("A", "east ember g1").thenRefused("out_of_range");
    game.play({ A: "south ember f1" });
    expect(game.table.report.casts).toMatchObject([{ origin: 0, cells: [game.cell("g1"), game.cell("f1")] }]);
  });

  test("no rune lies in a chasm", () => {
    const game = match("A.._B").play({ A: "ember c1" });
    expect([game.rune("c1")?.element, game.rune("d1")]).toEqual(["Fire", undefined]);
  });

  test("a spell wilts flowers of its components, which grow back after three turns", () => {
    const game = match("A...B").play({ A: "dragon-breath a4" });
    const seen = [flowers(game, "A")];
    for (let turn = 0; turn < 3; turn++) {
      game.choose("A", "dragon-breath a4").thenRefused("not_enough_flowers");
      seen.push(flowers(game.play(), "A"));
    }
    expect(seen.map((row) => row.slice(0, 9))).toEqual(["000330330", "000220220", "000110110", "000000000"]);
  });
});

describe("merging", () => {
  test("a counter-spell cancels a rune on the turn that it would fire", () => {
    const game = match("A...B", { runes: { e1: "Fire" } }).play({ B: "Frost e1" });
    expect([game.rune("e1"), game.mage("B").health]).toEqual([undefined, 12]);
    expect(game.table.report.merges).toEqual([
      {
        combination: { ingredients: [Element.FIRE, Element.FROST], result: Element.UNSPECIFIED },
        cells: [4],
        seats: [0, 1],
      },
    ]);
  });

  test("merged runes add their pushes and keep the shortest delay", () => {
    const runes = { c1: { of: "Fire", countdown: 5, push: { x: 2, y: 1 } }, c3: { of: "Fire", countdown: 2 } };
    const game = match("A...B", { runes }).play({ A: "shove c1", B: "world-seed c3" });
    expect(game.rune("c1")).toMatchObject({ element: "Growth", countdown: 1, pushX: 3, pushY: 1 });
    expect(game.rune("c3")).toMatchObject({ element: "Earth", countdown: 1 });
  });

  test("a spell laid on a due rune changes it and fires at once", () => {
    const game = match("A...B", { runes: { e1: "Growth" } }).play({ A: "Acid e1" });
    expect(game.table.report.hits).toMatchObject([{ seat: 1, elements: [Element.STORM], damage: 2 }]);
  });

  test("a cell keeps the sum, so Fire and Fire and Frost is Fire", () => {
    const game = match("A...B", { runes: { c3: { of: "Fire Fire", countdown: 3 } } }).play({ B: "Frost c3" });
    expect(game.rune("c3")).toMatchObject({ element: "Fire", order: -1, creation: 1, spirit: 0 });
  });

  test("a cell whose sum is zero forgets its delay, its pushes and who laid them", () => {
    const game = match("A...B", { runes: { c1: { of: "Fire", countdown: 3, push: { x: 2, y: 0 } } } });
    game.play({ A: "Frost c1" }).play({ B: "world-seed c1" });
    expect(game.rune("c1")).toMatchObject({ element: "Life", countdown: 3, pushX: 0, contributors: 0b10 });
  });

  test.each([
    { A: "Frost c1", B: "Fire c1" },
    { A: "Fire c1", B: "Frost c1" },
  ])("a turn's runes merge as one batch, so the cell never empties on the way (%o)", (choices) => {
    const game = match("A...B", { runes: { c1: { of: "Fire", countdown: 3, push: { x: 2, y: 0 } } } }).play(choices);
    expect(game.rune("c1")).toMatchObject({ element: "Fire", pushX: 2, contributors: 0b11 });
  });

  test("a second layer strikes harder", () => {
    expect(
      match("A...B", { runes: { e1: "Fire" } })
        .play({ A: "Fire e1" })
        .mage("B").health,
    ).toBe(7);
  });
});

test("a single recharges its flowers for everyone who contributed, wherever they stand", () => {
  const wilted = { flowers: Array(18).fill(3).with(0, 0).with(6, 0) };
  const game = match("A.B.C", { runes: { c3: "Fire" }, mages: { A: wilted, B: wilted, C: wilted } }).play({
    B: "Water c3",
  });
  expect(["A", "B", "C"].map((name) => flowers(game, name).slice(0, 12))).toEqual([
    "022222000222",
    "322222000222",
    "022222022222",
  ]);
  expect(game.table.report.recharges).toEqual([
    { seat: 0, element: Element.CREATION, flowers: 2 },
    { seat: 1, element: Element.CREATION, flowers: 3 },
  ]);
});

describe("Void", () => {
  test("a triple and its opposite turn nine cells to chasm, with their runes and mages", () => {
    const game = match(
      `A....
       .#B..
       .....
       .....
       ....C`,
      { runes: { c3: "Life", d4: { of: "Fire", countdown: 4 } } },
    );
    game.play({ C: "Death c3" }).shows(`
       A....
       .___.
       .___.
       .___.
       ....C`);
    expect([game.rune("d4"), game.mage("B").fate]).toEqual([undefined, Fate.FELL]);
  });

  test("it absorbs whatever is laid on it later, delay and push included", () => {
    const game = match("A...B", { runes: { c1: { of: "Life Death", countdown: 4 } } }).play({ B: "shove c1" });
    expect(game.rune("c1")).toMatchObject({ element: "Void", countdown: 3, pushX: 0, contributors: 0b01 });
  });

  test("a third rune in the same batch prevents it, until the sum comes back to zero", () => {
    const game = match("A...B", { runes: { c4: { of: "Life", countdown: 4 } } }).play({ A: "Death c4", B: "Fire c4" });
    expect(game.rune("c4").element).toBe("Fire");
    expect(game.play({ A: "Frost c4" }).table.report.firings).toMatchObject([{ element: Element.VOID }]);
  });

  test("it fires last: a due rune beside it still strikes, and nothing that it builds is left", () => {
    const game = match("A...B", { runes: { c1: "Life Death", b1: "Death", d1: "Earth" } });
    game.play().shows("A___B");
    expect(game.table.report.hits).toMatchObject([{ seat: 0, elements: [Element.DEATH] }]);
  });
});
