import { expect, test } from "vitest";
import { Game, underManyLots } from "../../../test/game.ts";

const pack = { wolf: "LG_STANDARD", fang: "LG_STANDARD", claw: "LG_STANDARD" };

test("the pack kills the resident with most ballots, and their whole card is shown at dawn", () => {
  const game = new Game({ ...pack, witch: "SORCIERE_VIL" }).dusk(
    "wolf attack ann",
    "fang attack bob",
    "claw attack bob",
  );
  expect(game.dead).toEqual([]);
  expect(game.close().dead).toEqual(["bob"]);
  expect(game.seat("bob").card).toMatchObject({ role: "ROLE_VILLAGEOIS", camp: "CAMP_VILLAGE", pseudo: "~bob" });
});

test("a tie in the pack is settled by lot, the same way for the same seed", () => {
  const victims = () =>
    underManyLots((seed) => new Game(pack, { seed }).night("wolf attack ann", "fang attack bob").dead.join());
  expect(new Set(victims())).toEqual(new Set(["ann", "bob"]));
  expect(victims()).toEqual(victims());
});

test("with no ballot there is no attack", () => {
  expect(new Game(pack).night().told("ann", "dawn")).toEqual([{ seats: [] }]);
});

test("wolves know each other, see each other's ballots, and cannot attack each other", () => {
  const game = new Game(pack).does("fang attack ann");
  expect(game.view("wolf").me.allies).toEqual(["fang", "claw"]);
  expect(game.view("wolf").prompt.allyChoices).toMatchObject([{ seat: "fang", action: { targets: ["ann"] } }]);
  expect(game.view("ann").prompt.allyChoices).toEqual([]);
  expect(game.refusal("wolf attack fang")).toBe("invalid_action");
});

test("a wolf sees nothing of a packmate's own power", () => {
  const game = new Game({ wolf: "LG_STANDARD", hag: "SORCIERE_LG" }).does("hag paralyse ann");
  expect(game.view("wolf").prompt.allyChoices).toEqual([]);
});

test("a dead wolf no longer follows the pack", () => {
  const game = new Game(pack).night().vote("ann lynch wolf");
  expect(game.view("wolf").me.allies).toEqual([]);
  expect(game.view("fang").me.allies).toEqual(["claw"]);
});
