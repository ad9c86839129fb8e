import { ChallengeKind } from "@orrery/protocol/territory/v1/play";
import { PartStatus } from "@orrery/protocol/territory/v1/team";
import { expect, test } from "vitest";
import { teamOf, trips } from "../../test/teams.ts";
import { journeyRules } from "./journey.ts";
import { teamRules } from "./team.ts";
import { partIn } from "./team-parts.ts";

test("each keeps their own score, with a tenth more for each friend who got halfway", () => {
  const members = trips(3);
  const team = teamOf(members);
  team.play("rrrw", "wwww", "rrrr");
  expect(team.state.result).toEqual({
    passed: true,
    pool: 384 + 608,
    teamBonus: 38 + 60,
    share: 0,
    bestPlayerId: "p2",
  });
  expect(team.paid()).toEqual({ p0: 422, p2: 668 });
  team.thenIncludes({ type: "RoomMatchEnded", roomId: "room", matchId: "match" });
  expect(team.share()).toEqual(["# o . .", "# o . .", "* o . ."]);
  for (const { rewards } of members) {
    expect(rewards.map(({ reason }) => reason)).toEqual(
      expect.arrayContaining(["territory.achievement.first_cell", "territory.achievement.team_player"]),
    );
    expect(rewards.filter(({ reason }) => reason === "territory.quiz")).toEqual([]);
  }
});

test("a member whom the organiser has removed is not waited for, and opens no cell to the team", () => {
  const members = trips(2);
  const team = teamOf(members, "a", { removedIds: ["p1"] });
  team.play("rrrr");
  expect([team.state.parts[1].status, team.paid()]).toEqual([PartStatus.LEFT, { p0: 608 }]);
  expect(team.share()).toEqual(["* o . .", "o . . ."]);
  teamOf(members, "b", { removedIds: ["p0"] }).thenRefused("cell_unseen");
});

test("a team that fails is paid nothing", () => {
  const team = teamOf(trips(2));
  team.play("wwww", "rrww");
  expect([team.state.result.passed, team.paid()]).toEqual([false, {}]);
});

test("a quiz that a member has passed before pays only the gain, even on a cell that is Unseen to them", () => {
  const members = trips(2);
  members[0].complete("a");
  const first = teamOf(members, "b");
  first.play("rrrr", "rrrr");
  expect(first.share()).toEqual(["# * o .", "o . . ."]);
  expect(members[1].history).toContainEqual(expect.objectContaining({ type: "AttemptFinished", unranked: true }));
  const again = teamOf(members, "b", { matchId: "again" });
  again.play("rrrr", "rrrr");
  expect(again.state.result).toMatchObject({ passed: true, teamBonus: 120 });
  expect(again.paid()).toEqual({});
});

test.for([
  ["passes", "rrrr", 668, 668],
  ["fails", "rwww", 132, 608],
])(
  "a member who %s beside a fresh guest each round is paid once, and each guest in full",
  ([, letters, own, share]) => {
    const [regular, ...guests] = trips(4);
    const rounds = guests.map((guest, at) => {
      const team = teamOf([regular, guest], "a", { matchId: `match${at}` });
      team.play(letters, "rrrr");
      return team.paid();
    });
    expect(rounds).toEqual([{ p0: own, p1: share }, { p1: share }, { p1: share }]);
  },
);

test("teams that a member keeps waiting side by side pay them no more than one would", () => {
  const [regular, ...guests] = trips(3);
  const teams = guests.map((guest, at) => teamOf([regular, guest], "a", { matchId: `match${at}` }));
  for (const team of teams) {
    team.begin(1);
    team.play("rrrw");
  }
  const paid = teams.toReversed().map((team) => {
    team.begin(1).answer("rrrr");
    return team.relay(1).paid().p0;
  });
  expect(paid).toEqual([422 - 384, 384]);
});

test("a member's result holds all that the team brought them, and a share takes nothing from their rank", () => {
  const members = trips(2);
  const team = teamOf(members);
  team.play("rwww", "rrrr");
  team.share();
  team.share();
  expect(partIn(members[0].state, "match").result).toMatchObject({
    coins: 132,
    openedCellIds: [members[0].cell("b")],
    achievements: [{ name: "first_cell" }, { name: "team_player" }],
  });
  expect(members[0].start("a").answer("rrrr").attempt.result).toMatchObject({ coins: 608 - 132, repeatedPoints: 0 });
});

test("a team waits for a closed world, and has all its time from the reopening", () => {
  const closure = { isShut: true, reopenedAtMs: 0 };
  const team = teamOf(trips(1), "a", { closure });
  team.whenDue().thenEvents({ type: "PartExtended" });
  Object.assign(closure, { isShut: false, reopenedAtMs: team.later(80_000).nowMs });
  team.whenDue().thenEvents({ type: "PartExtended", dueAtMs: closure.reopenedAtMs + 90_000 });
  team.whenDue().thenIncludes({ type: "PartClosed", status: PartStatus.NOT_BEGUN });
});

test("a world that stays closed for an hour frees the team's room", () => {
  const team = teamOf(trips(1), "a", { closure: { isShut: true, reopenedAtMs: 0 } });
  team.later(3_700_000).whenDue().thenIncludes({ type: "RoomMatchEnded" });
});

test("everyone plays one seed at the lowest level, once", () => {
  const plan = (cell) => ({
    cells: [..."abcd"].map((letter) => ({
      cellId: cell(letter),
      kind: letter === "d" ? ChallengeKind.SPIRIT_MAZE : ChallengeKind.QUIZ,
    })),
  });
  const members = trips(2, { plan });
  members[0].complete("abc");
  const team = teamOf(members, "d");
  const [one, other] = [0, 1].map((at) => team.begin(at).attempt.pinned.challenge.value.setup);
  expect([one, one.level]).toEqual([other, 1]);
  team.begin(0).thenEvents().start("a").thenRefused("attempt_in_progress");
  members[0].submit();
  team.begin(0).thenRefused("part_over");
});

test("a leaver and an absent member get no share, and only the leaver misses the cell", () => {
  const members = trips(4);
  const team = teamOf(members);
  const leaver = team.after({ type: "LeaveTeam", playerId: "p1" }).begin(2);
  team.play("rrrw");
  expect(team.state.result).toBeUndefined();
  leaver.after({ type: "LeavePart", matchId: "match" });
  expect(team.relay(2).state.parts.map(({ status }) => status)).toEqual([
    PartStatus.PASSED,
    PartStatus.LEFT,
    PartStatus.LEFT,
    PartStatus.NOT_BEGUN,
  ]);
  expect(team.paid()).toEqual({ p0: 384 });
  expect(team.share()).toEqual(["# o . .", "o . . .", "o . . .", "# o . ."]);
  team.when({ type: "BeginPart", playerId: "p1" }).thenRefused("part_over");
});

test("leaving after a pass loses nothing, even before the team has heard of it", () => {
  const team = teamOf(trips(1));
  team.begin(0).answer("rrrw").when({ type: "LeavePart", matchId: "match" }).thenEvents();
  expect(team.after({ type: "LeaveTeam", playerId: "p0" }).relay(0).paid()).toEqual({ p0: 384 });
});

test("a pass that arrives after the team's result is paid alone, once", () => {
  const team = teamOf(trips(2));
  const late = team.begin(1);
  team.play("rrrw");
  team.whenDue();
  late.answer("rrrr");
  expect(team.relay(1).paid()).toEqual({ p0: 384, p1: 608 });
  team.relay(1).thenEvents();
});

test("progress is shown within bounds and at a bounded rate, and a stranger has no part", () => {
  const team = teamOf(
    trips(1, { plan: (cell) => ({ cells: [{ cellId: cell("a"), kind: ChallengeKind.SPIRIT_MAZE }] }) }),
  );
  const report = { type: "ReportProgress", playerId: "p0", percent: 250, score: 40 };
  team.when(report).thenEvents().begin(0);
  team.when(report).thenEvents({ percent: 100, score: 40 }).later(100).when(report).thenEvents();
  team.when({ ...report, playerId: "eve" }).thenRefused("team_not_found");
});

test("each answer of a quiz shows at once, and never goes back", () => {
  const team = teamOf(trips(1));
  team.begin(0);
  for (const percent of [25, 50, 25]) team.after({ type: "ReportProgress", playerId: "p0", percent, score: percent });
  expect(team.state.parts).toMatchObject([{ percent: 50, score: 50 }]);
});

test("the cell must be open to a member, and left out it is the one that most have to play", () => {
  teamOf(trips(2), "c").thenRefused("cell_unseen");
  teamOf(trips(2), "z").thenRefused("cell_not_found");
  const members = trips(3);
  for (const member of members.slice(1)) member.complete("a");
  expect(teamOf(members, "").state.pinned.cellId).toBe(members[0].cell("b"));
});

test("a team whose clock keeps failing frees its room, and each pass keeps its own score", () => {
  const members = trips(3);
  const team = teamOf(members);
  team.begin(1);
  team.play("rrrr");
  team.given(...teamRules.clock.abort(team.state));
  expect(teamRules.clock.deadlines(team.state)).toEqual([]);
  expect(team.history.at(-1)).toMatchObject({ type: "RoomMatchEnded", winnerIds: ["p0"] });
  expect(team.paid()).toEqual({ p0: members[0].attempt.score.total });
});

test("a quiz whose clock keeps failing is given up, and its team hears of it", () => {
  const team = teamOf(trips(1));
  const trip = team.begin(0);
  trip.given(...journeyRules.clock.abort(trip.state));
  expect(journeyRules.clock.deadlines(trip.state)).toEqual([]);
  expect(team.relay(0).state.parts).toMatchObject([{ status: PartStatus.LEFT }]);
});
