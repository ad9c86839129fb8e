import { mkdirSync, mkdtempDisposableSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Trial, testOf } from "@orrery/match/rules";
import { expect, test } from "vitest";
import { countRules, sessionAfter } from "../match/count.fixtures.ts";
import { anonymous } from "./anonymous.ts";
import { pulledTest } from "./pulled-test.ts";
import { recordedMatch } from "./recorded-match.ts";
import { sessionTest } from "./session-test.ts";
import { writeTest } from "./test-file.ts";

test("no id is left in a log, wherever the game has put it", () => {
  const seats = [{ playerId: "first-id" }, { playerId: "bot-1", bot: true }];
  const log = anonymous([
    { type: "MatchOpened", matchId: "match-id", roomId: "room-id", hostId: "host-id", seats },
    { type: "Dealt", hands: { "first-id": [1] }, note: "later-id after first-id" },
    { type: "SeatTakenOver", seat: 0, playerId: "later-id" },
    { type: "RewardEarned", playerId: "later-id", cause: "count:win:match-id" },
  ]);
  expect(JSON.stringify(log)).not.toContain("-id");
  expect(log[1]).toEqual({ type: "Dealt", hands: { 0: [1] }, note: `${log[2].playerId} after 0` });
});

test("a recorded match opens step by step, is played on from any step, and is saved again", () => {
  const { events: log } = sessionAfter([1, 2, 3]).timeline.now;
  const { table, steps } = recordedMatch(testOf({ seed: 0, seats: 2, log, steps: [] }, { title: "pulled" }));
  const session = sessionAfter([]);
  session.restart(table, steps);
  expect([session.position, session.shown.stateBefore.total, session.shown.state.total]).toEqual([3, 3, 6]);
  session.goTo(1);
  session.play(1, { card: 3 });
  expect(session.shown.events.map(([{ card }]) => card)).toEqual([undefined, 1, 3]);
  const saved = sessionTest(session, "a branch");
  expect(recordedMatch(saved).steps).toHaveLength(1);
  expect(saved).toMatch(/match\.play\(1, \{ card: 3 \}\).*total: 4,/s);
  expect(() => recordedMatch("test();")).toThrow("holds no log");
});

test("a test is written beside the rules whatever its title, and never over another", () => {
  using scratch = mkdtempDisposableSync(join(tmpdir(), "orrery-test-"));
  const game = { folder: scratch.path };
  mkdirSync(join(scratch.path, "src/rules"), { recursive: true });
  writeTest(game, "../../Égalité!", "first");
  expect(() => writeTest(game, "egalite", "second")).toThrow("exists already");
  expect(readFileSync(join(scratch.path, "src/rules/egalite.test.ts"), "utf8")).toBe("first");
});

test("a match that a fault ended is pulled as a test that meets the fault, and passes once it is mended", () => {
  const stored = Object.entries({
    MatchOpened: { matchId: "match-id", seats: [{ playerId: "first-id" }, { playerId: "second-id" }] },
    RulesPinned: { hash: "abc" },
    TurnOpened: { turn: 1, waiting: [0] },
    MatchClosed: { aborted: true },
  }).map(([type, fields]) => ({ type, json: JSON.stringify(fields) }));
  const broken = countRules({ legalMoves: () => [{ card: 9 }] });
  const body = pulledTest(broken, stored, "pulled").replace(/^import .*/gm, "");
  const run = ({ game }) => new Function("test", "expect", "Trial", "game", body)((_, it) => it(), expect, Trial, game);
  expect(() => run(broken)).toThrow("refused with too_high");
  expect(() => run(countRules())).not.toThrow();
});
