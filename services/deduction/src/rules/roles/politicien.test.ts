import { expect, test } from "vitest";
import { Game } from "../../../test/game.ts";

const cast = { wolf: "LG_STANDARD", pol: "POLITICIEN", whip: "POLITICIEN" };
const atTwilight = () => new Game(cast).night().until("TWILIGHT");

test("the Politicien has an extra ballot in each lynch round, and none in an election", () => {
  const game = new Game(cast).night();
  expect(game.refusal("pol extra_ballot ann")).toBe("power_unavailable");
  game.vote("pol lynch ann", "pol extra_ballot bob").close("pol lynch ann", "pol extra_ballot ann", "cat lynch bob");
  expect(game.told("ann", "tally").at(-1).totals).toEqual([
    { seat: "ann", ballots: 2 },
    { seat: "bob", ballots: 1 },
  ]);
});

test("at twilight the Politiciens carry a motion for the next day, and each only once", () => {
  const game = atTwilight();
  expect(game.refusal("ann motion quorum")).toBe("power_unavailable");
  expect(game.close("pol motion quorum").view().motions).toEqual([{ motion: "MOTION_QUORUM", day: 2 }]);
  expect(game.until("TWILIGHT").refusal("pol motion quorum")).toBe("invalid_action");
});

test("a tie between motions carries none", () => {
  expect(atTwilight().close("pol motion quorum", "whip motion defense").view().motions).toEqual([]);
});
