import { BattleServiceDefinition as Battle } from "@orrery/protocol/battle/v1/battle";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";
import { Artifact } from "@orrery/protocol/territory/v1/artifacts";
import { OfflineServiceDefinition as Offline } from "@orrery/protocol/territory/v1/offline";
import { CellState, ChallengeKind, Difficulty } from "@orrery/protocol/territory/v1/play";
import { RecordsServiceDefinition as Records } from "@orrery/protocol/territory/v1/records";
import { StudioServiceDefinition as Studio, Visibility } from "@orrery/protocol/territory/v1/studio";
import { PartStatus, TeamServiceDefinition as Team, TeamSettings } from "@orrery/protocol/territory/v1/team";
import { TerritoryServiceDefinition as Territory } from "@orrery/protocol/territory/v1/territory";
import { WalletServiceDefinition as Wallet } from "@orrery/protocol/wallet/v1/wallet";
import { upload } from "@orrery/sdk";
import { startPlatform } from "@orrery/testkit/platform";
import { connect, follow, newPlayer } from "@orrery/testkit/players";
import { afterAll, expect, test } from "vitest";
import { MAX_INPUT_BYTES } from "../src/shared/index.ts";
import { finish, outline, start, trivia } from "./hunt.ts";
import { ticketLeaks } from "./leaks.ts";
import { answer, answerFor, skilledRun, worldId } from "./vesper.ts";

const platform = await startPlatform({ services: ["identity", "wallet", "lobby", "territory", "battle"] });
afterAll(() => platform.stop());
const [url] = platform.gatewayUrls;
const { EASY, NORMAL, HARD } = Difficulty;

const codeOf = (call) =>
  call.then(
    () => "accepted",
    ({ code }) => code,
  );
const paidFor = async (client, reason) =>
  (await client.call(Wallet, "listEntries", { pageSize: 100 })).entries
    .filter((entry) => entry.reason === reason)
    .map(({ coins }) => coins);
const players = (count) => Promise.all(Array.from({ length: count }, () => newPlayer(url)));

// A mini-game takes real time. These two are begun first and handed in last, so that the other tests fill the wait.
let runner;
let rambler;

test("a mini-game's run is refused while it is oversized, someone else's or faster than real time", async () => {
  const [{ client, token }, other] = await players(2);
  await answer(client, await start(client, worldId), "rrr");
  const { cells } = await client.call(Territory, "getJourney", { worldId });
  const { cellId, kind } = cells.find((cell) => cell.kind === ChallengeKind.SPIRIT_MAZE);
  let run;
  do {
    const { attempt } = await client.call(Territory, "startAttempt", { worldId, cellId, difficulty: EASY });
    run = { worldId, attemptId: attempt.attemptId, ...skilledRun(kind, attempt.miniGame) };
  } while (!run.passed);
  runner = { token, run };
  expect(await codeOf(client.call(Territory, "submitRun", run))).toBe("too_fast");
  const inputs = new Uint8Array(MAX_INPUT_BYTES + 1);
  expect(await codeOf(client.call(Territory, "submitRun", { ...run, inputs }))).toBe("invalid_inputs");
  expect(await codeOf(other.client.call(Territory, "submitRun", run))).toBe("attempt_not_found");
});

test("a day's offline quizzes, each sent twice, are paid once, find the fragments and open the next chapter", async () => {
  const { client, token, playerId } = await newPlayer(url);
  const { ticket } = await client.call(Offline, "downloadTicket", { worldId });
  expect(ticketLeaks(ticket)).toEqual([]);
  const left = ticket.cells.filter(({ hands, hold }) => hands.length > 0 && !hold);
  // The first is played twice, so that some questions are known.
  left.unshift(left[0]);
  const results = [];
  for (let number = 1; left.length > 0; number++) {
    const { challenge, hands } = left.shift();
    const answers = hands[0].questions.map((at) => answerFor(ticket.questions[at]));
    const result = {
      worldId,
      ticketId: ticket.ticketId,
      number,
      cellId: challenge.cell.cellId,
      difficulty: EASY,
      answers,
    };
    const sends = await Promise.allSettled([1, 2].map(() => client.call(Offline, "submitOfflineResult", result)));
    const counted = sends.find(({ status }) => status === "fulfilled");
    const codes = sends.flatMap(({ reason }) => reason?.code ?? []);
    expect(codes).toEqual(counted ? ["already_counted"] : ["cell_unseen", "cell_unseen"]);
    if (counted) results.push(counted.value.attempt);
    else if (number <= 40) left.push({ challenge, hands });
  }
  expect(results[0]).toMatchObject({ score: { timeBonus: 0, total: 162 }, quiz: { topic: "Seas and lands" } });
  const paid = results.map(({ result }) => result.coins).filter(Boolean);
  await expect.poll(() => paidFor(client, "territory.quiz")).toEqual(paid.toReversed());
  const { coins } = await client.call(Offline, "listQuestionBests", { worldId });
  const [earned, known] = [paid, Object.values(coins)].map((some) => some.reduce((sum, each) => sum + each));
  expect([earned, earned]).toEqual([known, 54 * Object.keys(coins).length]);
  const { aroundMe } = await client.call(Records, "getLeaderboard", { worldId });
  expect(earned).toBeLessThan(162 * results.length);
  expect(aroundMe).toContainEqual(expect.objectContaining({ playerId, score: earned }));
  const { world, chapters, artifacts } = await client.call(Territory, "getJourney", { worldId, language: "fr" });
  const { worlds } = await client.call(Territory, "listWorlds", {});
  expect([world, worlds[0]].map(({ progress }) => progress.totalScore)).toEqual([earned, earned]);
  expect(chapters).toMatchObject([{ title: "Le long crépuscule" }, { open: true }, { open: false, story: "" }]);
  const compass = artifacts.find(({ artifact }) => artifact === Artifact.COMPASS);
  expect(compass.fragments.map(({ found }) => found)).toEqual([true, true, true]);
  rambler = { token, ticket, cellId: compass.siteCellId };
});

test("a team of three follows each other, shares the reward across a crash, and is back in its room", async () => {
  const [stranger, ...members] = await players(4);
  const [ada, bo, cy] = members.map(({ client }) => client);
  const { roomId, code } = await ada.call(Lobby, "openRoom", { game: "territory" });
  for (const client of [bo, cy]) await client.call(Lobby, "joinRoom", { code });
  const { matchId } = await ada.call(Lobby, "startMatch", { roomId, force: true });
  const room = follow(ada, Lobby, "getRoom", { roomId });
  await expect.poll(() => codeOf(cy.call(Team, "getTeam", { matchId }))).toBe("accepted");
  const team = follow(cy, Team, "getTeam", { matchId });
  for (const method of ["getTeam", "beginTeamAttempt", "reportProgress", "helpMember", "leaveTeam"]) {
    expect(await codeOf(stranger.client.call(Team, method, { matchId }))).toBe("team_not_found");
  }
  const begun = await Promise.all(
    [ada, bo, cy].map(async (client) => (await client.call(Team, "beginTeamAttempt", { matchId })).attempt),
  );
  expect(new Set(begun.map(({ quiz }) => quiz.question.text)).size).toBe(1);
  const paused = await Promise.all([
    answer(ada, begun[0], "r"),
    answer(bo, begun[1], "rrr"),
    answer(cy, begun[2], "www"),
  ]);
  await expect
    .poll(() => team.latest()?.members[0])
    .toMatchObject({ status: PartStatus.PLAYING, percent: 25, solved: [1] });
  const best = await answer(ada, paused[0], "rrr");
  const second = await answer(bo, paused[1], "w");
  await platform.kill("territory");
  await platform.ready();
  await answer(cy, paused[2], "w");

  const shares = [...[best, second].map(({ score }) => Math.floor((score.total * 110) / 100)), 0];
  await expect.poll(() => team.latest().members.map(({ coins }) => coins)).toEqual(shares);
  await expect
    .poll(() => Promise.all([ada, bo, cy].map((client) => paidFor(client, "territory.team"))))
    .toEqual(shares.map((coins) => (coins ? [coins] : [])));
  expect(await paidFor(ada, "territory.quiz")).toEqual([]);
  await expect
    .poll(async () => (await cy.call(Territory, "listWorlds", {})).worlds[0].progress)
    .toMatchObject({ completedCells: 1, masteredCells: 0 });
  await expect.poll(() => room.latest().room.lastMatchId).toBe(matchId);
});

test("a team that finishes after its world has closed still shares the cell and the achievement", async () => {
  const [teacher, ...members] = await players(4);
  await teacher.client.call(Identity, "addPassword", { username: "teacher", password: "correct horse" });
  const organiser = connect(url, teacher.token);
  const made = await organiser.call(Studio, "createWorld", { name: "Ely" });
  const edit = (method, request = {}) => organiser.call(Studio, method, { ...made, ...request });
  const file = async (text) => ({
    uploadId: await upload(Buffer.from(text), (part) => organiser.call(Studio, "uploadFile", { part })),
  });
  await edit("setOutline", await file(outline("Ely")));
  await edit("addQuestionFile", await file(trivia("Rivers")));
  await edit("publishWorld");

  const [ada, bo, cy] = members.map(({ client }) => client);
  const settings = TeamSettings.encode(TeamSettings.fromPartial(made)).finish();
  const { roomId, code } = await ada.call(Lobby, "openRoom", { game: "territory", settings });
  for (const client of [bo, cy]) await client.call(Lobby, "joinRoom", { code });
  const { matchId } = await ada.call(Lobby, "startMatch", { roomId, force: true });
  await expect.poll(() => codeOf(cy.call(Team, "getTeam", { matchId }))).toBe("accepted");
  await cy.call(Team, "beginTeamAttempt", { matchId });
  await finish(ada, made.worldId, (await ada.call(Team, "beginTeamAttempt", { matchId })).attempt);
  await finish(bo, made.worldId, (await bo.call(Team, "beginTeamAttempt", { matchId })).attempt, "Faux");
  await edit("setVisibility", { visibility: Visibility.CLOSED });
  await cy.call(Team, "leaveTeam", { matchId });

  await expect
    .poll(() => Promise.all([ada, bo].map((client) => paidFor(client, "territory.achievement.team_player"))))
    .toEqual([[100], [100]]);
  await edit("setVisibility", { visibility: Visibility.UNLISTED });
  expect((await bo.call(Territory, "getJourney", made)).world.progress.completedCells).toBe(1);
});

test("leaderboards rank bests, show the players around me, and leave out the banned", async () => {
  const crowd = await players(22);
  const last = await newPlayer(url);
  const { cellId } = await answer(last.client, await start(last.client, worldId), "rwr");
  await Promise.all(crowd.map(async ({ client }) => answer(client, await start(client, worldId, HARD), "rrrrw")));
  const board = (filter = {}, { client } = last) => client.call(Records, "getLeaderboard", { worldId, ...filter });
  const before = await board({ cellId });
  expect(before.top).toHaveLength(20);
  expect(before.aroundMe).toHaveLength(4);
  expect(before.aroundMe[3]).toMatchObject({ playerId: last.playerId, rank: before.playerCount });

  const scores = [];
  for (const [difficulty, letters] of [
    [HARD, "rrrrr"],
    [NORMAL, "rrrr"],
  ]) {
    scores.push((await answer(last.client, await start(last.client, worldId, difficulty), letters)).score.total);
  }
  const mine = { playerId: last.playerId, score: scores[0] };
  expect((await board({ kind: ChallengeKind.QUIZ })).top[0]).toMatchObject({ ...mine, rank: 1 });
  expect((await board()).aroundMe).toContainEqual(expect.objectContaining(mine));
  const { bests } = await last.client.call(Records, "listBests", { worldId, cellId });
  expect(bests).toMatchObject([
    { score: scores[0], difficulty: HARD },
    { score: before.aroundMe[3].score, previousBest: 0 },
  ]);

  expect((await platform.orrery("ban", last.playerId)).code).toBe(0);
  await expect.poll(async () => (await board({ cellId }, crowd[0])).playerCount).toBe(before.playerCount - 1);
});

test("the mini-game's run is paid once its time has passed, and only once", async () => {
  const client = connect(url, runner.token);
  await expect
    .poll(() => codeOf(client.call(Territory, "submitRun", runner.run)), { interval: 500, timeout: 100_000 })
    .toBe("accepted");
  expect(await codeOf(client.call(Territory, "submitRun", runner.run))).toBe("attempt_over");
  await expect.poll(() => paidFor(client, "territory.spirit_maze")).toEqual([runner.run.score]);
});

test("a treasure site won offline gives the artifact, its bonus and a starting relic in battle", async () => {
  const { token, ticket, cellId } = rambler;
  const client = connect(url, token);
  const home = follow(client, Battle, "getHome", {});
  await expect.poll(() => home.latest()?.startingRelics).toEqual([]);
  const { twist } = ticket.cells.find(({ challenge }) => challenge.cell.cellId === cellId).challenge;
  const runs = [100, 101, 102].map((number) => ({
    number,
    ...skilledRun(ChallengeKind.SPIRIT_MAZE, { ...ticket.miniGame, twist, seed: `${ticket.miniGame.seed}:${number}` }),
  }));
  runs.sort((one, other) => one.playedMs - other.playedMs);
  const result = { worldId, ticketId: ticket.ticketId, cellId, difficulty: EASY, ...runs.find(({ passed }) => passed) };
  await expect
    .poll(() => codeOf(client.call(Offline, "submitOfflineResult", result)), { interval: 500, timeout: 100_000 })
    .toBe("accepted");
  await expect.poll(() => home.latest().startingRelics).toMatchObject([{ key: "artifact-compass" }]);
  await expect.poll(() => paidFor(client, "territory.achievement.compass")).toEqual([500]);
  expect((await client.call(Records, "getInventory", {})).artifacts).toEqual([Artifact.COMPASS]);
  expect((await client.call(Territory, "getChallenge", { worldId, cellId })).cell.state).toBe(CellState.COMPLETED);
});

test("no receipt holds a question's words, and every read model agrees with the log", async () => {
  const { client } = await newPlayer(url);
  const { quiz } = await start(client, worldId);
  const dump = await platform.servers.dump();
  const receipts = dump.match(/^COPY territory\.receipts [\s\S]*?^\\\.$/m)[0];
  expect(receipts).toContain(Buffer.from("too_fast").toString("hex"));
  expect(receipts).not.toContain(Buffer.from(quiz.question.text).toString("hex"));
  expect(await platform.orrery("verify")).toMatchObject({ code: 0 });
});
