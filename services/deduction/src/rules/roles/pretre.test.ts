import { expect, test } from "vitest";
import { Game } from "../../../test/game.ts";

const cast = { wolf: "LG_STANDARD", bokor: "VAUDOU_LG", priest: "PRETRE", leader: "MENEUR" };
const tokens = "leader give_tokens ann bob";

test("a blessing takes away the tokens held, and protects for good, even after the Prêtre's death", () => {
  const game = new Game(cast).night(tokens).night(tokens, "priest bless ann", "wolf attack priest").night(tokens);
  expect([game.card("ann").camp, game.card("bob").camp]).toEqual(["CAMP_VILLAGE", "CAMP_SECT"]);
  expect(game.dusk(tokens, "wolf attack ann").close("bokor corrupt ann").card("ann").camp).toBe("CAMP_VILLAGE");
});

test("a blessing does not undo a conversion", () => {
  expect(new Game(cast).night(tokens).night(tokens).night("priest bless ann").card("ann").camp).toBe("CAMP_SECT");
});

test("a blessing does not save a life", () => {
  expect(new Game(cast).night("priest bless ann", "wolf attack ann").dead).toEqual(["ann"]);
});
