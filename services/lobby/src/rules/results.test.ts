import { expect, test } from "vitest";
import { followContest, resultsOf } from "./results.ts";

const seat = (playerId) => ({ playerId, bot: playerId.startsWith("bot-") });
const moved = (place, playerId, refusal?) => ({ type: "RoomSeatAnswered", seat: place, to: seat(playerId), refusal });
const ended = (winnerIds, report?) => ({ type: "RoomMatchEnded", winnerIds, report });
const begun = { type: "RoomMatchStarted" };

function told(names, ...events) {
  const started = { type: "RoomStarted", matchId: "m", game: "toy", seats: names.split(" ").map(seat) };
  const contest = [started, ...events.slice(0, -1)].reduce(followContest, undefined);
  return resultsOf(contest, events.at(-1))
    .map(({ playerId, verdict, ranked }) => `${playerId} ${verdict.slice("VERDICT_".length)}${ranked ? " ranked" : ""}`)
    .join(", ");
}

test("a match between people is ranked, unless its game says otherwise", () => {
  expect(told("ann bob", ended(["bob"]))).toBe("ann LOST ranked, bob WON ranked");
  expect(told("ann bob", ended(["bob"], { seats: [], ranked: false }))).toBe("ann LOST, bob WON");
});

test("a match begun with a bot, or alone, is never ranked", () => {
  const claim = { seats: [], ranked: true };
  expect(told("ann bob bot-1", ended(["ann"], claim))).toBe("ann WON, bob LOST");
  expect(told("ann", ended(["ann"], claim))).toBe("ann WON");
});

test("giving a rival's seat to a bot wins no rank, and a refused move changes nothing", () => {
  expect(told("ann bob", moved(1, "bot-1"), ended(["ann"]))).toBe("ann WON, bob LEFT");
  expect(told("ann bob", moved(1, "bot-1", { code: "no" }), ended(["ann"]))).toBe("ann WON ranked, bob LOST ranked");
});

test("a seat's new holder gets its result", () => {
  expect(told("ann bob", moved(1, "cat"), ended(["cat"]))).toBe("ann LOST ranked, bob LEFT ranked, cat WON ranked");
});

test("with no winner it is a draw among people, a loss to a bot, or what the game reports", () => {
  expect(told("ann bob", ended([]))).toBe("ann DRAWN ranked, bob DRAWN ranked");
  expect(told("ann bot-1", ended([]))).toBe("ann LOST");
  const seats = [{ playerId: "ann", drew: true }, { playerId: "bob" }];
  expect(told("ann bob bot-1", ended([], { seats }))).toBe("ann DRAWN, bob LOST");
});

test("a room that closes leaves its match unfinished, and one that never began is not history", () => {
  expect(told("ann bot-1", begun, { type: "RoomClosed" })).toBe("ann LEFT");
  expect(told("ann bot-1", { type: "RoomClosed" })).toBe("");
  expect(told("ann bob", { type: "RoomMatchRefused" })).toBe("");
});
