import { Fate } from "@orrery/protocol/runes/v1/arena";
import { describe, expect, test } from "vitest";
import { match } from "../../../test/drawn-match.ts";

// A single does no harm, so all that its rune does is push.
const push = (x, y = 0) => ({ of: "Order", push: { x, y } });

describe("steps", () => {
  test("everyone steps at once, and may follow into a cell that is being left", () => {
    match("AB..").play({ A: "east", B: "east" }).shows(".AB.");
  });

  test("mages who contest a cell stay put", () => {
    const game = match("A.B.").play({ A: "east", B: "west" }).shows("A.B.");
    expect(game.table.report.steps.map(({ blocked }) => blocked)).toEqual([true, true]);
  });

  test("mages who would swap stay put", () => {
    match("AB..").play({ A: "east", B: "west" }).shows("AB..");
  });

  test("a mage who is stopped stops those behind", () => {
    match("CA.B").play({ A: "east", B: "west", C: "east" }).shows("CA.B");
  });

  test("four mages can turn in a circle", () => {
    match(`AB
           DC`)
      .play({ A: "east", B: "south", C: "west", D: "north" })
      .shows(`DA
                                                                              CB`);
  });

  test.each(["north", "east", "west"])("nobody steps into the wall, a rock or a chasm (%s)", (step) => {
    match("_A#B").choose("A", step).thenRefused("step_blocked");
  });
});

describe("pushes", () => {
  test("a rune pushes whoever stands on it when it fires", () => {
    match("A...B", { runes: { a1: push(2) } })
      .play()
      .shows("..A.B");
  });

  test("a push goes diagonally while both axes have some left", () => {
    match("A...B", { runes: { a1: push(3, 1) } })
      .play()
      .shows(`....B
                                                                ...A.`);
  });

  test("mages pushed onto one cell stay put", () => {
    match("A.B..", { runes: { a1: push(1), c1: push(-1) } })
      .play()
      .shows("A.B..");
  });

  test("mages who would be pushed through each other stay put", () => {
    match("AB...", { runes: { a1: push(1), b1: push(-1) } })
      .play()
      .shows("AB...");
  });

  test("a push stops short of another mage, unhurt", () => {
    const game = match("A.B..", { runes: { a1: push(4) } })
      .play()
      .shows(".AB..");
    expect(game.mage("A").health).toBe(12);
  });

  test("being pushed into a rock or the wall hurts", () => {
    const game = match("A.#.B", { runes: { "a1 e1": push(3) } })
      .play()
      .shows(".A#.B");
    expect([game.mage("A").health, game.mage("B").health]).toEqual([10, 10]);
  });

  test("nobody is pushed across a chasm: they fall in", () => {
    const game = match("A_..B", { runes: { a1: push(3) } })
      .play()
      .shows("._..B");
    expect(game.mage("A").fate).toBe(Fate.FELL);
  });

  test("pushes come after firing, so a mage is not struck where they land", () => {
    const game = match("A...B", { runes: { a1: push(1), b1: "Fire" } })
      .play()
      .shows(".A..B");
    expect(game.mage("A").health).toBe(12);
  });

  test("a push from ice goes two cells farther", () => {
    match("A....B", { under: "=", runes: { a1: push(1) } })
      .play()
      .shows("=..A.B");
  });
});
