import { expect, test } from "vitest";
import { Game, underManyLots } from "../../../test/game.ts";

const morning = (seed) => new Game({ wolf: "LG_STANDARD" }, { seed }).night();

test("more than half of the ballots cast elects a Mayor in round 1", () => {
  const game = morning().close("ann elect ann", "bob elect ann", "cat elect dan");
  expect([game.view().mayor, game.step.kind]).toEqual(["ann", "STEP_KIND_LYNCH"]);
});

test("otherwise the top two, with ties, go to round 2, where most ballots wins", () => {
  const game = morning().close("ann elect ann", "bob elect ann", "cat elect dan", "dan elect cat");
  expect(game.view().step).toMatchObject({ kind: "STEP_KIND_ELECTION_ROUND_2", candidates: ["ann", "cat", "dan"] });
  expect(game.refusal("ann elect bob")).toBe("invalid_action");
  expect(game.close("ann elect cat", "bob elect cat", "cat elect dan", "dan elect ann").view().mayor).toBe("cat");
});

test("a tie in round 2 is settled by lot", () => {
  const tie = ["ann elect bob", "bob elect ann"];
  expect(
    new Set(
      underManyLots(
        (seed) =>
          morning(seed)
            .close(...tie)
            .close(...tie)
            .view().mayor,
      ),
    ),
  ).toEqual(new Set(["ann", "bob"]));
});

test("there is an election only on a day with no living Mayor", () => {
  const game = morning().close("ann elect bob").night();
  expect(game.step.kind).toBe("STEP_KIND_LYNCH");
  expect(game.close("ann lynch bob").step.kind).toBe("STEP_KIND_NIGHT_ACTIONS");
  expect(game.night().step.kind).toBe("STEP_KIND_ELECTION");
});

test("with no ballot nobody is elected, and the village tries again the next day", () => {
  const game = morning().close();
  expect([game.view().mayor, game.night().step.kind]).toEqual([undefined, "STEP_KIND_ELECTION"]);
});
