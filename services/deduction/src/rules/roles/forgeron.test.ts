import { expect, test } from "vitest";
import { Game } from "../../../test/game.ts";

const cast = { wolf: "LG_STANDARD", smith: "FORGERON", witch: "SORCIERE_VIL" };

test.each(["wolf attack ann", "witch poison ann", "hag paralyse ann", "leader sacrifice ann", "girl assassinate ann"])(
  "a barricade keeps out: %s",
  (harm) => {
    const game = new Game({ ...cast, hag: "SORCIERE_LG", leader: "MENEUR", girl: "PETITE_FILLE_LG" }).night();
    expect(game.night("smith barricade ann", harm).dead).toEqual([]);
  },
);

test("a barricade does not keep out heartbreak", () => {
  const game = new Game({ ...cast, muse: "MUSICIENNE" });
  expect(game.night("muse link ann bob", "smith barricade ann", "wolf attack bob").dead).toEqual(["ann", "bob"]);
});

test("a barricaded player's choice is void and spends nothing, and they are told so at dawn", () => {
  const game = new Game(cast).night("smith barricade witch", "witch poison ann");
  expect(game.dead).toEqual([]);
  expect(game.told("witch", "blocked")).toEqual([{ seat: "witch", powers: ["POWER_POISON"] }]);
  expect(game.night("witch poison ann").dead).toEqual(["ann"]);
});

test("a barricade holds through the second phase", () => {
  const game = new Game({ ...cast, bokor: "VAUDOU_LG" }).dusk("smith barricade witch", "wolf attack ann");
  expect(game.refusal("witch heal ann")).toBe("power_unavailable");
  game.close().dusk("smith barricade bokor", "wolf attack bob");
  expect(game.refusal("bokor corrupt bob")).toBe("power_unavailable");
});

test("a barricaded wolf's ballot is void", () => {
  expect(new Game(cast).night("smith barricade wolf", "wolf attack ann").dead).toEqual([]);
});

test("barricades do not block each other", () => {
  const game = new Game({ ...cast, mason: "FORGERON" });
  expect(game.night("smith barricade mason", "mason barricade ann", "wolf attack ann").dead).toEqual([]);
});

test("he barricades neither himself nor the same player twice running", () => {
  const game = new Game(cast);
  expect(game.refusal("smith barricade smith")).toBe("invalid_action");
  expect(game.night("smith barricade ann").until("NIGHT_ACTIONS").refusal("smith barricade ann")).toBe(
    "invalid_action",
  );
  expect(game.night("wolf attack bob").until("NIGHT_ACTIONS").refusal("smith barricade ann")).toBeUndefined();
});

test.each(["GARDE", "GARDE_LG", "VAGABOND"])("a %s is armed instead, and gets no barricade", (role) => {
  expect(new Game({ ...cast, armed: role }).night("smith barricade armed", "witch poison armed").dead).toEqual([
    "armed",
  ]);
});
