import { expect, test } from "vitest";
import { followContest } from "./contest.ts";
import { DAY_MS } from "./limits.ts";
import { rank } from "./ranking.ts";
import { resultsOf } from "./results.ts";

const seat = (playerId) => ({ playerId, bot: playerId.startsWith("bot-") });
const moved = (place, playerId, refusal?) => [
  { type: "RoomSeatReissued", seat: place },
  { type: "RoomSeatAnswered", seat: place, to: seat(playerId), refusal },
];
const gone = (place, fromPlayerId, departure = "DEPARTURE_LEFT") =>
  moved(place, "bot-1").with(0, { type: "RoomSeatReissued", seat: place, fromPlayerId, departure });
const ended = (winnerIds, report?) => ({ type: "RoomMatchEnded", winnerIds, report });
const begun = { type: "RoomMatchStarted" };

/** A leaderboard, and a way to play a match on it. The first name is the host's. */
function league() {
  const board = { nowMs: 0, tallies: new Map(), play };
  function play(names, ...steps) {
    const [events, seats] = [steps.flat(), names.split(" ").map(seat)];
    const started = { type: "RoomStarted", matchId: "m", game: "toy", hostId: seats[0].playerId, seats };
    const contest = [started, ...events.slice(0, -1)].reduce(followContest, undefined);
    const { results, tallies } = rank(resultsOf(contest, events.at(-1)), board.tallies, board.nowMs);
    board.tallies = new Map([...board.tallies, ...tallies]);
    return results
      .map(({ playerId, verdict, unranked }) => `${playerId} ${verdict} ${unranked}`)
      .join(", ")
      .replace(/VERDICT_|UNRANKED_/g, "")
      .replaceAll("UNSPECIFIED", "ranked");
  }
  return board;
}
const told = (...match) => league().play(...match);
const times = (count, play) => Array.from({ length: count }, (_, at) => play(at));

test("a match between people is ranked, unless its game says otherwise", () => {
  expect(told("ann bob", ended(["bob"]))).toBe("ann LOST ranked, bob WON ranked");
  expect(told("ann bob", ended(["bob"], { seats: [], ranked: false }))).toBe("ann LOST BY_GAME, bob WON BY_GAME");
});

test("a match begun with a bot, or that nobody loses, is never ranked", () => {
  const claim = { seats: [], ranked: true };
  expect(told("ann bob bot-1", ended(["ann"], claim))).toBe("ann WON BEGAN_WITH_BOTS, bob LOST BEGAN_WITH_BOTS");
  expect(told("ann", ended(["ann"], claim))).toBe("ann WON NO_OPPONENT");
  expect(told("ann bob", ended(["ann", "bob"]))).toBe("ann WON NO_OPPONENT, bob WON NO_OPPONENT");
});

test("giving a rival's seat to a bot wins no rank, and a refused move changes nothing", () => {
  for (const ousting of [moved(1, "bot-1"), gone(1, "bob", "DEPARTURE_REMOVED")]) {
    expect(told("ann bob", ousting, ended(["ann"]))).toBe("ann WON OUSTED_A_PLAYER, bob LEFT SEAT_TAKEN");
  }
  expect(told("ann bob", moved(1, "bot-1", { code: "no" }), ended(["ann"]))).toBe("ann WON ranked, bob LOST ranked");
});

test("a loser cannot unrank a match by leaving, by giving their seat to a bot, or by removing someone", () => {
  expect(told("ann bob", gone(1, "bob"), ended(["ann"]))).toBe("ann WON ranked, bob LEFT ranked");
  expect(told("ann bob", moved(0, "bot-1"), ended(["bob"]))).toBe("ann LEFT ranked, bob WON ranked");
  expect(told("ann bob cat", moved(2, "bot-1"), ended(["bob"]))).toBe(
    "ann LOST ranked, bob WON ranked, cat LEFT SEAT_TAKEN",
  );
});

test("removing a player who is out, and keeps their result, costs the host nothing", () => {
  const report = { seats: [{ playerId: "ann" }, { playerId: "bob" }] };
  expect(told("ann bob", moved(1, "bot-1"), ended(["ann"], report))).toBe("ann WON ranked, bob LOST ranked");
});

test("a seat's new holder gets its result", () => {
  expect(told("ann bob", moved(1, "cat"), ended(["cat"]))).toBe("ann LOST ranked, bob LEFT SEAT_TAKEN, cat WON ranked");
});

test("with no winner it is a draw among people, a loss to a bot, or what the game reports", () => {
  expect(told("ann bob", ended([]))).toBe("ann DRAWN ranked, bob DRAWN ranked");
  expect(told("ann bot-1", ended([]))).toMatch("ann LOST");
  const seats = [{ playerId: "ann", drew: true }, { playerId: "bob" }];
  expect(told("ann bob bot-1", ended([], { seats }))).toMatch(/ann DRAWN .*bob LOST/);
});

test("a room that closes leaves its match unfinished, and one that never began is not history", () => {
  expect(told("ann bot-1", begun, { type: "RoomClosed" })).toBe("ann LEFT UNFINISHED");
  expect(told("ann bot-1", { type: "RoomClosed" })).toBe("");
  expect(told("ann bob", { type: "RoomMatchRefused" })).toBe("");
});

test("three wins over one opponent rank in a week, and the opponent's own wins still do", () => {
  const board = league();
  const win = () => board.play("ann bob", ended(["ann"]));
  expect(times(24, win).at(3)).toBe("ann WON SAME_OPPONENTS, bob LOST WIN_DID_NOT_COUNT");
  expect([...board.tallies.values()]).toMatchObject([
    { wins: 3, matches: 3 },
    { wins: 0, matches: 3 },
  ]);
  expect(board.play("ann bob", ended(["bob"]))).toBe("ann LOST ranked, bob WON ranked");
  board.nowMs = 7 * DAY_MS - 1;
  expect(win()).toMatch("SAME_OPPONENTS");
  board.nowMs++;
  expect(win()).toMatch("ann WON ranked");
});

test("a fresh guest each time is worth three wins a day, even one who leaves or sits beside an old rival", () => {
  const board = league();
  times(3, () => board.play("ann bob", ended(["ann"])));
  board.nowMs = DAY_MS;
  times(8, (at) => board.play(`ann guest${at}`, ended(["ann"])));
  expect(board.play("ann cat", gone(1, "cat"), ended(["ann"]))).toMatch("ann WON NEW_OPPONENTS");
  expect(board.play("ann bob dan", ended(["ann"]))).toMatch("ann WON NEW_OPPONENTS");
  expect(board.tallies.get("ann").wins).toBe(6);
});

test("opponents who have won before count each on their own, up to ten wins a day", () => {
  const board = league();
  const outcomes = times(12, (at) => {
    board.play(`rival${at} guest${at}`, ended([`rival${at}`]));
    return board.play(`ann rival${at}`, ended(["ann"])).split(",")[0];
  });
  expect(outcomes).toEqual([...Array(10).fill("ann WON ranked"), ...Array(2).fill("ann WON DAILY_LIMIT")]);
  board.nowMs = DAY_MS;
  expect(board.play("ann guest0", ended(["ann"]))).toMatch("ann WON ranked");
  expect(board.tallies.get("ann").recentWins.at(-1).isOverNewcomers).toBe(false);
});
