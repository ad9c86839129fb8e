import { expect, test } from "vitest";
import { Game } from "../../../test/game.ts";

const cast = { wolf: "LG_STANDARD", bokor: "VAUDOU_LG", witch: "SORCIERE_VIL", priest: "PRETRE", leader: "MENEUR" };

test("the Vaudou learns at dawn whether at least one of two players is a wolf", () => {
  const game = new Game({ wolf: "LG_STANDARD", leader: "MENEUR", seer: "VAUDOU_VIL", witch: "SORCIERE_VIL" });
  expect(game.refusal("seer probe ann ann")).toBe("invalid_action");
  expect(game.dusk("seer probe ann wolf").told("seer", "probe")).toEqual([]);
  expect(game.close().night("seer probe ann leader").told("seer", "probe")).toEqual([
    { seats: ["ann", "wolf"], wolf: true },
    { seats: ["ann", "leader"], wolf: false },
  ]);
});

test("he learns of the table as it was at nightfall", () => {
  const game = new Game({ ...cast, seer: "VAUDOU_VIL" }).dusk("seer probe ann bob", "wolf attack ann");
  expect(game.close("bokor corrupt ann").told("seer", "probe")).toMatchObject([{ wolf: false }]);
});

test("the wolves' Vaudou saves the pack's victim, who keeps their role and joins the pack", () => {
  const game = new Game(cast).dusk("wolf attack witch").close("bokor corrupt witch");
  expect(game.dead).toEqual([]);
  expect(game.card("witch")).toMatchObject({ role: "ROLE_SORCIERE_VIL", camp: "CAMP_WOLVES" });
  expect(game.told("wolf", "recruited")).toEqual([{ seats: ["witch"] }]);
  expect(game.night("witch poison ann", "witch attack bob").dead).toEqual(["ann", "bob"]);
});

test("he saves from the pack alone, and nobody else who is dying", () => {
  const game = new Game(cast).dusk("wolf attack ann", "witch poison ann", "leader sacrifice bob");
  expect(game.offer("bokor", "CORRUPT").targets).toEqual(["ann"]);
  expect(game.close("bokor corrupt ann").seat("ann")).toMatchObject({ alive: false, card: { camp: "CAMP_VILLAGE" } });
});

test.each([
  ["a blessed player", "ann", "CAMP_VILLAGE"],
  ["the Meneur", "leader", "CAMP_SECT"],
])("%s is saved but not corrupted", (_, victim, camp) => {
  const game = new Game(cast).dusk(`wolf attack ${victim}`, "priest bless ann").close(`bokor corrupt ${victim}`);
  expect([game.dead, game.card(victim).camp]).toEqual([[], camp]);
});

test("corruption outranks a heal and a conversion", () => {
  const game = new Game(cast).night("leader give_tokens ann bob").dusk("leader give_tokens ann cat", "wolf attack ann");
  expect(game.close("witch heal ann", "bokor corrupt ann").card("ann")).toMatchObject({
    role: "ROLE_VILLAGEOIS",
    camp: "CAMP_WOLVES",
  });
});

test("the table may limit corruptions, and otherwise he corrupts every night", () => {
  const second = (houseRules) =>
    new Game(cast, { houseRules })
      .dusk("wolf attack ann")
      .close("bokor corrupt ann")
      .dusk("wolf attack bob")
      .refusal("bokor corrupt bob");
  expect([second({}), second({ corrupt: { uses: 1 } })]).toEqual([undefined, "power_unavailable"]);
});

test("a recruit who is paralysed seems dead even to the pack", () => {
  const game = new Game({ ...cast, hag: "SORCIERE_LG" })
    .dusk("wolf attack ann", "hag paralyse ann")
    .close("bokor corrupt ann");
  expect([game.view("wolf").me.allies, game.told("wolf", "recruited")]).toEqual([["bokor", "hag"], []]);
  expect(game.night().view("wolf").me.allies).toContain("ann");
});
