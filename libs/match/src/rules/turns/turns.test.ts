import { MatchOpened } from "@orrery/protocol/platform/v1/match";
import { accept, fold, Random, refuse } from "@orrery/rules";
import { scenario } from "@orrery/testkit";
import { expect, test, vi } from "vitest";
import { lifecycle } from "../lifecycle/lifecycle.ts";
import { MAX_SEAT_CHANGES } from "../lifecycle/seating.ts";
import { Trial } from "../trial/trial.ts";
import { MAX_TURNS } from "./progress.ts";
import { turns } from "./turns.ts";

/** For messages that have no contract. */
const json = {
  encode: (fields) => ({ finish: () => JSON.stringify(fields) }),
  decode: (text) => JSON.parse(text),
};

/** Everybody has a secret, and may wait, send a seat out or name the winners. */
const parlour = {
  version: 2,
  seats: { min: 2, max: 3, againstBots: 2 },
  turnSeconds: 30,
  coins: 7,
  events: { Seated: json, Said: json },
  initial: { secrets: [], out: [], heard: [] },
  start: (seats) => [{ type: "Seated", secrets: ["ash", "birch", "cedar"].slice(0, seats) }],
  toMove: ({ secrets, out }) => [...secrets.keys()].filter((seat) => !out.includes(seat)),
  decide: (_, __, move) => (move.rude ? refuse("rude", "Not here.") : accept({ type: "Said", ...move })),
  evolve: (state, { type: _, word, ...change }) => ({
    ...state,
    ...change,
    heard: [...state.heard, word ?? []].flat(),
  }),
  winners: ({ winners }) => winners,
  view: ({ secrets }, { sees }) => secrets.filter((_, seat) => sees(seat)),
  bot: (view) => ({ word: view.join() }),
};

const matchRules = (game) => lifecycle("parlour", turns(game));
const holder = (playerId) => ({ playerId, bot: playerId.startsWith("bot-") });
const opening = (ids, turnSeconds = 0) => ({
  type: "OpenMatch",
  matchId: "m",
  roomId: "r",
  seats: ids.map(holder),
  settings: { turnSeconds },
});
const opened = (ids = ["ada", "ben"], changes = {}) =>
  scenario(matchRules({ ...parlour, ...changes })).after(opening(ids));
const play = (playerId, move = {}, turn = 1) => ({ type: "Play", playerId, turn, move });
const reissue = (seat, playerId) => ({ type: "ReissueSeat", seat, to: holder(playerId) });
const rewards = ({ history }) => history.filter(({ type }) => type === "RewardEarned");
const { clock, understands, view, replay } = matchRules(parlour);

test.each([
  [opening(["ada"]), "invalid_seats"],
  [opening(["ada", "ben", "cy", "di"]), "invalid_seats"],
  [opening(["ada", "ada"]), "invalid_seats"],
  [opening(["ada", "ben"], 1), "invalid_settings"],
  [opening(["ada", "ben"], 86_401), "invalid_settings"],
  [play("ada"), "match_not_found"],
])("before a match, %j is refused with %s", (command, code) => {
  scenario(matchRules(parlour)).when(command).thenRefused(code);
});

test.each([
  [opening(["cy", "di"]), "already_started"],
  [play("cy"), "match_not_found"],
  [play("ada"), "not_your_turn"],
  [play("ben", {}, 2), "wrong_turn"],
  [{ ...play("ben"), move: undefined }, "invalid_move"],
  [play("ben", { rude: true }), "rude"],
  [reissue(2, "cy"), "invalid_seats"],
  [reissue(0, "ben"), "invalid_seats"],
])("once Ada has moved, %j is refused with %s", (command, code) => {
  opened().after(play("ada")).when(command).thenRefused(code);
});

test("a turn keeps its deadline until everybody has moved or is out", () => {
  const match = opened(["ada", "ben", "cy"]);
  const { dueAtMs } = match.state.state;
  match.later(5000).after(play("ben"));
  expect(match.state.state).toMatchObject({ turn: 1, waiting: [0, 2], dueAtMs });
  match.after(play("ada", { out: [2] }));
  expect(match.state.state).toMatchObject({ turn: 2, waiting: [0, 1], dueAtMs: dueAtMs + 5000 });
});

test("a bot moves soon, and knows only its own secret", () => {
  const match = opened(["ada", "bot-1", "bot-2"]).whenDue();
  expect(match.state.state).toMatchObject({ turn: 1, waiting: [0], game: { heard: ["birch", "cedar"] } });
  expect(clock.deadlines(match.state)).toEqual([{ step: "turn:1", dueAtMs: match.nowMs + 29_000, graceMs: 30_000 }]);
});

test("a window may hold the bots back for longer", () => {
  const window = ({ heard }) => (heard.length === 0 ? { name: "reading", botPauseMs: 3000 } : undefined);
  const match = opened(["ada", "bot-1"], { window });
  const timing = () => [clock.deadlines(match.state)[0].dueAtMs, view(match.state, "ada").match.openedAtMs];
  expect(timing()).toEqual([match.nowMs + 3000, match.nowMs]);
  match.after(play("ada", { word: "read" }));
  expect(timing()).toEqual([match.nowMs + 1000, match.nowMs]);
});

test("the bot moves for whoever runs out of time, but never in the next turn too", () => {
  const match = opened(["ada", "ben", "cy"], { bot: () => ({ word: "late", out: [2] }) }).after(play("ben"));
  expect(match.whenDue().state.state).toMatchObject({ turn: 2, waiting: [0, 1], game: { heard: ["late"] } });
});

test("an outage moves the deadline and nothing else", () => {
  const match = opened();
  const before = match.state;
  expect(match.given(clock.extend("turn:1", 99)).state).toEqual({ ...before, state: { ...before.state, dueAtMs: 99 } });
});

test("a reissued seat obeys its new holder alone", () => {
  const match = opened().after(reissue(0, "cy"));
  match.when(reissue(0, "cy")).thenEvents();
  match.when(play("ada")).thenRefused("match_not_found");
  match.after(play("cy"), reissue(1, "bot-1")).whenDue("bots:1");
  expect(match.state.state.turn).toBe(2);
});

test("the end reopens the room, and pays each winner who played", () => {
  const match = opened(["ada", "ben", "bot-1"]).after(play("ada", { winners: [0, 0, 1, 2] }));
  match.thenIncludes({ type: "RoomMatchEnded", roomId: "r", matchId: "m", winnerIds: ["ada", "ben"] });
  expect(rewards(match)).toMatchObject([
    { playerId: "ada", coins: 7, cause: "parlour:win:m", reason: "parlour.win", capped: true },
  ]);
  expect(["ada", "ben"].map((id) => view(match.state, id).match.coins)).toEqual([7, 0]);
  expect(clock.deadlines(match.state)).toEqual([]);
  match.when(play("ben")).thenRefused("match_over");
  match.when(reissue(1, "cy")).thenRefused("match_over");
});

test("a draw is reported as one, although a bot played", () => {
  const match = opened(["ada", "bot-1"]).after(play("ada", { winners: [] }));
  expect(match.history.at(-1)).toMatchObject({ winnerIds: [], report: { seats: [{ playerId: "ada", drew: true }] } });
});

test("neither the bot's moves nor the last holder's earn a player anything", () => {
  const match = opened().after(play("ada"), reissue(0, "cy"), play("ben"));
  match.whenDue().after(play("ben", { winners: [0] }, 3));
  expect(view(match.state, "cy").match.winners).toEqual([0]);
  expect(rewards(match)).toEqual([]);
});

test("a seat sees its own secret, a spectator none, and a whole replay all", () => {
  const [{ state }, watched] = [opened(), matchRules({ ...parlour, allowsSpectators: true })];
  const views = [view(state, "ben"), watched.view(state, "cy"), replay.fullView(state)];
  expect(view(state, "cy")).toBeUndefined();
  expect(views.map(({ view }) => view)).toEqual([["birch"], [], ["ash", "birch"]]);
  expect(JSON.stringify(views[1])).not.toMatch(/ash|birch/);
});

test("a replay opens at the end, names no room, and has a spectator only if the game does", () => {
  const { isOver, seatView, spectatorView } = replay;
  const [running, over] = [opened().state, opened().after(play("ada", { winners: [] })).state];
  expect([null, running, over].map(isOver)).toEqual([false, false, true]);
  expect(seatView(running, 1)).toMatchObject({ match: { roomId: "", seat: 1 }, view: ["birch"] });
  expect(spectatorView).toBeUndefined();
  expect(matchRules({ ...parlour, allowsSpectators: true }).replay.spectatorView(running).view).toEqual([]);
});

test("a match that would never end is drawn", () => {
  const match = new Trial({ ...parlour, evolve: (state, { secrets }) => (secrets ? { ...state, secrets } : state) });
  for (let turn = 1; turn < MAX_TURNS; turn++) match.timeOut();
  expect(match.winners).toBeUndefined();
  expect(match.timeOut().winners).toEqual([]);
});

test("a match of newer rules is left to a newer replica", () => {
  expect([2, 3].map((version) => understands(opened(undefined, { version }).state))).toEqual([true, false]);
});

test.each([
  [{ events: { TurnOpened: {} } }, "Every match has an event called TurnOpened"],
  [{ toMove: () => [] }, "nobody is to move"],
  [{ toMove: () => [2] }, "a seat beyond"],
  [{ winners: () => [-1] }, "a seat beyond"],
  [{ bot: () => ({ rude: true }) }, "The bot's move was refused with rude"],
])("a mistake in a game is named: %#", (mistake, message) => {
  expect(() => new Trial({ ...parlour, ...mistake }).playOut()).toThrow(message);
});

test("a winner who made no move of their own is told why they are not paid", () => {
  const { state } = opened().after(play("ada", { winners: [0, 1] }));
  const [ada, ben] = ["ada", "ben"].map((id) => view(state, id).match);
  expect([ada, ben]).toMatchObject([
    { coins: 7, wonIdly: false },
    { coins: 0, wonIdly: true },
  ]);
});

test("nobody takes a second seat after losing one, and only a bot takes one past the limit", () => {
  const match = opened().after(reissue(0, "cy"));
  match.when(reissue(1, "ada")).thenRefused("already_seated");
  for (let change = 1; change < MAX_SEAT_CHANGES; change++) match.after(reissue(0, change % 2 ? "ada" : "cy"));
  match.when(reissue(1, "di")).thenRefused("too_many_seat_changes");
  match.when(reissue(1, "bot-1")).thenEvents({ type: "SeatTakenOver" });
});

test("a bot that fails makes the first legal move, and operators are told", () => {
  const game = { bot: () => ({ rude: true }), legalMoves: () => [{ word: "safe" }, { word: "bold" }] };
  const [{ state }, report] = [opened(["ada", "bot-1"], game), vi.fn()];
  const context = { nowMs: 0, random: new Random("fault"), report };
  expect(matchRules({ ...parlour, ...game }).clock.expire(state, "bots:1", context)[0].word).toBe("safe");
  expect(report.mock.calls).toMatchObject([[{ seat: 1, cause: "rude" }]]);
});

// Not through `scenario`, which freezes states by itself.
test.each([
  ["its argument", (state, { secrets }) => Object.assign(state, { secrets })],
  ["a list in it", (state, { secrets }) => ({ ...state, count: state.secrets.push(...secrets) })],
])("an evolve that changes %s throws, and reaches no other match", (_, evolve) => {
  const initial = { secrets: [], out: [] };
  const rules = matchRules({ ...parlour, initial, evolve });
  expect(() => rules.decide(null, opening(["ada", "ben"]), { nowMs: 0 })).toThrow(TypeError);
  expect(initial).toEqual({ secrets: [], out: [] });
});

test("a match that release 0.1.0 stored goes on, and one that it ended keeps its result", () => {
  const seats = ["ada", "ben"].map(holder);
  const match = scenario(matchRules(parlour)).given(
    { type: "MatchOpened", ...MatchOpened.create({ matchId: "m", rulesVersion: 1, seats, turnSeconds: 45 }) },
    ...parlour.start(2),
    { type: "TurnOpened", turn: 1, waiting: [0, 1], dueAtMs: 9, botsAtMs: 1, window: "", seconds: 0, revisable: false },
    { type: "SeatMoved", seat: 0, byBot: false, waiting: [1], outOfTurn: false },
  );
  const ended = (winners) => {
    const state = fold(matchRules(parlour), match.state, [{ type: "MatchClosed", winners, aborted: false, seats: [] }]);
    return view(state, "ben").match;
  };
  expect(ended([1])).toMatchObject({ over: true, winners: [1], wonIdly: true });
  expect(ended([]).results).toMatchObject([{ drew: true }, { drew: true }]);
  match.when(play("ada")).thenRefused("not_your_turn");
  match.when(play("ben")).thenIncludes({ type: "TurnOpened", turn: 2, dueAtMs: match.nowMs + 45_000 });
});
