import { Settings, Terrain } from "@orrery/protocol/runes/v1/arena";
import { fold, Random } from "@orrery/rules";
import { scenario } from "@orrery/testkit";
import { expect, test } from "vitest";
import { seededBook as book } from "../../test/drawn-match.ts";
import { UPDATE_BUDGET_BYTES, updateSizes } from "../commands/update-sizes.ts";
import { isStanding, isWalkable, playTurn, readField } from "../shared/index.ts";
import { chooseAtRandom } from "./bots/bot.ts";
import { matchRules } from "./match/match.ts";
import { tableOf } from "./match/state.ts";
import { playMatch } from "./simulation.ts";
import { Tally } from "./tally.ts";

function matches(games, players, against, settings = {}) {
  const setup = { book, players, against, settings: Settings.fromPartial(settings) };
  return Array.from({ length: games }, (_, game) => [...playMatch(setup, new Random(`${against} ${game}`))]);
}

function figures(games, against) {
  const tally = new Tally(2);
  for (const turns of matches(games, 2, against)) tally.count(turns);
  return tally.figures();
}

test("the bot beats random play nine times in ten", () => {
  expect(figures(20, "random").wins[0]).toBeGreaterThanOrEqual(18);
});

test("the bot beats itself blind to merges two times in three", () => {
  expect(figures(30, "blind").wins[0]).toBeGreaterThanOrEqual(20);
});

test.each([2, 3, 4])("every match of %i ends, and every turn leaves a sound arena", (players) => {
  for (const [game, turns] of matches(3, players, "bot", { size: 7 + players }).entries()) {
    expect(turns.at(-1).ending, `game ${game}`).toBeDefined();
    for (const state of turns) {
      const { mages, ...board } = tableOf(state).arena;
      const standing = mages.filter(isStanding);
      expect(new Set(standing.map(({ cell }) => cell)).size).toBe(standing.length);
      expect(standing.every(({ cell, health }) => isWalkable(board.terrain[cell]) && health > 0 && health <= 12)).toBe(
        true,
      );
      expect(board.runes.every(({ cell, countdown }) => board.terrain[cell] !== Terrain.CHASM && countdown > 0)).toBe(
        true,
      );
      expect(readField(matchRules.view(state, "bot-0").arena.field)).toEqual(board);
    }
  }
});

test("no seat has an advantage: a turn plays out the same with the seats reversed", () => {
  const random = new Random("seats");
  const reversedBits = (mask) => Number.parseInt([...mask.toString(2).padStart(4, "0")].reverse().join(""), 2);
  const reversed = ({ mages, runes }) => ({
    mages: mages.toReversed().map((mage, seat) => ({ ...mage, seat })),
    runes: runes.map((rune) => ({ ...rune, contributors: reversedBits(rune.contributors) })),
  });
  for (const state of matches(5, 4, "bot", { size: 9 }).flat()) {
    const { arena, turn } = tableOf(state);
    const choices = arena.mages.map(({ playerId }) => chooseAtRandom(matchRules.view(state, playerId), book, random));
    const straight = playTurn(arena, turn, choices, book).outcome();
    const mirrored = playTurn({ ...arena, ...reversed(arena) }, turn, choices.toReversed(), book).outcome();
    expect(mirrored).toMatchObject({ ...reversed(straight), ground: straight.ground });
  }
});

test("bots finish a match on the clock alone, and its stored events replay to the same state", () => {
  const seats = ["A", "B", "C"].map((playerId) => ({ playerId, bot: playerId !== "A" }));
  const game = scenario(matchRules, { content: book }).after({
    type: "OpenMatch",
    matchId: "m",
    roomId: "",
    contentHash: "hash",
    seats,
  });
  while (!game.state.ending) game.whenDue();
  const stored = game.history.map(({ type, ...fields }) => ({
    type,
    ...matchRules.events[type].decode(matchRules.events[type].encode(fields).finish()),
  }));
  expect(fold(matchRules, null, stored)).toEqual(game.state);
});

test("a turn's update for four players on a 32 × 32 field is usually under 2 kB", () => {
  const sizes = matches(2, 4, "bot", { size: 32 }).flatMap(updateSizes);
  expect(sizes.filter((size) => size < UPDATE_BUDGET_BYTES).length / sizes.length).toBeGreaterThan(0.9);
});
