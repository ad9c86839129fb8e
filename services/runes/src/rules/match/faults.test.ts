import { Random } from "@orrery/rules";
import { expect, test, vi } from "vitest";
import { book, match } from "../../../test/drawn-match.ts";
import { PASS } from "../../shared/steps.ts";
import { matchRules } from "./match.ts";

const ember = book.spells.find(({ spellId }) => spellId === "ember");

test.each([
  // The bot picks the spell that it can afford, and the rules find its namesake.
  ["is refused", [{ ...ember, strength: 9 }, ember], { move: { spellId: ember.spellId }, cause: "not_enough_flowers" }],
  ["throws", [{ ...ember, shape: undefined }], { move: undefined, cause: expect.any(TypeError) }],
])("a bot whose choice %s passes, and operators are told", (_, spells, fault) => {
  const game = match("A.B..", { bots: "B" });
  game.choose("A");
  const report = vi.fn();
  const context = { nowMs: 0, random: new Random("fault"), content: { spells }, report };
  const events = matchRules.clock.expire(game.game.state, "bots:1", context);
  expect(events).toMatchObject([
    { seat: 1, choice: PASS },
    { type: "SeatMoved" },
    { type: "TurnResolved" },
    { type: "TurnOpened", turn: 2 },
  ]);
  expect(report.mock.calls).toMatchObject([[{ seat: 1, ...fault }]]);
});

test("a match that cannot go on ends unranked and unpaid, and says so", () => {
  const game = match("A...B");
  const events = matchRules.clock.abort(game.game.state, "turn:1", {});
  expect(events).toMatchObject([{ type: "MatchClosed" }, { winnerIds: [], report: { ranked: false } }]);
  expect(matchRules.clock.deadlines(game.game.given(...events).state)).toEqual([]);
  expect(game.view("A").outcome).toEqual({ aborted: true, drawnSeats: [], coins: 0 });
});
