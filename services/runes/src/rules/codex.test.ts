import { RewardKind } from "@orrery/protocol/platform/v1/rewards";
import { Element } from "@orrery/protocol/runes/v1/elements";
import { expect, test } from "vitest";
import { match } from "../../test/drawn-match.ts";
import { codexView, combinationKey } from "./codex.ts";

const ofType = ({ game }, type) => game.history.filter((event) => event.type === type);
const found = (game) =>
  ofType(game, "CombinationDiscovered").map(
    ({ playerId, combination }) => `${playerId} ${combinationKey(combination)}`,
  );
const paid = (game) => ofType(game, "RewardEarned").map(({ playerId, cause }) => `${playerId} ${cause}`);

test("everyone with a hand in a merge discovers it, once, bots and onlookers aside", () => {
  const game = match("AB.CD", {
    bots: "D",
    runes: { c3: "Fire", c4: { of: "Fire", countdown: 3 }, c5: { of: "Fire", by: "D" } },
  });
  game.play({ B: "Water c3", D: "Frost c5" }).play({ B: "Water c4" });
  expect(found(game)).toEqual(["A fire+water=creation", "B fire+water=creation"]);
  expect(ofType(game, "RewardEarned")).toMatchObject(
    ["A", "B"].map((playerId) => ({
      playerId,
      cause: "runes:discovery:fire+water=creation",
      reason: "runes.discovery",
      kind: RewardKind.EARN,
      coins: 2,
    })),
  );
  expect([game.view("B").arena.combinations.length, game.view("C").arena.combinations.length]).toEqual([1, 0]);
});

test("merges of three, or with a layered rune, are recorded but not paid", () => {
  const game = match("A...B", { runes: { c3: "Fire", c5: { of: "Fire Fire", countdown: 3 } } });
  game.play({ A: "Water c3", B: "Frost c3" }).play({ A: "Frost c5" });
  expect(found(game)).toEqual(["A fire+frost+water=water", "B fire+frost+water=water", "A fire+frost=fire"]);
  expect(paid(game)).toEqual([]);
});

test("a first Void pays a bonus, and what it absorbs is no discovery", () => {
  const game = match("A.....B", { runes: { b5: { of: "Life", countdown: 3 }, f5: { of: "Ruin", countdown: 4 } } });
  game.play({ A: "Death b5" }).play({ A: "Preservation f5", B: "Fire b5" });
  expect(found(game)).toEqual(["A life+death=void", "A preservation+ruin=void"]);
  expect(ofType(game, "RewardEarned").filter(({ kind }) => kind === RewardKind.BONUS)).toMatchObject([
    { playerId: "A", cause: "runes:void", coins: 100 },
  ]);
});

test("a codex keeps the first time of each combination, from any number of streams", () => {
  const at = (atMs, result) => ({
    playerId: "A",
    atMs,
    combination: { ingredients: [Element.FIRE, Element.FROST], result },
  });
  const codex = codexView([at(30, Element.UNSPECIFIED), at(20, Element.FIRE), at(10, Element.UNSPECIFIED)]);
  expect(codex.entries.map(({ discoveredAtMs }) => discoveredAtMs)).toEqual([10, 20]);
  expect(codex).toMatchObject({ pairsFound: 1, pairsTotal: 351 });
});
