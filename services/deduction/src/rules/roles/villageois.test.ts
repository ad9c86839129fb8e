import { expect, test } from "vitest";
import { Game } from "../../../test/game.ts";

test("a villager has no power, and names a suspect in both phases of the night", () => {
  const game = new Game({ wolf: "LG_STANDARD", witch: "SORCIERE_VIL" });
  expect(game.view("ann").me.powers).toEqual([]);
  expect(game.view("ann").prompt).toMatchObject({ kind: "PROMPT_KIND_SUSPECT", offers: [{ power: "POWER_SUSPECT" }] });
  expect(game.refusal("ann attack bob")).toBe("power_unavailable");
  expect(game.close().view("ann").prompt.kind).toBe("PROMPT_KIND_SUSPECT");
});

test("a named suspect changes nothing that anyone sees", () => {
  const [named, silent] = [["ann suspect wolf"], []].map((moves) => new Game({ wolf: "LG_STANDARD" }).night(...moves));
  for (const viewer of ["ann", "wolf", "spectator"]) expect(named.view(viewer)).toEqual(silent.view(viewer));
});
