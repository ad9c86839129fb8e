import { LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";
import { OfflineServiceDefinition as Offline } from "@orrery/protocol/territory/v1/offline";
import { ChallengeKind, Difficulty } from "@orrery/protocol/territory/v1/play";
import { TeamServiceDefinition as Team } from "@orrery/protocol/territory/v1/team";
import { TerritoryServiceDefinition as Territory } from "@orrery/protocol/territory/v1/territory";
import { editableService } from "@orrery/testkit/editable-service";
import { startPlatform } from "@orrery/testkit/platform";
import { newPlayer } from "@orrery/testkit/players";
import { afterAll, expect, test, vi } from "vitest";
import { start } from "./hunt.ts";
import { answer, answerFor, skilledRun, worldId } from "./vesper.ts";

const copy = editableService("territory");
const platform = await startPlatform({ services: ["identity", "lobby"], extraServices: [copy] });
afterAll(() => platform.stop().finally(copy.remove));
const [url] = platform.gatewayUrls;
const difficulty = Difficulty.EASY;

async function teamOf(client) {
  const { roomId } = await vi.waitFor(() => client.call(Lobby, "openRoom", { game: "territory" }), 30_000);
  const { matchId } = await client.call(Lobby, "startMatch", { roomId, force: true });
  const view = () => client.call(Team, "getTeam", { matchId });
  await vi.waitFor(view, 30_000);
  async function pass() {
    const { attempt } = await client.call(Team, "beginTeamAttempt", { matchId });
    const { score } = await answer(client, attempt, "rrrr");
    await expect.poll(async () => (await view()).result).toBeDefined();
    return score;
  }
  return { view, pass };
}

async function passingRun(client) {
  await answer(client, await start(client, worldId), "rrr");
  const { cells } = await client.call(Territory, "getJourney", { worldId });
  const { cellId, kind } = cells.find((cell) => cell.kind === ChallengeKind.SPIRIT_MAZE);
  for (;;) {
    const { attempt } = await client.call(Territory, "startAttempt", { worldId, cellId, difficulty });
    const run = skilledRun(kind, attempt.miniGame);
    if (run.passed) return { worldId, attemptId: attempt.attemptId, ...run };
  }
}

test("an edit of rules and seeds changes no team, attempt or ticket that has begun", async () => {
  const players = await Promise.all([1, 2, 3, 4, 5, 6].map(() => newPlayer(url)));
  const [runner, ada, bo, pupil, rambler, newcomer] = players.map(({ client }) => client);
  const run = await passingRun(runner);
  const finished = await teamOf(ada);
  const { base, streakBonus, perfectBonus } = await finished.pass();
  const running = await teamOf(bo);
  const quiz = await answer(pupil, await start(pupil, worldId), "r");
  const { ticket } = await rambler.call(Offline, "downloadTicket", { worldId });
  const records = async () => ({
    teams: [await finished.view(), await running.view()].map(({ members, ...team }) => ({
      ...team,
      // A restart may give a waiting member more time.
      members: members.map((member) => ({ ...member, dueAtMs: 0 })),
    })),
    exported: JSON.parse((await platform.orrery("export", players[1].playerId)).stdout).services.territory,
    verified: (await platform.orrery("verify")).code,
  });
  const before = await records();
  expect(before).toMatchObject({ teams: [{ members: [{ percent: 100 }] }, {}], verified: 0 });

  const edit = (path, from, to) => copy.edit(`services/territory/src/${path}`, from, to);
  edit("rules/team-state.ts", "percent: 100", "percent: 7");
  edit("rules/scoring.ts", "PERFECT_BONUS_SHARE = 0.25", "PERFECT_BONUS_SHARE = 5");
  edit("rules/syllabus.ts", "({ index, question }));", "({ index, question })).reverse();");
  edit("shared/questions/shuffling.ts", "random.shuffled(left)", "random.shuffled(left).reverse()");
  edit("shared/scoring.ts", "easy: 40", "easy: 4000");
  edit("shared/setup.ts", /RULES_VERSION = \d+/, "RULES_VERSION = 1000");
  copy.edit("seeds/territory/questions/harbour.json", /\?"/g, '??"');
  await platform.stopService("territory");
  await platform.startService("territory");

  expect(await records()).toEqual(before);
  expect(await running.pass()).toMatchObject({ base, streakBonus, perfectBonus });
  expect((await running.view()).members).toMatchObject([{ percent: 100 }]);
  expect((await answer(pupil, quiz, "rr")).score.perfectBonus).toBe(30);

  const [{ challenge, hands }] = ticket.cells;
  const answers = hands[0].questions.map((at) => answerFor(ticket.questions[at]));
  const result = { worldId, ticketId: ticket.ticketId, number: 1, cellId: challenge.cell.cellId, difficulty, answers };
  expect((await rambler.call(Offline, "submitOfflineResult", result)).attempt.score.total).toBe(162);

  const { offers } = await newcomer.call(Territory, "getChallenge", { worldId, cellId: challenge.cell.cellId });
  expect(offers[0].maxScore).toBeGreaterThan(600);
  // It is refused until as much time has passed as it took to play.
  const { attempt } = await vi.waitFor(() => runner.call(Territory, "submitRun", run), {
    timeout: 90_000,
    interval: 1000,
  });
  expect(attempt.score.total).toBe(run.score);
  expect((await platform.orrery("verify")).code).toBe(0);
}, 240_000);
