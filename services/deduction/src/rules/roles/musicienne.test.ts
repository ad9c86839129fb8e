import { expect, test } from "vitest";
import { Game } from "../../../test/game.ts";

const cast = { wolf: "LG_STANDARD", fang: "LG_STANDARD", muse: "MUSICIENNE" };

test("lovers learn each other's name and keep their camps, and she links once a game", () => {
  const game = new Game(cast).night("muse link ann wolf");
  expect(game.view("ann").me).toMatchObject({ lovers: ["wolf"], card: { camp: "CAMP_VILLAGE" } });
  expect(game.view("wolf").me).toMatchObject({ lovers: ["ann"], card: { camp: "CAMP_WOLVES" } });
  expect(game.told("bob", "lovers")).toEqual([]);
  expect(game.until("NIGHT_ACTIONS").refusal("muse link bob cat")).toBe("power_unavailable");
});

test("when a lover is killed or lynched, the other dies of heartbreak", () => {
  expect(new Game(cast).night("muse link ann bob", "wolf attack ann").dead).toEqual(["ann", "bob"]);
  expect(new Game(cast).night("muse link ann bob").vote("cat lynch bob").dead).toEqual(["ann", "bob"]);
});

test("heartbreak chains", () => {
  const game = new Game({ ...cast, bard: "MUSICIENNE" });
  expect(game.night("muse link ann bob", "bard link bob cat", "wolf attack ann").dead).toEqual(["ann", "bob", "cat"]);
});

test("a witch does not see heartbreak coming, and a heal prevents it", () => {
  const game = new Game({ ...cast, witch: "SORCIERE_VIL" }).dusk("muse link ann bob", "wolf attack ann");
  expect(game.offer("witch", "HEAL").targets).toEqual(["ann"]);
  expect(game.close("witch heal ann").dead).toEqual([]);
});
