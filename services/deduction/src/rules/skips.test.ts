import { expect, test } from "vitest";
import { Game } from "../../test/game.ts";

const wolf = "LG_STANDARD";
const hasReactions = (game, ...moves) => game.dusk(...moves).step.kind === "STEP_KIND_NIGHT_REACTIONS";
const hasTwilight = (game, ...moves) => game.vote(...moves).step.kind === "STEP_KIND_TWILIGHT";

test("with no witch in the deck dawn follows the first phase, with its deaths and its findings, once", () => {
  const game = new Game({ wolf, seer: "VAUDOU_VIL" }).dusk("wolf attack ann", "seer probe wolf bob");
  expect([game.step.kind, game.dead]).toEqual(["STEP_KIND_ELECTION", ["ann"]]);
  expect(game.told("seer", "probe")).toEqual([{ seats: ["wolf", "bob"], wolf: true }]);
  expect(game.view("seer").me.uses).toHaveLength(1);
});

test("the second phase is held for a witch with no potion, and until her card is shown", () => {
  const game = new Game({ wolf, witch: "SORCIERE_VIL" }).dusk("wolf attack ann").close("witch heal ann");
  expect(hasReactions(game, "wolf attack witch")).toBe(true);
  expect(hasReactions(game.close())).toBe(false);
});

test("it is held for a Vaudou who might be a wolf, until the deck's infiltrator is unmasked", () => {
  const game = new Game({ wolf, seer: "VAUDOU_VIL", traitor: "GARDE_LG" });
  expect(hasReactions(game)).toBe(true);
  expect(hasReactions(game.vote("ann lynch traitor"))).toBe(false);
});

test("twilight is held only while a Politicien may be alive, and a paralysed one is not given away", () => {
  expect(hasTwilight(new Game({ wolf }))).toBe(false);
  const cast = { hag: "SORCIERE_LG", orator: "POLITICIEN" };
  expect(hasTwilight(new Game(cast).night("hag paralyse orator"))).toBe(true);
  expect(hasTwilight(new Game(cast), "ann lynch orator")).toBe(false);
});

test("a night that follows a verdict at once has time to watch it", () => {
  const game = new Game({ wolf }).vote("ann lynch bob");
  expect(game.view().dueAtMs - game.play.nowMs).toBe(70_000);
});
