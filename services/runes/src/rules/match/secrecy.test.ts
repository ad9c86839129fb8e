import { GetMatchResponse } from "@orrery/protocol/runes/v1/runes";
import { Random } from "@orrery/rules";
import { twins } from "@orrery/testkit";
import { expect, test } from "vitest";
import { book, match, SEATS } from "../../../test/drawn-match.ts";
import { isStanding } from "../../shared/index.ts";
import { chooseAtRandom } from "../bots/bot.ts";
import { codexView } from "../codex.ts";
import { matchRules } from "./match.ts";

const BOARD = "A.B..\n.....\n..C..";

/** Each way for a command to be refused, and some to be accepted. */
function attemptsOf(name, game) {
  const moves = ["", "north", "east", "south", "Fire c3", "sunfall a1", "ember e5", "nonsense a1", "Fire a9"];
  return [
    ...moves.map((words) => game.command(name, words)),
    { ...game.command(name), turn: 99 },
    { type: "Play", move: "resign", playerId: name, turn: game.table.turn },
  ];
}

/** All that the service would give a player at this moment. */
function givenTo(name, game) {
  const { state, history } = game.game;
  const found = history.filter(({ type, playerId }) => type === "CombinationDiscovered" && playerId === name);
  const answers = attemptsOf(name, game).map((command) =>
    matchRules.decide(state, command, { nowMs: 0, content: book }),
  );
  return {
    view: GetMatchResponse.encode(matchRules.view(state, name)).finish(),
    deadlines: matchRules.clock.deadlines(state),
    refusals: answers.map((answer) => answer.accepted || answer),
    codex: codexView(found),
    coins: history.filter(({ type, playerId }) => type === "RewardEarned" && playerId === name),
    exported: matchRules.exported(state, name),
    hasReplay: matchRules.replay.isOver(state),
    replayFrame: matchRules.replay.seatView(state, SEATS.indexOf(name)),
  };
}

function pair(name, options) {
  const [left, right] = [match(BOARD, options), match(BOARD, options)];
  return {
    left,
    say: (speaker, words) => left.command(speaker, words),
    games: twins(left.game, right.game, (state) => givenTo(name, state === left.game.state ? left : right)),
  };
}

test("nobody learns another's step, spell, target or change of mind before the turn resolves", () => {
  const { say, games } = pair("A");
  games
    .othersSend(say("B", "west sunfall a1"), say("B"))
    .othersSend(say("B", "west Frost b1"), undefined)
    .outsiderSends(say("A", "east Fire b1"))
    .outsiderSends(say("A", "north"))
    .thenSecretDiffers();
});

test("a player who is out learns no more than the others", () => {
  const { say, games } = pair("A");
  games
    .outsiderSends({ type: "Play", move: "resign", playerId: "A", turn: 1 })
    .othersSend(say("B", "Fire c3"), say("B", "east"))
    .thenSecretDiffers();
});

test("a choice that was changed, or dropped by resigning, is never shown", () => {
  const { say, games } = pair("A");
  const resign = { type: "Play", move: "resign", playerId: "C", turn: 1 };
  games.othersSend(say("B", "Fire a1"), say("B", "Frost a1")).othersSend(say("B", "east"), say("B", "east"));
  games.othersSend(say("C", "Fire a1"), say("C")).thenSecretDiffers();
  games.othersSend(resign, resign).whenDue();
});

test("a bot chooses the same whatever a player has chosen", () => {
  const { say, games } = pair("C", { bots: "C" });
  games.othersSend(say("A", "east sunfall c3"), say("A", "south")).whenDue("bots:1").thenSecretDiffers();
  expect(matchRules.view(games.left.state, "C").choice).toBeDefined();
});

test("a spell aimed at a player's rune adds nothing to their codex or coins until it lands", () => {
  const { say, games } = pair("A", { runes: { e2: { of: "Life", countdown: 3, by: "A" } } });
  games.othersSend(say("B", "Death e2"), say("B")).outsiderSends(say("A")).thenSecretDiffers();
  expect(() => games.othersSend(say("C"), say("C"))).toThrow("tells the twins apart");
});

test.each([1, 2, 3])(
  "to the end of a match, nothing tells of a choice that was thought better of (seed %i)",
  (seed) => {
    const { left, games } = pair("A");
    const random = new Random(`twins ${seed}`);
    const anyChoice = (name) => ({ ...left.command(name), move: chooseAtRandom(left.view(name), book, random) });
    while (!left.game.state.ending) {
      const standing = left.table.arena.mages.filter(isStanding).map(({ playerId }) => playerId);
      games.othersSend(anyChoice(standing.at(-1)), anyChoice(standing.at(-1)));
      for (const command of standing.toReversed().map(anyChoice)) games.othersSend(command, command);
    }
    expect(games.left.history).not.toEqual(games.right.history);
  },
);

test("the twins do notice a leak", () => {
  const { say, games } = pair("B");
  expect(() => games.othersSend(say("B", "east"), say("B", "west"))).toThrow("tells the twins apart");
});

test("a stranger gets no view, and the same refusal as for a match that does not exist", () => {
  const game = match(BOARD);
  const command = game.command("Z", "east");
  expect(game.view("Z")).toBeUndefined();
  expect(game.game.when(command).thenRefused("match_not_found").decision).toEqual(matchRules.decide(null, command, {}));
});
