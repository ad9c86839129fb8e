import { expect, test } from "vitest";
import { Game } from "../../../test/game.ts";

const cast = { wolf: "LG_STANDARD", leader: "MENEUR", witch: "SORCIERE_VIL", sleuth: "ENQUETEUR_VIL", garde: "GARDE" };
const converting = (names, more = {}) =>
  new Game({ ...cast, ...more }).night(`leader give_tokens ${names}`).night(`leader give_tokens ${names}`);

test("the Meneur gives two tokens, to different players, and may sacrifice on the same night", () => {
  const game = new Game(cast);
  expect(game.refusal("leader give_tokens ann ann")).toBe("invalid_action");
  expect(game.refusal("leader give_tokens ann")).toBe("invalid_action");
  expect(game.night("leader give_tokens ann bob", "leader sacrifice cat").dead).toEqual(["cat"]);
});

test("the table may keep the sacrifice to even nights, and make it cost the tokens", () => {
  const game = new Game(cast, { houseRules: { sacrifice: { evenOnly: true }, sacrificeReplacesTokens: true } });
  expect(game.refusal("leader sacrifice ann")).toBe("power_unavailable");
  game.night().until("NIGHT_ACTIONS");
  expect(game.refusal("leader sacrifice ann", "leader give_tokens bob cat")).toBe("invalid_combination");
  expect(game.night("leader sacrifice ann").dead).toEqual(["ann"]);
});

test("a token lasts, its holder does not know, and a second one converts", () => {
  const game = new Game(cast).night("leader give_tokens ann bob");
  expect(game.view("ann")).toEqual(new Game(cast).night().view("ann"));
  game.night("wolf attack dan").night("leader give_tokens ann cat");
  expect(game.told("ann", "change")).toMatchObject([{ kind: "CHANGE_KIND_CONVERTED", camp: "CAMP_SECT" }]);
  expect(game.view("leader").me.allies).toEqual(["ann"]);
});

test.each([
  ["ann", "ROLE_OCCULTISTE", "ROLE_VILLAGEOIS"],
  ["witch", "ROLE_SORCIERE_OCC", "ROLE_SORCIERE_VIL"],
  ["sleuth", "ROLE_ENQUETEUR_OCC", "ROLE_ENQUETEUR_VIL"],
  ["garde", "ROLE_GARDE", "ROLE_GARDE"],
])("%s is converted to %s, and is %s again when the Meneur dies", (name, inSect, afterwards) => {
  const game = converting(`${name} bob`);
  expect(game.card(name)).toMatchObject({ role: inSect, camp: "CAMP_SECT" });
  expect(game.vote("cat lynch leader").card(name)).toMatchObject({ role: afterwards, camp: "CAMP_VILLAGE" });
});

test("tokens given to a wolf vanish silently", () => {
  expect(converting("wolf bob").view("wolf")).toEqual(converting("ann bob").view("wolf"));
});

test("converts are not told who the Meneur is", () => {
  const swapped = { leader: "VILLAGEOIS", other: "MENEUR" };
  const twin = new Game({ ...cast, ...swapped }).night("other give_tokens ann bob").night("other give_tokens ann bob");
  expect(converting("ann bob", { other: "VILLAGEOIS" }).view("ann")).toEqual(twin.view("ann"));
});

test("the Meneur is not told when the pack corrupts one of his own", () => {
  const game = converting("ann bob", { bokor: "VAUDOU_LG" }).dusk("wolf attack ann").close("bokor corrupt ann");
  expect([game.card("ann").camp, game.view("leader").me.allies]).toEqual(["CAMP_WOLVES", ["ann", "bob"]]);
});

test("spent potions stay spent when the Sect dissolves", () => {
  const game = converting("witch bob").night("witch poison cat").vote("dan lynch leader");
  expect(game.until("NIGHT_ACTIONS").refusal("witch poison dan")).toBe("power_unavailable");
});

test("tokens lose all effect once the Meneur is dead, even those of his last night", () => {
  const game = new Game(cast)
    .night("leader give_tokens ann bob")
    .night("leader give_tokens ann bob", "wolf attack leader");
  expect(game.told("ann", "change")).toEqual([]);
});

test("a convert who dies shows the Sect on their card", () => {
  expect(converting("garde bob").vote("cat lynch garde").seat("garde").card).toMatchObject({
    role: "ROLE_GARDE",
    camp: "CAMP_SECT",
  });
});
