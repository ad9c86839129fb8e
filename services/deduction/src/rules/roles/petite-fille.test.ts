import { expect, test } from "vitest";
import { Game, underManyLots } from "../../../test/game.ts";

const cast = { wolf: "LG_STANDARD", fang: "LG_STANDARD", girl: "PETITE_FILLE_VIL" };
const loner = { wolf: "LG_STANDARD", girl: "PETITE_FILLE_LG" };

test("on odd nights she learns a living wolf's pseudo, a new one while any is left", () => {
  const firsts = underManyLots((seed) => {
    const game = new Game(cast, { seed, villagers: 8 }).night("girl spy");
    expect(game.until("NIGHT_ACTIONS").refusal("girl spy")).toBe("power_unavailable");
    game.night("wolf attack ann").night("girl spy").night("wolf attack bob").night("girl spy");
    const [first, second, third] = game.told("girl", "spied").map(({ pseudo }) => pseudo);
    expect([first, second].sort()).toEqual(["~fang", "~wolf"]);
    expect([first, second]).toContain(third);
    return first;
  }, 6);
  expect(new Set(firsts).size).toBe(2);
});

test("she never spies a dead wolf", () => {
  const game = new Game(cast).night().vote("ann lynch wolf").night().night("girl spy");
  expect(game.told("girl", "spied")).toEqual([{ pseudo: "~fang" }]);
});

test("she has no ballot by day, and nobody can tell", () => {
  const game = new Game(cast).night();
  expect(game.refusal("girl elect ann")).toBe("power_unavailable");
  expect(game.until("LYNCH").refusal("girl lynch wolf")).toBe("power_unavailable");
  expect(game.ready("girl").view().ready).toEqual(["girl"]);
});

test("she sends the Mayor one anonymous hint a day", () => {
  const game = new Game(cast).night();
  expect(game.refusal("girl hint_name wolf wolves")).toBe("power_unavailable");
  game.close("bob elect ann").does("girl hint_pseudo ~wolf wolves");
  expect(game.refusal("girl hint_name wolf wolves")).toBe("power_unavailable");
  game.night().does("girl hint_name bob village");
  expect(game.told("ann", "hint")).toEqual([
    { pseudo: "~wolf", camp: "CAMP_WOLVES" },
    { seat: "bob", pseudo: "", camp: "CAMP_VILLAGE" },
  ]);
  expect(game.told("bob", "hint")).toEqual([]);
});

test("the wolves' little girl kills on even nights, besides the pack, and votes by day", () => {
  const game = new Game(loner);
  expect(game.refusal("girl assassinate ann")).toBe("power_unavailable");
  expect(game.night().refusal("girl elect ann")).toBeUndefined();
  expect(game.night("girl assassinate ann", "wolf attack bob").dead).toEqual(["ann", "bob"]);
});

test("she neither knows the pack nor is known to it", () => {
  const game = new Game(loner);
  expect([game.view("girl").me.allies, game.view("wolf").me.allies]).toEqual([[], []]);
  expect(game.view("girl").chats).toHaveLength(2);
  expect(game.refusal("girl attack ann")).toBe("power_unavailable");
  expect(game.night("wolf attack girl").dead).toEqual(["girl"]);
});
