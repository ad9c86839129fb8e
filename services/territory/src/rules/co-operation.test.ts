import { CellState, ChallengeKind } from "@orrery/protocol/territory/v1/play";
import { PartStatus } from "@orrery/protocol/territory/v1/team";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { teamOf, trips } from "../../test/teams.ts";
import { runOf } from "../../test/trip.ts";
import { attemptSketch } from "./attempt-view.ts";
import { isCompleted } from "./journey-state.ts";
import { pinnedTeam } from "./pinned-team.ts";
import { NO_SCORE } from "./scoring.ts";

const MAZE = { plan: (cell) => ({ cells: [{ cellId: cell("a"), kind: ChallengeKind.SPIRIT_MAZE }] }) };

/** A run that gathered so many of 20 orbs, at 20 points each. */
function runTo(done, mistakes = 0) {
  const score = { ...NO_SCORE, base: 20 * done, total: 20 * done };
  return {
    inputs: new Uint8Array(),
    replayed: { passed: done === 20, score, playedMs: 1000, done, goal: 20, mistakes },
  };
}

const play = (trip, how) => (typeof how === "number" ? trip.submit(runTo(how)) : trip.answer(how));

test("friends who each know part of a quiz pass it together, and are paid for what they knew", () => {
  const team = teamOf(trips(3));
  team.play("rrww", "wwrw", "rwww");
  expect(team.state.parts.map(({ status }) => status)).toEqual(Array(3).fill(PartStatus.FAILED));
  expect(team.paid()).toEqual({ p0: 248, p1: 132, p2: 132 });
  expect(team.share()).toEqual(Array(3).fill("# o . ."));
});

test.for([
  [[15, 15], { p0: 330, p1: 330 }],
  [[15, 14, 0], {}],
])("runs of %j orbs of 20 add up", ([runs, paid]) => {
  const team = teamOf(trips(runs.length, MAZE));
  for (const at of runs.keys()) team.after({ type: "BeginPart", playerId: `p${at}` });
  for (const [at, done] of runs.entries()) play(team.begin(at), done) && team.relay(at);
  expect(team.paid()).toEqual(paid);
});

test("what a device reports of its run shows on the meter, and passes nobody", () => {
  const team = teamOf(trips(2, MAZE));
  for (const at of [0, 1]) {
    team.begin(at);
    team.after({ type: "ReportProgress", playerId: `p${at}`, percent: 100, score: 900 });
  }
  expect(pinnedTeam.view(team.state, "p0").reached).toBe(200);
  play(team.begin(0), 12);
  expect(team.relay(0).whenDue().state.result.passed).toBe(false);
});

test("help gives time for every question left, but no bonus and no word of an answer", () => {
  const members = trips(4);
  const team = teamOf(members);
  const trip = team.begin(0);
  const before = attemptSketch(trip.attempt);
  team.help(1, 0).help(1, 0).thenEvents();
  const { question } = before.quiz;
  const later = { ...question, dueAtMs: question.dueAtMs + 10_000 };
  expect(attemptSketch(trip.attempt)).toEqual({ ...before, quiz: { ...before.quiz, question: later } });
  team.help(2, 0).help(3, 0).thenRefused("cannot_help");
  team.help(0, 0).thenRefused("cannot_help").help(0, 1).thenRefused("cannot_help");

  trip.answer("r", 25_000).after({ type: "NextQuestion", ...trip.step });
  expect([trip.attempt.score.total, trip.attempt.open.dueAtMs - trip.nowMs]).toEqual([80, 40_000]);
});

test("help in a mini-game is a life, which the server's replay has too", () => {
  const team = teamOf(trips(2, MAZE));
  const trip = team.begin(0);
  team.help(1, 0);
  expect(runOf(trip.attempt.pinned, "idle").replayed).toMatchObject({ mistakes: 4 });
});

test.for([
  [2, false],
  [3, true],
])("a helped run with %i mistakes is paid, and unranked only if it needed the life", ([mistakes, unranked]) => {
  const team = teamOf(trips(2, MAZE));
  const trip = team.begin(0);
  team.help(1, 0);
  trip.submit(runTo(20, mistakes));
  const finished = trip.history.findLast(({ type }) => type === "AttemptFinished");
  expect(finished).toMatchObject({ passed: true, unranked, result: { unranked, cellState: CellState.COMPLETED } });
  expect(team.relay(0).paid()).toEqual({ p0: 400 });
});

test("a member who never begins holds up no team that has passed, and can still play for their own coins, once", () => {
  const members = trips(2);
  const team = teamOf(members);
  team.play("rrrw");
  team.thenIncludes({ type: "RoomMatchEnded" });
  expect(team.paid()).toEqual({ p0: 384 });
  team.begin(1).answer("rrrr");
  expect(team.relay(1).paid()).toEqual({ p0: 384, p1: 608 });
  expect(members[1].state.cells[members[1].cell("a")].state).toBe(CellState.MASTERED);
  team.when({ type: "BeginPart", playerId: "p1" }).thenRefused("part_over");
});

test("a team that has not passed gives them ten seconds to come to its rescue", () => {
  const team = teamOf(trips(2));
  team.play("rwww");
  const endedAtMs = team.nowMs;
  expect(team.whenDue().state.result.passed).toBe(false);
  expect(team.nowMs - endedAtMs).toBe(10_000);
});

const answers = fc.array(fc.constantFrom("r", "r", "w"), { minLength: 4, maxLength: 4 }).map((each) => each.join(""));
const orbs = fc.oneof(fc.constant(20), fc.nat(20));
const memberOf = (how) =>
  fc.record({
    how,
    before: fc.option(how, { nil: undefined, freq: 2 }),
    habit: fc.constantFrom("plays", "plays", "plays", "absent", "leaves", "vanishes", "late"),
    helps: fc.boolean(),
    turn: fc.nat(9),
  });

function startingOut(cast, setting) {
  const members = trips(cast.length, setting);
  for (const [at, { before }] of cast.entries()) if (before !== undefined) play(members[at].start("a"), before);
  return members;
}

const hasCell = (trip) => isCompleted(trip.state.cells[trip.cell("a")]);

/** What each member comes away with. */
function outing(cast, setting) {
  const members = startingOut(cast, setting);
  const team = teamOf(members);
  const withHabit = (...habits) =>
    [...cast.keys()].filter((at) => habits.includes(cast[at].habit)).sort((a, b) => cast[a].turn - cast[b].turn);
  for (const at of withHabit("plays", "leaves", "vanishes")) team.begin(at);
  for (const at of cast.keys()) if (cast[at].helps) team.help(at, 0);
  for (const at of withHabit("plays", "leaves")) {
    if (cast[at].habit === "plays") play(members[at], cast[at].how);
    else members[at].after({ type: "LeavePart", matchId: "match" });
    team.relay(at);
  }
  while (!team.state.result) team.whenDue();
  team.share();
  for (const at of withHabit("late")) play(team.begin(at), cast[at].how) && team.relay(at);
  const paid = team.paid();
  return members.map((trip, at) => ({
    coins: paid[`p${at}`] ?? 0,
    hasCell: hasCell(trip),
    score: team.state.parts[at].score,
    payments: [...team.history, ...trip.history].filter(
      ({ playerId, reason }) => playerId === `p${at}` && reason === "territory.team",
    ).length,
  }));
}

test.for([
  ["quiz", answers, {}],
  ["mini-game", orbs, MAZE],
])(
  "in a %s nobody is worse off for any friend, is paid twice, or gets over half more than they scored",
  async ([, how, setting]) => {
    const property = fc.property(fc.array(memberOf(how), { minLength: 2, maxLength: 7 }), (cast) => {
      const [together, withoutLast] = [outing(cast, setting), outing(cast.slice(0, -1), setting)];
      const alone = startingOut(cast, setting).map((trip, at) => {
        const plays = ["plays", "late"].includes(cast[at].habit);
        return { coins: plays ? play(trip.start("a"), cast[at].how).attempt.result.coins : 0, hasCell: hasCell(trip) };
      });
      for (const [at, { coins, hasCell, score, payments }] of together.entries()) {
        for (const other of [alone[at], withoutLast[at]].filter(Boolean)) {
          expect(coins).toBeGreaterThanOrEqual(other.coins);
          expect(hasCell || !other.hasCell).toBe(true);
        }
        expect(payments).toBeLessThanOrEqual(1);
        expect(coins).toBeLessThanOrEqual(1.5 * score);
      }
    });
    await fc.assert(property, { seed: 20, numRuns: 60 });
  },
);
