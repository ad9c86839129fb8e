import { expect, test } from "vitest";
import { Game } from "../../../test/game.ts";

const cast = { wolf: "LG_STANDARD", fang: "LG_STANDARD", tramp: "VAGABOND", smith: "FORGERON" };
const homes = { ann: "MOULIN", fang: "MOULIN" };

test("he learns the roles where he hides, unattributed, and a new resident's pseudo each night", () => {
  const game = new Game(cast, { homes }).night("tramp hide moulin").night("tramp hide moulin");
  const unattributed = { camp: "CAMP_UNSPECIFIED", pseudo: "" };
  expect(game.told("tramp", "neighbours")[0]).toMatchObject({
    district: "DISTRICT_MOULIN",
    cards: [
      { role: "ROLE_LG_STANDARD", ...unattributed },
      { role: "ROLE_VILLAGEOIS", ...unattributed },
    ],
  });
  const met = game.told("tramp", "identity").map(({ seat, pseudo }) => `${seat} ${pseudo}`);
  expect(met.sort()).toEqual(["ann ~ann", "fang ~fang"]);
});

test("he sees no suffix on a forged player or a Repenti", () => {
  const others = { forger: "ENQUETEUR_LG", hunter: "CHASSEUR_VIL" };
  const game = new Game({ ...cast, ...others }, { homes: { forger: "MOULIN", hunter: "MOULIN" } });
  game.night("hunter shoot ann").night("forger forge forger ann village", "tramp hide moulin");
  expect(game.told("tramp", "neighbours")[0].cards).toMatchObject([
    { family: "FAMILY_CHASSEUR", role: "ROLE_UNSPECIFIED" },
    { family: "FAMILY_ENQUETEUR", role: "ROLE_UNSPECIFIED" },
  ]);
});

test("only a Vagabond leaves home", () => {
  const game = new Game({ ...cast, hobo: "VAGABOND", garde: "GARDE" });
  game.night("tramp hide eglise", "hobo hide eglise", "garde patrol eglise");
  expect(game.told("tramp", "neighbours")[0].cards).toMatchObject([{ role: "ROLE_VAGABOND" }]);
});

test("he dies instead of the pack's victim where he hides, and still learns what he saw", () => {
  const game = new Game(cast, { homes }).night("tramp hide moulin", "wolf attack ann");
  expect(game.dead).toEqual(["tramp"]);
  expect(game.told("tramp", "neighbours")).toHaveLength(1);
});

test("the pack finds his house empty when he is away, but poison finds him", () => {
  expect(new Game(cast).night("tramp hide moulin", "wolf attack tramp").dead).toEqual([]);
  expect(new Game(cast).night("tramp hide auberge", "wolf attack tramp").dead).toEqual(["tramp"]);
  expect(new Game({ ...cast, witch: "SORCIERE_VIL" }).night("tramp hide moulin", "witch poison tramp").dead).toEqual([
    "tramp",
  ]);
});

test("armed, he defends like a Garde", () => {
  const armed = ["smith barricade tramp", "tramp hide moulin", "wolf attack ann"];
  expect(new Game(cast, { homes }).night(...armed).dead).toEqual(["wolf", "tramp"]);
  expect(new Game({ ...cast, garde: "GARDE" }, { homes }).night(...armed, "garde patrol moulin").dead).toEqual([
    "wolf",
  ]);
});

test("unarmed, he leaves the fight to a Garde", () => {
  const game = new Game({ ...cast, garde: "GARDE" }, { homes });
  expect(game.night("tramp hide moulin", "garde patrol moulin", "wolf attack ann").dead).toEqual(["wolf", "garde"]);
});
