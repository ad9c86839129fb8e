import { expect, test } from "vitest";
import { Game } from "../../../test/game.ts";

const cast = { wolf: "LG_STANDARD", leader: "MENEUR", adept: "OCCULTISTE" };

test("an Occultiste gives one token a night, which adds to the Meneur's", () => {
  const game = new Game(cast);
  expect(game.refusal("adept give_tokens ann bob")).toBe("invalid_action");
  game.night("adept give_tokens ann", "leader give_tokens ann bob");
  expect([game.card("ann").camp, game.card("bob").camp]).toEqual(["CAMP_SECT", "CAMP_VILLAGE"]);
});

test("a dealt Occultiste becomes a villager when the Meneur dies", () => {
  expect(new Game(cast).night("wolf attack leader").card("adept")).toMatchObject({
    role: "ROLE_VILLAGEOIS",
    camp: "CAMP_VILLAGE",
  });
});
