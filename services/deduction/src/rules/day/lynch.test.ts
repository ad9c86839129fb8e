import { expect, test } from "vitest";
import { Game } from "../../../test/game.ts";

const noon = () => new Game({ wolf: "LG_STANDARD" }).night().close("bob elect ann");
const split = ["bob lynch cat", "cat lynch bob"];

test("more than half of the ballots cast lynches in round 1", () => {
  const game = noon().close("ann lynch cat", ...split);
  expect(game.told("ann", "death")).toMatchObject([{ seat: "cat", causes: ["CAUSE_LYNCH"], card: { pseudo: "~cat" } }]);
  expect(game.step.kind).toBe("STEP_KIND_NIGHT_ACTIONS");
});

test("ballots are secret, and only totals are shown when the round closes", () => {
  const [one, other] = ["ann", "bob"].map((voter) => noon().does(`${voter} lynch cat`));
  expect(one.view("dan")).toEqual(noon().view("dan"));
  expect(one.close().view("dan")).toEqual(other.close().view("dan"));
  expect(one.told("dan", "tally").at(-1).totals).toEqual([{ seat: "cat", ballots: 1 }]);
});

test("half is not enough: the top two go to round 2, and the third does not", () => {
  const game = noon().close(
    "ann lynch cat",
    "bob lynch cat",
    "dan lynch cat",
    "cat lynch bob",
    "eve lynch bob",
    "fay lynch dan",
  );
  expect(game.view().step).toMatchObject({ kind: "STEP_KIND_LYNCH_ROUND_2", candidates: ["bob", "cat"] });
  expect(game.refusal("ann lynch dan")).toBe("invalid_action");
  expect(game.close("dan lynch bob").dead).toEqual(["bob"]);
});

test("the Mayor's ballot settles a tie in round 2", () => {
  expect(
    noon()
      .close(...split)
      .close("ann lynch bob", "dan lynch cat").dead,
  ).toEqual(["bob"]);
});

test("failing that, or with no ballots, nobody dies", () => {
  const verdict = (game) => [game.dead, game.told("ann", "tally").at(-1).verdict];
  expect(
    verdict(
      noon()
        .close(...split)
        .close(...split),
    ),
  ).toEqual([[], "VERDICT_TIED"]);
  expect(
    verdict(
      noon()
        .close(...split)
        .close(),
    ),
  ).toEqual([[], "VERDICT_NO_BALLOTS"]);
  expect(verdict(noon().close())).toEqual([[], "VERDICT_NO_BALLOTS"]);
});

test("nobody votes against themselves, and the dead do not vote", () => {
  const game = new Game({ wolf: "LG_STANDARD" }).night("wolf attack ann").until("LYNCH");
  expect([game.refusal("bob lynch bob"), game.refusal("ann lynch bob")]).toEqual(["invalid_action", "cannot_act"]);
});
