import { ReplicaClient } from "@orrery/protocol/grpc";
import { AtlasServiceDefinition as Atlas } from "@orrery/protocol/territory/v1/atlas";
import { AttemptStatus, CellState, Difficulty } from "@orrery/protocol/territory/v1/play";
import { RecordsServiceDefinition as Records } from "@orrery/protocol/territory/v1/records";
import { TerritoryServiceDefinition as Territory } from "@orrery/protocol/territory/v1/territory";
import { WalletServiceDefinition as Wallet } from "@orrery/protocol/wallet/v1/wallet";
import { startPlatform } from "@orrery/testkit/platform";
import { connect, follow, newPlayer, post } from "@orrery/testkit/players";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { finish, outline, saved, start, trivia } from "./hunt.ts";

const platform = await startPlatform({
  services: ["identity", "wallet", "territory"],
  replicas: { territory: 2, gateway: 2 },
});
afterAll(() => platform.stop());
const [url, otherUrl] = platform.gatewayUrls;

async function imported(kind, content, ...flags) {
  const file = saved(`${crypto.randomUUID()}.json`, content);
  const { code, stdout, stderr } = await platform.orrery("import", kind, file, "--json", ...flags);
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}
const overHttp = (token, method, body, headers = {}, gateway = url) =>
  post(gateway, `${Territory.fullName}/${method}`, body, { authorization: `Bearer ${token}`, ...headers });
const winnings = ({ result }) => result.achievements.reduce((sum, { coins }) => sum + coins, result.coins);

beforeAll(async () => {
  expect(await imported("quiz", trivia("Birds"))).toMatchObject({ worldId: null, added: 6 });
  expect(await imported("world", outline("Ely"))).toMatchObject({ worldId: "ely" });
});

test("a pass opens the neighbours, and its coins reach a second device live", async () => {
  const { client, token } = await newPlayer(url);
  const tablet = connect(otherUrl, token);
  const [journey, wallet] = [
    follow(tablet, Territory, "getJourney", { worldId: "ely" }),
    follow(tablet, Wallet, "getBalance", {}),
  ];
  await expect.poll(() => journey.latest()?.cells).toMatchObject([{ state: CellState.AVAILABLE }]);

  const started = await start(client, "ely", Difficulty.NORMAL);
  expect(started.quiz).toMatchObject({ topic: "Birds", marked: [], question: { number: 1 } });
  const attempt = await finish(client, "ely", started);
  expect(attempt.result).toMatchObject({ coins: attempt.score.total, cellState: CellState.MASTERED });
  await expect.poll(() => journey.latest()?.attempt).toEqual(attempt);
  expect(journey.latest().cells).toHaveLength(7);
  await expect.poll(() => wallet.latest()?.balance).toBe(attempt.score.total + 300);
  const { worlds } = await client.call(Territory, "listWorlds", {});
  expect(worlds.find(({ worldId }) => worldId === "ely")).toEqual(journey.latest().world);
  expect(journey.latest().world.progress).toMatchObject({ masteredCells: 1, totalScore: attempt.score.total });
  expect((await client.call(Records, "listAttempts", {})).attempts).toMatchObject([
    { worldName: "Ely", passed: true, score: attempt.score.total },
  ]);
});

test("the built-in world is played in French over HTTP, and a repeated answer counts once", async () => {
  const { token } = await newPlayer(url);
  const french = { worldId: "vesper", language: "fr-CA" };
  const {
    json: { map },
  } = await overHttp(token, "GetMap", french);
  const cell = { ...french, cellId: map.startCellIds[0] };
  expect((await overHttp(token, "GetChallenge", cell)).json).toMatchObject({
    placeName: "Port-Lanterne",
    topic: "Mers et pays",
  });
  const {
    json: { attempt },
  } = await overHttp(token, "StartAttempt", { ...cell, difficulty: "DIFFICULTY_EASY" });
  expect(attempt.quiz.question.text).toMatch(/\u00a0\?$/);
  expect(JSON.stringify(attempt)).not.toMatch(/correct/i);

  const answer = { ...french, attemptId: attempt.attemptId, questionNumber: 1, choice: 0 };
  const key = { "idempotency-key": crypto.randomUUID() };
  const [first, again] = await Promise.all(
    [url, otherUrl].map((at) => overHttp(token, "AnswerQuestion", answer, key, at)),
  );
  expect(first.json.attempt.quiz.marked).toMatchObject([{ chosen: 0, correctChoices: [expect.any(Number)] }]);
  expect(again).toEqual(first);
  expect(await overHttp(token, "AnswerQuestion", answer)).toMatchObject({
    status: 409,
    json: { code: "question_closed" },
  });
});

test("bad requests get a clear refusal and change nothing", async () => {
  const [ada, bo] = await Promise.all([newPlayer(url), newPlayer(url)]);
  const { attemptId, cellId } = await start(ada.client, "ely");
  const { map } = await ada.client.call(Territory, "getMap", { worldId: "ely" });
  const step = { worldId: "ely", attemptId, questionNumber: 1 };
  const refusals = [
    [ada, "GetJourney", { worldId: "no such place" }, 404, "world_not_found"],
    [ada, "GetMap", {}, 404, "world_not_found"],
    [ada, "GetChallenge", { worldId: "ely", cellId: "__proto__" }, 404, "cell_not_found"],
    [bo, "StartAttempt", { worldId: "ely", cellId: map.cells[0].cellId }, 409, "cell_unseen"],
    [bo, "StartAttempt", { worldId: "ely", cellId, difficulty: "IMPOSSIBLE" }, 400, "invalid_request"],
    [ada, "StartAttempt", { worldId: "ely", cellId }, 409, "attempt_in_progress"],
    [ada, "AnswerQuestion", step, 400, "invalid_choice"],
    [ada, "AnswerQuestion", { ...step, choice: -1 }, 400, "invalid_request"],
    [ada, "NextQuestion", { ...step, questionNumber: 3 }, 400, "invalid_question"],
    [bo, "AnswerQuestion", { ...step, choice: 0 }, 404, "attempt_not_found"],
  ];
  const answers = await Promise.all(refusals.map(([{ token }, method, body]) => overHttp(token, method, body)));
  expect(answers.map(({ status, json }) => [status, json.code])).toEqual(refusals.map((row) => row.slice(3)));
  expect(
    (await post(url, `${Atlas.fullName}/DescribeWorlds`, {}, { authorization: `Bearer ${ada.token}` })).status,
  ).toBe(404);
  await ada.client.call(Territory, "abandonAttempt", { worldId: "ely", attemptId });
  const { attempt } = await ada.client.call(Territory, "getJourney", { worldId: "ely" });
  expect(attempt).toMatchObject({ status: AttemptStatus.ABANDONED, quiz: { marked: [] } });
});

test("the service itself refuses a map or a question that cannot be played", async () => {
  const service = new ReplicaClient(platform.addresses("territory")[0], platform.clusterToken);
  onTestFinished(() => service.close());
  const cells = [{ cellId: "877b22b50ffffff" }, { cellId: "877b204f1ffffff" }];
  const chart = { resolution: 7, cells, startCellIds: [cells[0].cellId], bounds: {} };
  await expect(service.call(Atlas, "importWorld", { name: "Split", chart })).rejects.toThrow(
    "1 cell cannot be reached",
  );
  const questions = [
    { text: { original: "Why?" }, choices: [{ original: "A" }, { original: "B" }], correctChoices: [2] },
  ];
  await expect(service.call(Atlas, "importQuestions", { questions })).rejects.toThrow("not one of its choices");
});

test("importing again duplicates nothing, and loses neither progress nor an attempt under way", async () => {
  const { client } = await newPlayer(url);
  const { cells } = await imported("world", outline("Rye"));
  expect(await imported("quiz", trivia("Ships"))).toMatchObject({ worldId: "rye", added: 6 });
  expect(await imported("quiz", trivia("Ships"))).toMatchObject({ added: 0, unchanged: 6 });
  const { cellId } = await finish(client, "rye", await start(client, "rye"));
  const underWay = await start(client, "rye");
  const step = { worldId: "rye", attemptId: underWay.attemptId, questionNumber: 1 };
  const choice = underWay.quiz.question.choices.indexOf("Sûr");
  const paused = await client.call(Territory, "answerQuestion", { ...step, choice });

  const watched = follow(client, Territory, "getJourney", { worldId: "rye" });
  await expect.poll(() => watched.latest()?.world.cellCount).toBe(cells.length);

  const { effects } = await imported("world", outline("Rye", 0.02), "--effects");
  expect(effects).toContainEqual(expect.objectContaining({ kind: "EFFECT_KIND_CELLS_CUT", players: 1 }));
  const mapOf = async () => (await client.call(Territory, "getMap", { worldId: "rye" })).map;
  expect((await mapOf()).cells).toHaveLength(cells.length);

  const wider = await imported("world", outline("Rye", 0.2));
  expect(wider).toMatchObject({ worldId: "rye", cells: expect.arrayContaining(cells) });
  await expect.poll(() => watched.latest().world.cellCount).toBe(wider.cells.length);
  expect(wider.effects).toMatchObject([{ kind: "EFFECT_KIND_CELLS_ADDED", count: wider.cells.length - cells.length }]);
  expect((await mapOf()).startCellIds).toEqual([cellId]);
  expect(await imported("quiz", trivia("Ships", "Faux"))).toMatchObject({
    added: 0,
    updated: 6,
    effects: [{ count: 6 }, { kind: "EFFECT_KIND_ANSWERS_REMARKED", count: 3 }],
  });
  expect(await finish(client, "rye", paused.attempt)).toMatchObject({ status: AttemptStatus.PASSED });
  const journey = await client.call(Territory, "getJourney", { worldId: "rye" });
  expect(journey.world).toMatchObject({ cellCount: wider.cells.length, questionCount: 6 });
  expect(journey.cells).toContainEqual(expect.objectContaining({ cellId, state: CellState.COMPLETED }));
  expect(await finish(client, "rye", await start(client, "rye"))).toMatchObject({ status: AttemptStatus.FAILED });
  const { worlds } = await client.call(Territory, "listWorlds", {});
  expect(worlds.map(({ worldId }) => worldId)).toEqual(["rye", "ely", "vesper"]);
});

test("the map, the coins and a question's deadline outlive a crash, a wiped bus and a rebuild", async () => {
  const [ada, idler] = await Promise.all([newPlayer(url), newPlayer(url)]);
  const attempt = await finish(ada.client, "ely", await start(ada.client, "ely"));
  const seen = () =>
    Promise.all([
      ada.client.call(Territory, "getJourney", { worldId: "ely" }),
      ada.client.call(Territory, "listWorlds", {}),
    ]);
  const before = await seen();
  await start(idler.client, "ely", Difficulty.HARD);

  await platform.servers.wipeNats();
  await platform.killEverything();
  await platform.restart();
  expect((await platform.orrery("rebuild", "territory")).code).toBe(0);
  expect(await seen()).toEqual(before);
  const idle = follow(idler.client, Territory, "getJourney", { worldId: "ely" });
  await expect
    .poll(() => idle.latest()?.attempt.quiz.marked)
    .toMatchObject([{ number: 1, chosen: undefined, right: false }]);
  // Rewards arrive in order, so once this one is paid, any repeat of the first would have been.
  const better = await finish(ada.client, "ely", await start(ada.client, "ely", Difficulty.NORMAL));
  const wallet = follow(ada.client, Wallet, "getBalance", {});
  await expect.poll(() => wallet.latest()?.balance).toBe(winnings(attempt) + winnings(better));
  expect(await platform.orrery("verify")).toMatchObject({ code: 0 });
});
