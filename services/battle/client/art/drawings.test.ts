import { Rank } from "@orrery/protocol/battle/v1/cards";
import { expect, test } from "vitest";
import { CONTENT } from "../../test/arena.ts";
import { FIGURES } from "./figures/index.ts";
import { VIGNETTES } from "./vignettes/index.ts";

test("every Leader, elite and boss has a figure, and every encounter a scene", () => {
  const leaders = CONTENT.enemies.filter(({ rank }) => rank !== Rank.MINION).map(({ key }) => key);
  expect([...FIGURES.keys()].sort()).toEqual(leaders.sort());
  expect(CONTENT.encounters.filter(({ icon }) => !VIGNETTES.has(icon))).toEqual([]);
});
