import { expect, test } from "vitest";
import { namesFor } from "./names.ts";

test.each([
  ["night-market", { title: "Night Market", packageName: "night-market", game: "nightmarket" }],
  ["Échecs à 4", { title: "Échecs À 4", packageName: "echecs-a-4", game: "echecsa4" }],
  ["ada's_dice", { title: "Ada's Dice", packageName: "adas-dice", game: "adasdice" }],
])("a project in %s is named after it", (folder, names) => {
  expect(namesFor(`/projects/${folder}`)).toEqual(names);
});

test("a folder that cannot name a game needs a name for it", () => {
  for (const folder of ["2048", "将棋", "wallet", "public"]) {
    expect(() => namesFor(`/projects/${folder}`), folder).toThrow("Name it with --game");
  }
  expect(namesFor("/projects/将棋", "shogi")).toEqual({ title: "将棋", packageName: "shogi", game: "shogi" });
});
