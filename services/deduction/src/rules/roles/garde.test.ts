import { expect, test } from "vitest";
import { Game, underManyLots } from "../../../test/game.ts";

const cast = {
  wolf: "LG_STANDARD",
  fang: "LG_STANDARD",
  garde: "GARDE",
  sentry: "GARDE",
  smith: "FORGERON",
  mole: "GARDE_LG",
};
const night = (...moves) => new Game(cast, { homes: { ann: "MOULIN" } }).night(...moves).dead;

test("one Garde saves the victim, and dies with one wolf", () => {
  expect(night("garde patrol moulin", "wolf attack ann")).toEqual(["wolf", "garde"]);
});

test("two Gardes, or an armed one, save the victim and kill one wolf without loss", () => {
  expect(night("garde patrol moulin", "sentry patrol moulin", "wolf attack ann")).toEqual(["wolf"]);
  expect(night("garde patrol moulin", "smith barricade garde", "wolf attack ann")).toEqual(["wolf"]);
});

test("a Garde protects only the district that he patrols, and can be killed at home meanwhile", () => {
  expect(night("garde patrol eglise", "wolf attack ann")).toEqual(["ann"]);
  expect(night("garde patrol eglise", "wolf attack garde")).toEqual(["garde"]);
});

test("a lone defender who is the victim still dies", () => {
  expect(night("garde patrol auberge", "wolf attack garde")).toEqual(["wolf", "garde"]);
});

test("the wolf who dies is drawn by lot from those who cast a valid ballot", () => {
  const fallen = underManyLots((seed) => {
    const ballots = [
      "wolf attack ann",
      "fang attack bob",
      "mole attack ann",
      "claw attack ann",
      "smith barricade claw",
    ];
    const game = new Game({ ...cast, claw: "LG_STANDARD", idle: "LG_STANDARD" }, { seed, villagers: 8 });
    return game.night(...ballots, "garde patrol auberge", "sentry patrol auberge").dead.join();
  });
  expect(new Set(fallen)).toEqual(new Set(["wolf", "fang", "mole"]));
});

test("neither a Garde nor a Vagabond stops other harm", () => {
  const game = new Game({ ...cast, witch: "SORCIERE_VIL", tramp: "VAGABOND" });
  expect(game.night("garde patrol auberge", "tramp hide auberge", "witch poison ann").dead).toEqual(["ann"]);
});

test("the wolves' Garde counts as a defender, and casts no pack ballot when he patrols", () => {
  expect(night("mole patrol moulin", "garde patrol moulin", "wolf attack ann")).toEqual(["wolf"]);
  expect(new Game(cast).refusal("mole patrol moulin", "mole attack ann")).toBe("invalid_combination");
  expect(new Game(cast).refusal("mole betray moulin", "mole attack ann")).toBe("invalid_combination");
});

test("he may betray a lone loyal Garde, whether or not the pack comes, and then neither defends", () => {
  expect(night("mole betray moulin", "garde patrol moulin")).toEqual(["garde"]);
  expect(night("mole betray moulin", "garde patrol moulin", "wolf attack ann")).toEqual(["garde", "ann"]);
});

test("betrayal fails unless there are exactly two Gardes, and he defends instead", () => {
  expect(night("mole betray moulin", "garde patrol moulin", "sentry patrol moulin", "wolf attack ann")).toEqual([
    "wolf",
  ]);
  expect(night("mole betray moulin", "wolf attack ann")).toEqual(["wolf", "mole"]);
});

test("a loyal Garde cannot betray, a corrupted one can, and no wolf betrays another", () => {
  const game = new Game({ ...cast, bokor: "VAUDOU_LG" }, { villagers: 8 });
  expect(game.refusal("garde betray moulin")).toBe("power_unavailable");
  game.dusk("wolf attack garde").close("bokor corrupt garde");
  expect(game.night("garde betray moulin", "mole patrol moulin").dead).toEqual([]);
  expect(game.night("garde betray moulin", "sentry patrol moulin").dead).toEqual(["sentry"]);
});
