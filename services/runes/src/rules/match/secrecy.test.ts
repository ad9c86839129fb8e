import { GetMatchResponse } from "@orrery/protocol/runes/v1/runes";
import { twins } from "@orrery/testkit";
import { expect, test } from "vitest";
import { match } from "../../../test/drawn-match.ts";
import { matchRules } from "./match.ts";
import { matchView } from "./view.ts";

const BOARD = "A.B..\n.....\n..C..";
const seenBy = (name) => (state) => [
  GetMatchResponse.encode(matchView(state, name)).finish(),
  matchRules.clock.deadlines(state),
];

function pair(observe, options) {
  const left = match(BOARD, options);
  return {
    say: (name, words) => left.command(name, words),
    games: twins(left.game, match(BOARD, options).game, observe),
  };
}

test("nobody learns another's step, spell, target or change of mind before the turn resolves", () => {
  const { say, games } = pair(seenBy("A"));
  games
    .othersSend(say("B", "west sunfall a1"), say("B"))
    .othersSend(say("B", "west Frost b1"), undefined)
    .outsiderSends(say("A", "east Fire b1"))
    .outsiderSends(say("A", "north"))
    .thenSecretDiffers();
});

test("a player who is out learns no more than the others", () => {
  const { say, games } = pair(seenBy("A"));
  games
    .outsiderSends({ type: "Resign", playerId: "A", turn: 1 })
    .othersSend(say("B", "Fire c3"), say("B", "east"))
    .thenSecretDiffers();
});

test("a choice that was changed, or dropped by resigning, is never shown", () => {
  const { say, games } = pair(seenBy("A"));
  const resign = { type: "Resign", playerId: "C", turn: 1 };
  games.othersSend(say("B", "Fire a1"), say("B", "Frost a1")).othersSend(say("B", "east"), say("B", "east"));
  games.othersSend(say("C", "Fire a1"), say("C")).thenSecretDiffers();
  games.othersSend(resign, resign).whenDue();
});

test("a bot chooses the same whatever a player has chosen", () => {
  const { say, games } = pair(seenBy("C"), { bots: "C" });
  games.othersSend(say("A", "east sunfall c3"), say("A", "south")).whenDue("bots:1").thenSecretDiffers();
  expect(matchView(games.left.state, "C").choice).toBeDefined();
});

test("the twins do notice a leak", () => {
  const { say, games } = pair(seenBy("B"));
  expect(() => games.othersSend(say("B", "east"), say("B", "west"))).toThrow("tells the twins apart");
});

test("a stranger gets no view, and the same refusal as for a match that does not exist", () => {
  const game = match(BOARD);
  const command = game.command("Z", "east");
  expect(game.view("Z")).toBeUndefined();
  expect(game.game.when(command).thenRefused("match_not_found").decision).toEqual(matchRules.decide(null, command, {}));
});
