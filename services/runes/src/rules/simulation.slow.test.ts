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

/** The first matches of `orrery simulate runes --seed 1`. */
function matches(games, players, against, settings = {}, level = "adept") {
  const setup = { book, players, level, against, settings: Settings.fromPartial(settings) };
  return Array.from({ length: games }, (_, game) => [...playMatch(setup, new Random("1").fork(game))]);
}

function figures(games, level, against) {
  const tally = new Tally(2);
  for (const turns of matches(games, 2, against, {}, level)) tally.count(turns);
  return tally.figures();
}

test.each([
  ["apprentice", "random", 15],
  ["adept", "apprentice", 21],
  ["archmage", "adept", 21],
])("%s beats %s two times in three", (level, against, games) => {
  expect(figures(games, level, against).wins[0] / games).toBeGreaterThanOrEqual(2 / 3);
});

test("adept beats random play nine times in ten", () => {
  expect(figures(20, "adept", "random").wins[0]).toBeGreaterThanOrEqual(18);
});

test.each([
  ["apprentice", 200],
  ["adept", 200],
  ["archmage", 50],
])("%s draws at most 6 duels in 100 with its equal", (level, games) => {
  expect(figures(games, level, level).draws / games).toBeLessThanOrEqual(0.06);
});

test.each([
  ["apprentice", 600],
  ["adept", 800],
  ["archmage", 100],
])("%s opens at most 15 matches in 100 with the same spell", (level, games) => {
  const tally = new Tally(2);
  for (let game = 0; game < games; game++) {
    const [start, first] = playMatch({ book, players: 2, level, against: "random" }, new Random("t").fork(game));
    tally.count([start, first]);
  }
  expect(tally.figures().commonestOpening).toBeLessThanOrEqual(0.15);
});

test.each([2, 3, 4])("every match of %i ends, and every turn leaves a sound arena", (players) => {
  for (const [game, turns] of matches(3, players, "adept", { size: 7 + players }).entries()) {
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
  for (const state of matches(5, 4, "adept", { size: 9 }).flat()) {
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
  const sizes = matches(2, 4, "adept", { size: 32 }).flatMap(updateSizes);
  expect(sizes.filter((size) => size < UPDATE_BUDGET_BYTES).length / sizes.length).toBeGreaterThan(0.9);
});
