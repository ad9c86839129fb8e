import { expect, test } from "vitest";
import { Game } from "../../../test/game.ts";

const cast = { wolf: "LG_STANDARD", witch: "SORCIERE_VIL" };
const coven = { ...cast, hag: "SORCIERE_LG" };

test("the witch has one potion of death", () => {
  const game = new Game(cast).night("witch poison ann");
  expect(game.dead).toEqual(["ann"]);
  expect(game.until("NIGHT_ACTIONS").refusal("witch poison bob")).toBe("power_unavailable");
});

test("she sees who is dying, by seat and without causes, and has one potion of life", () => {
  const game = new Game({ ...cast, leader: "MENEUR" }).dusk("wolf attack bob", "leader sacrifice ann");
  expect(game.offer("witch", "HEAL").targets).toEqual(["ann", "bob"]);
  expect(JSON.stringify(game.view("witch"))).not.toContain("CAUSE");
  expect(game.close("witch heal ann").dead).toEqual(["bob"]);
  expect(game.dusk("wolf attack cat").offer("witch", "HEAL")).toBeUndefined();
});

test("she may heal herself, of every cause at once", () => {
  const game = new Game({ ...cast, leader: "MENEUR" }).dusk("wolf attack witch", "leader sacrifice witch");
  expect(game.close("witch heal witch").dead).toEqual([]);
});

test("she uses one potion a night at most", () => {
  const game = new Game(cast).dusk("witch poison ann", "wolf attack bob");
  expect(game.refusal("witch heal bob")).toBe("power_unavailable");
});

test("a witch who is dying still poisons", () => {
  expect(new Game(cast).night("wolf attack witch", "witch poison ann").dead).toEqual(["witch", "ann"]);
});

test("the wolves' witch heals too, and has no poison", () => {
  const game = new Game(coven);
  expect(game.refusal("hag poison ann")).toBe("power_unavailable");
  expect(game.dusk("witch poison wolf").close("hag heal wolf").dead).toEqual([]);
});

test("the Sect's witch has one more charge, for either potion", () => {
  const sect = { wolf: "LG_STANDARD", witch: "SORCIERE_OCC", leader: "MENEUR" };
  const poisoner = new Game(sect).night("witch poison ann").night("witch poison bob").until("NIGHT_ACTIONS");
  expect(poisoner.view("witch").me.powers).toEqual([
    { power: "POWER_POISON", usesLeft: 0 },
    { power: "POWER_HEAL", usesLeft: 1 },
  ]);
  const healer = new Game(sect, { seed: "healer" });
  for (const _ of [1, 2]) healer.dusk("wolf attack leader").close("witch heal leader");
  expect(healer.view("witch").me.powers.map(({ usesLeft }) => usesLeft)).toEqual([1, 0]);
});

test("a paralysed player passes for a dead villager for a day and a night, then returns", () => {
  const game = new Game(coven).night("hag paralyse witch");
  const card = { role: "ROLE_VILLAGEOIS", camp: "CAMP_VILLAGE", pseudo: "~witch" };
  expect(game.told("hag", "death")).toMatchObject([{ seat: "witch", card }]);
  expect(game.view("witch").me).toMatchObject({ paralysed: true, card: { role: "ROLE_SORCIERE_VIL" } });
  expect(game.dusk().dead).toEqual(["witch"]);
  expect(game.close().seat("witch")).toEqual(expect.not.objectContaining({ card: expect.anything() }));
  expect(game.dead).toEqual([]);
  expect(game.told("ann", "returned")).toEqual([{ seats: ["witch"] }]);
  expect(game.until("NIGHT_ACTIONS").refusal("hag paralyse ann")).toBe("power_unavailable");
});

test("the paralysed cannot act, speak or be targeted, and do not join the dead", () => {
  const game = new Game(coven).night("hag paralyse ann", "wolf attack bob").until("LYNCH");
  expect(game.refusal("ann lynch wolf")).toBe("cannot_act");
  expect(game.refusal("cat lynch ann")).toBe("invalid_action");
  expect(game.view("ann").chats).toMatchObject([{ mayWrite: false }, { mayWrite: false }]);
  expect(game.until("NIGHT_ACTIONS").refusal("wolf attack ann")).toBe("invalid_action");
});

test("a step does not wait for the paralysed, and no inquiry finds them", () => {
  const game = new Game({ wolf: "LG_STANDARD", hag: "SORCIERE_LG", sleuth: "ENQUETEUR_VIL" }, { villagers: 3 });
  game.night("hag paralyse ann").ready("wolf", "hag", "sleuth", "bob", "cat");
  expect(game.step.kind).toBe("STEP_KIND_LYNCH");
  expect(game.night("sleuth find_peers bob").told("sleuth", "peers")).toEqual([{ seat: "bob", peers: ["cat"] }]);
});

test("a witch sees the paralysed as dying, and her heal cancels it", () => {
  const game = new Game(coven).dusk("hag paralyse ann").close("witch heal ann");
  expect(game.dead).toEqual([]);
  expect(game.told("ann", "paralysed")).toEqual([]);
});

test("a real death outranks paralysis", () => {
  const game = new Game(coven).night("hag paralyse witch", "wolf attack witch");
  expect(game.seat("witch").card.role).toBe("ROLE_SORCIERE_VIL");
  expect(game.night().dead).toEqual(["witch"]);
});

test("a paralysed Mayor loses the office for good", () => {
  const game = new Game(coven).night().close("bob elect ann").night("hag paralyse ann");
  expect(game.step.kind).toBe("STEP_KIND_ELECTION");
  expect(game.night("wolf attack bob").view().mayor).toBeUndefined();
});

test("paralysis breaks no heart, but heartbreak kills the paralysed, and is told when they would have returned", () => {
  const game = new Game({ ...coven, muse: "MUSICIENNE" }).night("muse link witch ann", "hag paralyse witch");
  expect(game.dead).toEqual(["witch"]);
  game.vote("bob lynch ann");
  expect(game.seat("witch").card.role).toBe("ROLE_VILLAGEOIS");
  expect(game.told("ann", "death")).toHaveLength(2);
  expect(game.night().told("ann", "death").at(-1)).toMatchObject({
    seat: "witch",
    correction: true,
    card: { role: "ROLE_SORCIERE_VIL" },
  });
  expect(game.told("ann", "returned")).toEqual([]);
});
