import { rate, rating } from "openskill";
import { expect, test } from "vitest";
import { followContest } from "../contest.ts";
import { DAY_MS } from "../limits.ts";
import { resultsOf } from "../results.ts";
import { outcomeOf } from "./outcome.ts";
import { rateMatch } from "./rate-match.ts";
import { isProvisional, NEWCOMER, ratingOf } from "./skill.ts";

const leaves = (seat, fromPlayerId) => [
  { type: "RoomSeatReissued", seat, fromPlayerId, departure: "DEPARTURE_LEFT" },
  { type: "RoomSeatAnswered", seat, to: { playerId: `bot-${seat}`, bot: true } },
];
const wonBy = (names, report?) => ({ type: "RoomMatchEnded", winnerIds: names ? names.split(" ") : [], report });
const inTeams = (...teams) => ({
  seats: teams.flatMap((names, team) => names.split(" ").map((playerId) => ({ playerId, team }))),
});

/** `play` gives the points that each player gained. */
function league() {
  const board = { nowMs: 0, skills: new Map(), play };
  function play(names, ...steps) {
    const [events, ids] = [steps.flat(), names.split(" ")];
    const started = { type: "RoomStarted", hostId: "", seats: ids.map((playerId) => ({ playerId, bot: false })) };
    const [contest, ended] = [[started, ...events.slice(0, -1)].reduce(followContest, undefined), events.at(-1)];
    const before = board.skills;
    const changed = rateMatch(outcomeOf(contest, ended, resultsOf(contest, ended)), before, board.nowMs);
    board.skills = new Map([...before, ...changed]);
    const gain = (id) => ratingOf(changed.get(id)) - ratingOf(before.get(id) ?? NEWCOMER);
    return Object.fromEntries(ids.filter((id) => changed.has(id)).map((id) => [id, gain(id)]));
  }
  return board;
}
const SETTLED = { ...NEWCOMER, evidence: 10 };
const first = (...match) => league().play(...match);

test("a first duel is OpenSkill's, and a draw between equals moves nobody", () => {
  const [[winner], [loser]] = rate([[rating()], [rating()]]);
  expect(first("ann bob", wonBy("ann"))).toEqual({ ann: ratingOf(winner) - 1500, bob: ratingOf(loser) - 1500 });
  expect(first("ann bob", wonBy("ann"))).toEqual({ ann: 79, bob: -79 });
  expect(first("ann bob", wonBy(""))).toEqual({ ann: 0, bob: 0 });
});

test("a free-for-all's losers share the loss, and a team shares its result", () => {
  const { a, b, c, d } = first("a b c d", wonBy("c"));
  expect([a, b]).toEqual([d, d]);
  expect(Math.abs(c + 3 * d)).toBeLessThanOrEqual(2);
  expect(c).toBeGreaterThan(0);
  const teams = first("a b c d", wonBy("a c", inTeams("a c", "b d")));
  expect(teams).toEqual({ a: teams.a, c: teams.a, b: -teams.a, d: -teams.a });
  expect(teams.a).toBeGreaterThan(0);
});

test("two against six is an even match at first, and a camp that keeps winning comes to earn less", () => {
  const board = league();
  function play(at, winner, on = board) {
    const camps = [`a${at} b${at}`, [..."cdefgh"].map((name) => name + at).join(" ")];
    const gains = on.play(camps.join(" "), wonBy(camps[winner], inTeams(...camps)));
    return { few: gains[`a${at}`], many: gains[`c${at}`] };
  }
  const [won, lost] = [play(0, 0, league()), play(0, 1, league())];
  expect(lost).toEqual({ few: -won.few, many: -won.many });
  for (let at = 0; at < 200; at++) play(at, at % 5 === 0 ? 1 : 0);
  const [expected, upset] = [play(200, 0).few, play(201, 1).few];
  expect(upset / expected).toBeGreaterThan(-5);
  expect(upset / expected).toBeLessThan(-3);
});

test("leaving is a loss, even if the bot wins, the other leaves too, or the game ranks nobody", () => {
  expect(first("ann bob", leaves(0, "ann"), wonBy("bob"))).toEqual({ ann: -79, bob: 79 });
  expect(first("ann bob", leaves(0, "ann"), wonBy(""))).toEqual({ ann: -79, bob: 79 });
  expect(first("ann bob", leaves(1, "bob"), leaves(0, "ann"), wonBy(""))).toEqual({ bob: -79 });
  expect(first("ann bob", leaves(0, "ann"), wonBy("bob", { seats: [], ranked: false }))).toEqual({ ann: -79 });
  const walkedOut = first("a b c d", { type: "SeatAbandoned", playerId: "a" }, wonBy("a b", inTeams("a b", "c d")));
  expect([walkedOut.a, walkedOut.b, walkedOut.c].map(Math.sign)).toEqual([-1, 1, -1]);
});

test("leaving a favoured team costs no less than losing with it", () => {
  function lossOfA(...steps) {
    const board = league();
    board.skills.set("b", { ...NEWCOMER, mu: 50 });
    return board.play("a b c d", ...steps).a;
  }
  const stayed = lossOfA(wonBy("c d", inTeams("a b", "c d")));
  expect(lossOfA(leaves(0, "a"), wonBy("c d", inTeams("b", "c d")))).toBeLessThanOrEqual(stayed);
});

test("in a game with no bots, leaving the room with one's part done is no defeat", () => {
  const walksOut = { type: "SeatAbandoned", playerId: "ann" };
  const together = { seats: [{ playerId: "ann" }, { playerId: "bob" }], ranked: false };
  expect(first("ann bob", walksOut, wonBy("ann"))).toEqual({ ann: 79, bob: -79 });
  expect(first("ann bob", walksOut, wonBy("ann bob", together))).toEqual({});
  expect(first("ann bob", walksOut, wonBy("", together))).toEqual({});
  expect(first("ann bob", walksOut, wonBy("bob", together))).toEqual({ ann: -79 });
});

test("a match that its game does not rank costs only whoever gave it up", () => {
  expect(first("ann bob", wonBy("bob", { seats: [], ranked: false }))).toEqual({});
  const seats = [{ playerId: "ann", gaveUp: true }];
  expect(first("ann bob", wonBy("bob", { seats, ranked: false }))).toEqual({ ann: -79 });
});

test("beating one opponent gains less and less, settles no rating, and counts again a week later", () => {
  const board = league();
  const win = () => {
    // So that only the repetition can lower the gain.
    for (const [id, skill] of board.skills) board.skills.set(id, { ...skill, mu: NEWCOMER.mu, sigma: NEWCOMER.sigma });
    return board.play("ann bob", wonBy("ann")).ann;
  };
  const gains = Array.from({ length: 30 }, win);
  expect([...gains.slice(0, 4), gains.at(-1)]).toEqual([79, 55, 39, 27, 0]);
  expect(isProvisional(board.skills.get("ann"))).toBe(true);
  board.nowMs = 7 * DAY_MS;
  expect(win()).toBe(79);
});

test("ten opponents settle a rating", () => {
  const board = league();
  const marks = Array.from({ length: 10 }, (_, at) => {
    board.skills.set(`rival${at}`, SETTLED);
    board.play(`ann rival${at}`, wonBy("ann"));
    return isProvisional(board.skills.get("ann"));
  });
  expect(marks).toEqual([...Array(9).fill(true), false]);
});

test("beating new accounts lifts nobody above 1700, and settles no rating", () => {
  const board = league();
  for (let at = 0; at < 200; at++) board.play(`ann fresh${at % 50}`, wonBy("ann"));
  expect(ratingOf(board.skills.get("ann"))).toBe(1700);
  expect(isProvisional(board.skills.get("ann"))).toBe(true);
  board.skills.set("bob", SETTLED);
  expect(board.play("ann bob", wonBy("ann")).ann).toBeGreaterThan(0);
});

test("above 1700, a newcomer costs nothing either, unless one walks out", () => {
  const board = league();
  board.skills.set("ann", { ...SETTLED, mu: 40 });
  const upset = board.play("ann bob", wonBy("bob"));
  expect([upset.ann, Math.sign(upset.bob)]).toEqual([0, 1]);
  expect(board.play("ann cy", leaves(0, "ann"), wonBy("cy")).ann).toBeLessThan(0);
});
