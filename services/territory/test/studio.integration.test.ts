import { createHash, randomBytes } from "node:crypto";
import { placesHolding } from "@orrery/e2e/data/everywhere.ts";
import { query } from "@orrery/local";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { EffectKind } from "@orrery/protocol/territory/v1/effects";
import { OfflineServiceDefinition as Offline } from "@orrery/protocol/territory/v1/offline";
import { PictureServiceDefinition as Pictures } from "@orrery/protocol/territory/v1/picture_service";
import { ChallengeKind, Difficulty } from "@orrery/protocol/territory/v1/play";
import { RecordsServiceDefinition as Records } from "@orrery/protocol/territory/v1/records";
import { StudioServiceDefinition as Studio, Visibility } from "@orrery/protocol/territory/v1/studio";
import { TerritoryServiceDefinition as Territory } from "@orrery/protocol/territory/v1/territory";
import { newCommandId, upload } from "@orrery/sdk";
import { startPlatform } from "@orrery/testkit/platform";
import { connect, follow, newPlayer, post } from "@orrery/testkit/players";
import { afterAll, expect, test } from "vitest";
import { flag } from "../src/importing/pictures/pictures.fixtures.ts";
import * as moodle from "../src/importing/quiz/moodle/xml.fixtures.ts";
import { EVERY_KIND } from "./every-kind.ts";
import { finish, outline, saved, start, trivia } from "./hunt.ts";

const env = { ORRERY_PUBLISHING: "publishers", ORRERY_WORLDS_PER_ORGANISER: "6" };
const platform = await startPlatform({ services: ["identity", "territory"], env });
afterAll(() => platform.stop());
const [url] = platform.gatewayUrls;

const refused = (call, code) => expect(call).rejects.toMatchObject({ code });
const text = (original) => ({ original });
const listedTo = async ({ client }) =>
  (await client.call(Territory, "listWorlds", {})).worlds.map(({ worldId }) => worldId);

async function member(username) {
  const { client, playerId, token } = await newPlayer(url, username);
  await client.call(Identity, "addPassword", { username, password: "correct horse" });
  return { playerId, token, client: connect(url, token) };
}

let publisherToken;
async function publisher() {
  if (!publisherToken) {
    publisherToken = (await member("teacher")).token;
    await platform.orrery("grant", "teacher", "publisher");
  }
  return connect(url, publisherToken);
}

function editorOf(client, worldId) {
  const call = (method, request = {}, options = undefined) =>
    client.call(Studio, method, { worldId, ...request }, options);
  const file = async (content) => ({
    fileName: "file",
    uploadId: await upload(Buffer.from(content), (part) => client.call(Studio, "uploadFile", { part })),
  });
  return { client, worldId, call, file };
}

async function draft(name) {
  const client = await publisher();
  const editor = editorOf(client, (await client.call(Studio, "createWorld", { name })).worldId);
  await editor.call("setOutline", await editor.file(outline(name)));
  await editor.call("addQuestionFile", await editor.file(trivia("Rivers")));
  return editor;
}

test("a guest has no studio, and here only a publisher makes worlds", async () => {
  await refused((await newPlayer(url)).client.call(Studio, "listOwnWorlds", {}), "password_required");
  const { client } = await member("hopeful");
  expect(await client.call(Studio, "listOwnWorlds", {})).toEqual({ worlds: [], mayPublish: false });
  await refused(client.call(Studio, "createWorld", { name: "Mine" }), "not_a_publisher");
});

test("a world is its organiser's alone, and players find it only once published, by its link", async () => {
  const { worldId, call } = await draft("Ely");
  const rival = await member("rival");
  const question = { text: text("Why?"), choices: [text("A"), text("B")], correctChoices: [0] };
  for (const method of Object.keys(Studio.methods).filter((name) => !["listOwnWorlds", "createWorld"].includes(name))) {
    const request = { worldId, question, visibility: Visibility.LISTED };
    await expect(rival.client.call(Studio, method, request), method).rejects.toMatchObject({ code: "world_not_found" });
  }
  const journey = () => rival.client.call(Territory, "getJourney", { worldId });
  await refused(journey(), "world_not_found");

  await call("publishWorld");
  expect((await journey()).world).toMatchObject({ name: "Ely", questionCount: 6 });
  expect(await listedTo(rival)).not.toContain(worldId);
  await call("setVisibility", { visibility: Visibility.LISTED });
  expect(await listedTo(rival)).toContain(worldId);
  await call("setVisibility", { visibility: Visibility.CLOSED });
  await refused(journey(), "world_closed");
  expect(await listedTo(rival)).not.toContain(worldId);

  await call("setVisibility", { visibility: Visibility.UNLISTED });
  const watch = follow(rival.client, Territory, "getJourney", { worldId });
  await expect.poll(watch.latest).toBeDefined();
  await call("removeWorld");
  await expect.poll(() => watch.refusals).toEqual(["world_not_found"]);
});

test("a file larger than a request arrives whole, a retry gets the same report, and a bad file changes nothing", async () => {
  const { client, call, file } = await draft("Rye");
  const results = [...JSON.parse(trivia("Hills")).results, { question: "Unanswered?", incorrect_answers: ["No"] }];
  const sent = await file(JSON.stringify({ notes: randomBytes(200_000).toString("hex"), results }));
  const commandId = newCommandId();
  const report = await call("addQuestionFile", sent, { commandId });
  expect(report).toMatchObject({ added: 6, skippedCount: 1, skipped: [{ where: expect.stringContaining("7") }] });
  expect(await call("addQuestionFile", sent, { commandId })).toEqual(report);
  expect(await call("addQuestionFile", sent)).toMatchObject({ added: 0, unchanged: 6 });

  const before = await call("getDraft");
  await refused(call("setOutline", await file("{}")), "invalid_file");
  await refused(call("addQuestionFile", await file("")), "invalid_file");
  const part = { uploadId: "half", index: 1, totalBytes: 128 * 1024 + 1, data: new Uint8Array(1) };
  await client.call(Studio, "uploadFile", { part });
  await refused(call("addQuestionFile", { uploadId: "half" }), "upload_not_found");
  await refused(client.call(Studio, "uploadFile", { part: { ...part, index: 2 } }), "invalid_upload");
  await refused(client.call(Studio, "uploadFile", { part: { ...part, totalBytes: 2 ** 26 } }), "too_large");
  expect(await call("getDraft")).toEqual(before);
  expect(await call("listQuestions", { search: "HÍLLS" })).toMatchObject({ matchCount: 6 });
});

test("a file is shown without being stored, and an outline keeps its named encoding when its cells are resized", async () => {
  const { call, file } = await draft("Lewes");
  const { geometry } = JSON.parse(outline("Lewes"));
  const [[west, south], , [east, north]] = geometry.coordinates[0];
  const middle = { type: "Point", coordinates: [(west + east) / 2, (south + north) / 2] };
  const features = [{ geometry }, { properties: { name: "Li\xe8ge" }, geometry: middle }];
  const sent = { ...(await file(Buffer.from(JSON.stringify({ features }), "latin1"))), encoding: "cp1250" };
  const before = await call("getDraft");
  expect(await call("previewFile", { ...sent, isOutline: true })).toMatchObject({ names: ["Ličge"], problem: "" });
  expect(await call("previewFile", { ...sent, language: "fr" })).toMatchObject({
    problem: expect.stringContaining("C’est une carte"),
    excerpt: expect.stringContaining("Ličge"),
  });
  await refused(call("setOutline", { ...sent, encoding: "belgian" }), "invalid_file");
  expect(await call("getDraft")).toEqual(before);

  await call("setOutline", sent);
  await call("setOutline", { resolution: (await call("getDraftMap")).chart.resolution + 1 });
  expect((await call("getDraftMap")).chart.places).toMatchObject([{ name: { original: "Ličge" } }]);
});

test("a preview plays the draft for its organiser alone, with pins that outlive edits to the questions", async () => {
  const { client, worldId, call } = await draft("Wells");
  const { resolution } = (await call("getDraftMap")).chart;
  const { cellCount } = await call("setOutline", { resolution: resolution + 2 });
  expect(cellCount).toBeGreaterThan(2000);
  const cellId = (await call("getDraftMap")).chart.cells[40].cellId;
  const question = { text: text("Who built the mill?"), choices: [text("Sûr"), text("Nobody")], correctChoices: [0] };
  const { questionId } = await call("saveQuestion", { question });
  await refused(call("saveQuestion", { question }), "question_repeated");
  const cell = { cellId, name: text("The mill"), questionIndexes: [2, questionId] };
  await call("editDraft", { cell, plan: { startCellIds: [cellId] }, planFields: ["startCellIds"] });
  await call("removeQuestions", { questionIds: [1, 2] });
  await call("saveQuestion", { questionId, question: { ...question, text: text("Who owns the mill?") } });

  const { previewId } = await call("previewWorld");
  expect(await client.call(Territory, "getChallenge", { worldId: previewId, cellId })).toMatchObject({
    placeName: "The mill",
  });
  const attempt = await start(client, previewId);
  expect(attempt.quiz).toMatchObject({ questionCount: 1, question: { text: "Who owns the mill?" } });
  expect((await finish(client, previewId, attempt)).result).toMatchObject({
    cellState: "CELL_STATE_COMPLETED",
  });
  const { playerId } = await client.call(Identity, "getProfile", {});
  const { events } = JSON.parse(
    (await platform.orrery("replay", `territory.journey.${previewId}:${playerId}`, "--json")).stdout,
  );
  expect(events.map(({ type }) => type).filter((type) => /Finished|Reward/.test(type))).toEqual([
    expect.stringMatching(/AttemptFinished/),
  ]);
  await refused((await newPlayer(url)).client.call(Territory, "getMap", { worldId: previewId }), "world_not_found");
  expect(await listedTo({ client })).not.toContain(previewId);

  await call("editDraft", {
    plan: { chapters: [{ title: text("Never"), opensAfterCells: 9999 }] },
    planFields: ["chapters"],
  });
  expect((await call("checkDraft")).problem.code).toBe("chapter_unreachable");
  await refused(call("publishWorld"), "invalid_plan");
  await expect(call("publishWorld", { language: "fr" })).rejects.toThrow(/le chapitre 1 s’ouvre après 9\s999 cases/);
  const steep = { plan: { passPercent: 101 }, planFields: ["passPercent"], language: "fr" };
  await expect(call("editDraft", steep)).rejects.toThrow(/101 pour cent comme seuil de réussite/);
  await refused(client.call(Territory, "getMap", { worldId }), "world_not_found");
});

test("editing a live world loses no progress, and its organiser sees each first answer, and can rename or remove a player", async () => {
  const { worldId, call, file } = await draft("Deal");
  await call("publishWorld");
  const ada = await newPlayer(url, "Ada");
  const failed = await finish(ada.client, worldId, await start(ada.client, worldId), "Faux");
  const passed = await finish(ada.client, worldId, await start(ada.client, worldId));
  const midway = await start(ada.client, worldId);

  const { resolution } = (await call("getDraftMap")).chart;
  await refused(call("setOutline", { resolution: resolution + 1 }), "resolution_differs");
  await call("setOutline", await file(outline("Deal", 0.2)));
  await call("addQuestionFile", await file(trivia("Hills")));
  const [{ cellId }, [nextId]] = [passed, passed.result.openedCellIds];
  await call("editDraft", {
    title: { name: text("Greater Deal") },
    cell: { cellId: nextId, kind: ChallengeKind.SPIRIT_MAZE },
  });
  const journey = () => ada.client.call(Territory, "getJourney", { worldId });
  expect((await journey()).world.name).toBe("Deal");
  await call("publishWorld");
  expect((await call("getDraft")).world.hasChanges).toBe(false);
  const { world, cells } = await journey();
  expect(world).toMatchObject({
    name: "Greater Deal",
    progress: { completedCells: 1, totalScore: passed.score.total },
  });
  expect(cells.find((cell) => cell.cellId === nextId).kind).toBe(ChallengeKind.SPIRIT_MAZE);
  expect(await finish(ada.client, worldId, midway)).toMatchObject({ cellId, status: "ATTEMPT_STATUS_PASSED" });
  expect(await listedTo(ada)).toContain(worldId);

  const { playerId } = ada;
  const { answers } = await call("listFirstAnswers");
  const first = { playerId, answer: "Faux", rightAnswers: ["Sûr"], right: false };
  expect(answers).toMatchObject(failed.quiz.marked.map(({ text: question }) => ({ ...first, question })));
  expect((await call("listHardestQuestions")).questions).toHaveLength(3);
  await call("editPlayer", { playerId, alias: "Zenobia" });
  await call("editPlayer", { playerId, removed: true });
  const figures = { completedCells: 1, attempts: 3, firstAnswers: 3, rightFirstAnswers: 0 };
  expect((await call("listPlayers")).players).toMatchObject([
    { playerId, alias: "Zenobia", removed: true, ...figures },
  ]);
  await refused(start(ada.client, worldId), "removed_from_world");
  expect((await call("listHardestQuestions")).questions).toEqual([]);
  await call("editPlayer", { playerId, removed: false });
  expect((await journey()).world.progress.completedCells).toBe(1);

  expect((await platform.orrery("verify")).code).toBe(0);
  await call("removeWorld");
  expect(await platform.servers.dump()).not.toMatch(new RegExp(`Zenobia|${Buffer.from("Zenobia").toString("hex")}`));
});

test("a trimmed world keeps a pupil's treasure, and its organiser is told the effects first", async () => {
  const { worldId, call, file } = await draft("Looe");
  const { resolution, cells } = (await call("getDraftMap")).chart;
  await call("editDraft", { cell: { cellId: cells.at(-1).cellId, name: text("The quay"), kind: ChallengeKind.QUIZ } });
  await call("setOutline", { resolution: resolution + 1 });
  const [{ cellId: quayId }] = (await call("getDraft")).plan.cells;
  expect((await call("getDraftMap")).chart.cells.map(({ cellId }) => cellId)).toContain(quayId);
  await call("setOutline", { resolution });
  await call("publishWorld");
  await call("editDraft", { plan: { quizOnly: true }, planFields: ["quizOnly"] });
  await call("publishWorld");

  const { client } = await newPlayer(url);
  const journey = () => client.call(Territory, "getJourney", { worldId });
  let view = await journey();
  while (!view.artifacts[0].fragments.every(({ found }) => found)) {
    const open = view.cells.filter(({ state }) => state === "CELL_STATE_AVAILABLE");
    for (const { cellId } of open.filter((cell) => cell.cellId !== view.artifacts[0].siteCellId)) {
      const request = { worldId, cellId, difficulty: Difficulty.EASY };
      await finish(client, worldId, (await client.call(Territory, "startAttempt", request)).attempt);
    }
    view = await journey();
  }

  const { cellCount } = await call("setOutline", await file(outline("Looe", 0.02)));
  const { effects } = await call("reviewDraft");
  const cut = { kind: EffectKind.CELLS_CUT, count: cells.length - cellCount, players: 1, cellNames: ["The quay"] };
  expect(effects).toContainEqual(expect.objectContaining(cut));
  expect(effects.find(({ artifact }) => artifact === view.artifacts[0].artifact).players).toBe(1);
  await call("publishWorld");
  expect((await call("reviewDraft")).effects).toEqual([]);
  const [{ completedCells, completedOffMap }] = (await call("listPlayers")).players;
  expect(completedCells).toBe((await journey()).world.progress.completedCells);
  expect(completedCells + completedOffMap).toBe(view.world.progress.completedCells);
  const [{ siteCellId, artifact }] = (await journey()).artifacts;
  const { attempt } = await client.call(Territory, "startAttempt", { worldId, cellId: siteCellId });
  expect((await finish(client, worldId, attempt)).result.artifact).toBe(artifact);

  // A fragment that is moved onto a completed cell stays found when it moves on, though the pupil has not played.
  const late = await newPlayer(url);
  const { cellId: startId } = await finish(late.client, worldId, await start(late.client, worldId));
  const [first, second] = (await call("checkDraft")).artifacts;
  const hiddenOn = (cellId, treasure) => ({ ...treasure, fragments: Array(3).fill({ cellId }) });
  const holdsAfterMoveTo = async (cellId) => {
    // The lot may have put a fragment of the first on the second's site, and each would then shut the other in.
    const artifacts = [hiddenOn(startId, first), hiddenOn(cellId, second)];
    await call("editDraft", { plan: { artifacts }, planFields: ["artifacts"] });
    await call("publishWorld");
    return (await late.client.call(Territory, "getJourney", { worldId })).artifacts[1].fragments.map(
      ({ found }) => found,
    );
  };
  for (const cellId of [startId, first.siteCellId]) expect(await holdsAfterMoveTo(cellId)).toEqual([true, true, true]);
  await call("removeWorld");
});

test("a corrected question stays one question, and every answer to it is marked by the present key", async () => {
  const { worldId, call, file } = await draft("Diss");
  const sheet = (text, key) => file(`Question,A,B,C,Correct\n${text},Sûr,Faux,Jamais,${key}`);
  const replaceAll = async (text, key) => {
    await call("removeQuestions", { all: true });
    await call("addQuestionFile", await sheet(text, key));
    await call("publishWorld");
  };
  const [ada, bob] = await Promise.all([newPlayer(url), newPlayer(url)]);
  const play = async ({ client }) => finish(client, worldId, await start(client, worldId), "Faux");
  const report = async () => (await call("listFirstAnswers")).answers.map((row) => `${row.question} ${row.right}`);
  await replaceAll("Wich way?", "A");
  const { cellId } = await play(ada);
  const { ticket } = await ada.client.call(Offline, "downloadTicket", { worldId });
  const playOffline = async (number) => {
    const answers = [{ choice: ticket.questions[0].choices.indexOf("Faux") }];
    const result = { worldId, ticketId: ticket.ticketId, number, cellId, difficulty: Difficulty.EASY, answers };
    const [{ right, correction }] = (await ada.client.call(Offline, "submitOfflineResult", result)).attempt.quiz.marked;
    return { right, notes: correction?.feedback.map((passage) => passage.text) };
  };
  expect(await playOffline(1)).toEqual({ right: false });

  const [{ questionId, question }] = (await call("listQuestions")).questions;
  await call("saveQuestion", {
    questionId,
    question: { ...question, text: text("Which way now?"), correctChoices: [1] },
  });
  expect(await report()).toEqual(["Wich way? false"]);
  await call("publishWorld");
  await Promise.all([play(ada), play(bob)]);
  expect(await playOffline(2)).toEqual({ right: false, notes: [expect.stringMatching(/It is now: Faux$/)] });
  expect(await report()).toEqual(Array(2).fill("Which way now? true"));
  expect((await call("listPlayers")).players).toMatchObject(Array(2).fill({ firstAnswers: 1, rightFirstAnswers: 1 }));
  expect((await call("listHardestQuestions")).questions).toEqual([]);

  expect(await call("addQuestionFile", await sheet("Which way now ?", "B"))).toMatchObject({ added: 0, updated: 1 });
  await replaceAll("Which way now?", "C");
  await replaceAll("Something else?", "B");
  expect((await call("listHardestQuestions")).questions).toEqual([
    { question: "Which way now?", firstAnswers: 2, rightFirstAnswers: 0 },
  ]);
  await call("removeWorld");
});

test("a class's leaderboards name players only to the organiser, until they choose otherwise, and leave out the removed", async () => {
  const organiser = await draft("Ware");
  const { worldId, call } = organiser;
  await call("publishWorld");
  const [ada, bob, stranger] = await Promise.all([newPlayer(url), newPlayer(url), newPlayer(url)]);
  for (const { client } of [ada, bob]) await finish(client, worldId, await start(client, worldId));
  const { cellId } = await finish(stranger.client, worldId, await start(stranger.client, worldId), "Faux");
  await call("editPlayer", { playerId: ada.playerId, alias: "Ada L." });
  const board = ({ client }, filter = {}) => client.call(Records, "getLeaderboard", { worldId, ...filter });

  const filters = [{}, { cellId }, { kind: ChallengeKind.QUIZ }];
  for (const filter of filters) {
    const shown = await board(bob, filter);
    expect(shown.top.map(({ playerId }) => playerId).sort()).toEqual(["", bob.playerId]);
    expect(JSON.stringify(shown)).not.toMatch(new RegExp(`${ada.playerId}|Ada L`));
    expect(JSON.stringify(await board(organiser, filter))).toContain(ada.playerId);
  }
  await call("setNamesHidden", { namesHidden: false });
  expect((await call("getDraft")).world).toMatchObject({ namesHidden: false, hasChanges: false });
  for (const filter of filters) {
    expect(await board(stranger, filter)).toEqual({ top: [], aroundMe: [], playerCount: 2 });
    for (const reader of [organiser, bob]) {
      expect((await board(reader, filter)).top.map(({ alias }) => alias).sort()).toEqual(["", "Ada L."]);
    }
  }
  await call("editPlayer", { playerId: ada.playerId, removed: true });
  const alone = [{ rank: 1, playerId: bob.playerId }];
  expect(await board(bob)).toMatchObject({ top: alone, aroundMe: alone, playerCount: 1 });
  await call("editPlayer", { playerId: ada.playerId, removed: false });
  expect((await board(bob)).top).toHaveLength(2);
});

test("personal bests come in pages, the latest first, with none missed or repeated", async () => {
  const { worldId, call } = await draft("Tring");
  await call("setOutline", { resolution: (await call("getDraftMap")).chart.resolution + 1 });
  await call("editDraft", { plan: { quizOnly: true }, planFields: ["quizOnly"] });
  await call("publishWorld");
  const { client } = await newPlayer(url);
  const { ticketId, cells, questions } = (await client.call(Offline, "downloadTicket", { worldId })).ticket;
  const played = [];
  for (const { challenge, hands } of cells.slice(0, 102)) {
    const { difficulty, questions: places } = hands.find((hand) => hand.difficulty === Difficulty.EASY);
    const answers = places.map((place) => ({ choice: questions[place].choices.indexOf("Sûr") }));
    const { cellId } = challenge.cell;
    const number = played.unshift(cellId);
    await client.call(Offline, "submitOfflineResult", { worldId, ticketId, number, cellId, difficulty, answers });
  }

  const page = (pageToken) => client.call(Records, "listBests", { worldId, pageToken });
  const first = await page("");
  const last = await page(first.nextPageToken);
  expect([first.bests.length, last.bests.length, last.nextPageToken]).toEqual([100, 2, ""]);
  expect([...first.bests, ...last.bests].map(({ cellId }) => cellId)).toEqual(played);
  await refused(page("next"), "invalid_page_token");
});

test("the operator hands an imported world to an organiser with its players, and can remove it", async () => {
  const town = saved("town.geojson", outline("Lewes"));
  await platform.orrery("import", "quiz", saved("quiz.json", trivia("Rivers")));
  await platform.orrery("import", "world", town);
  const ada = await newPlayer(url, "Ada");
  await finish(ada.client, "lewes", await start(ada.client, "lewes"));
  const client = await publisher();
  expect((await platform.orrery("import", "world", town, "--organiser", "teacher")).stdout).toContain("/studio/lewes");

  const { call } = editorOf(client, "lewes");
  expect((await call("getDraft")).world).toMatchObject({
    questionCount: 6,
    visibility: Visibility.UNLISTED,
    namesHidden: true,
    hasChanges: false,
  });
  expect((await call("listPlayers")).players).toMatchObject([{ playerId: ada.playerId, completedCells: 1 }]);
  await call("publishWorld");
  expect((await ada.client.call(Territory, "getJourney", { worldId: "lewes" })).world.progress.completedCells).toBe(1);
  expect((await platform.orrery("remove-world", "lewes")).code).toBe(0);
  await refused(call("getDraft"), "world_not_found");
});

test("an organiser has a limited number of worlds, however many they ask for at once", async () => {
  const client = await publisher();
  const made = await Promise.allSettled(
    Array.from({ length: 8 }, () => client.call(Studio, "createWorld", { name: "Spare" })),
  );
  expect(made.find(({ reason }) => reason).reason.code).toBe("too_many_worlds");
  expect((await client.call(Studio, "listOwnWorlds", {})).worlds).toHaveLength(6);
});

test("previews and outlines that were replaced are deleted, what was published stays, and there is a quota", async () => {
  publisherToken = (await member("hoarder")).token;
  await platform.orrery("grant", "hoarder", "publisher");
  const { client, worldId, call, file } = await draft("Attic");
  const sql = (text) => query(platform.servers.databaseUrl, text, [worldId]);
  const held = async () =>
    (await sql("select hash from territory.contents where strpos(encode(body, 'escape'), $1) > 0")).map(
      (row) => row.hash,
    );
  const ask = (words) =>
    call("saveQuestion", { question: { text: text(words), choices: [text("A"), text("B")], correctChoices: [0] } });
  await call("previewWorld");
  await call("publishWorld");
  const published = await held();
  const pupil = await newPlayer(url);
  const attempt = await start(pupil.client, worldId);

  for (const name of ["Loft", "Eaves", "Gable"]) {
    await ask(`Where is the ${name}?`);
    await call("setOutline", await file(outline(name)));
    await start(client, (await call("previewWorld")).previewId);
  }
  expect((await held()).length).toBeLessThanOrEqual(published.length + 3);
  expect(await placesHolding(platform, ["Where is the Gable?"])).toContain("territory.contents");
  await call("publishWorld");
  const both = await held();
  expect(both).toEqual(expect.arrayContaining(published));
  await finish(pupil.client, worldId, attempt);
  await ask("Never published?");
  await call("previewWorld");

  await sql("update territory.authored set bytes = 2 ^ 29 where world_id = $1");
  for (const grow of [() => ask("One more?"), () => call("publishWorld")]) await refused(grow(), "storage_full");
  await call("removeQuestions", { questionIds: [1] });
  await call("removeWorld");
  expect((await held()).sort()).toEqual(both.sort());
});

test("pictures come in with a file or alone, reach players, and go when unused or with their world", async () => {
  const organiser = await member("painter");
  publisherToken = organiser.token;
  await platform.orrery("grant", "painter", "publisher");
  const { client, worldId, call, file } = await draft("Gallery");
  const pupil = (await newPlayer(url)).client;
  const fetched = ({ hash }) => pupil.call(Pictures, "getPicture", { hash });
  const add = async (bytes, as = client) =>
    (await as.call(Pictures, "addPicture", { worldId, ...(await file(bytes)) })).picture;
  const sql = (statement) => query(platform.servers.databaseUrl, statement, [worldId]);
  const bank = (width) =>
    moodle.quiz(
      moodle.question(
        "shortanswer",
        'Flag? <img src="a.png">',
        moodle.answer(100, "Ours"),
        moodle.file("a.png", flag(width, 10)),
      ),
    );

  const sent = await file(bank(20));
  const { questions, pictures } = await call("previewFile", sent);
  const published = questions[0].text.picture;
  expect(pictures).toMatchObject([{ hash: published.hash }]);
  await refused(fetched(published), "picture_not_found");
  await call("addQuestionFile", sent);
  await call("publishWorld");
  await call("removeQuestions", { all: true });
  const [drafted, unused] = [await add(flag(30, 10)), await add(flag(40, 10))];
  const choices = [{ original: "", picture: drafted }, text("B")];
  await call("saveQuestion", { question: { text: text("Which?"), choices, correctChoices: [0] } });
  await refused(add("<svg><script/></svg>"), "invalid_file");
  await refused(add(flag(30, 10), (await member("forger")).client), "world_not_found");

  await sql("update territory.pictures set added_at = added_at - interval '2 days' where world_id = $1");
  const fresh = await add(flag(50, 10));
  await refused(fetched(unused), "picture_not_found");
  for (const picture of [published, drafted, fresh]) {
    expect(
      createHash("sha256")
        .update((await fetched(picture)).data)
        .digest("hex"),
    ).toBe(picture.hash);
  }
  // The oldest alone would fill an export.
  await sql(`insert into territory.pictures (hash, world_id, data, added_at)
    values ('large', $1, convert_to(repeat('x', 16 * 1024 * 1024), 'utf8'), now() - interval '3 days')`);
  const { json } = await post(url, "export", {}, { authorization: `Bearer ${organiser.token}` });
  const saves = json.services.territory.studio.pictures;
  expect([saves.length, saves.at(-1)]).toEqual([4, { hash: "large" }]);
  for (const { hash, data } of saves.slice(0, -1))
    expect(createHash("sha256").update(data, "base64").digest("hex")).toBe(hash);
  await sql("update territory.authored set bytes = 2 ^ 29 where world_id = $1");
  await refused(add(flag(60, 10)), "storage_full");

  await client.call(Identity, "eraseAccount", { confirmed: true, password: "correct horse" });
  await expect.poll(() => sql("select from territory.pictures where world_id = $1")).toEqual([]);
  await platform.orrery("import", "world", saved("easel.geojson", outline("Easel")));
  const { stdout, stderr } = await platform.orrery("import", "quiz", saved("bank.xml", bank(70)), "--json");
  expect(stderr).toBe("");
  expect((await fetched(JSON.parse(stdout).questions[0].picture)).data.length).toBeGreaterThan(0);
});

test("what a pupil types is marked, outlasts a crash, is kept only if it counted, and goes with their account", async () => {
  publisherToken = (await member("typist")).token;
  await platform.orrery("grant", "typist", "publisher");
  const { worldId, call } = await draft("Typing");
  const { questionId } = await call("saveQuestion", { question: EVERY_KIND.typed });
  const [cellId] = (await call("getDraftMap")).chart.startCellIds;
  await call("editDraft", { cell: { cellId, questionIndexes: [questionId] } });
  await call("publishWorld");
  const [leaver, stayer] = await Promise.all([newPlayer(url), newPlayer(url)]);
  const type = async ({ client }, { attemptId }, ...texts) => {
    const response = { parts: texts.map((typed) => ({ text: typed, textHash: "Quagga" })) };
    return (await client.call(Territory, "answerQuestion", { worldId, attemptId, questionNumber: 1, response }))
      .attempt;
  };
  const attempt = await start(leaver.client, worldId);
  await refused(type(leaver, attempt, "Zanzibar", "Zanzibar"), "invalid_response");
  expect((await type(leaver, attempt, "Ottoline\u0007de los Reyes")).quiz.marked).toMatchObject([{ right: true }]);
  await refused(type(leaver, attempt, "Zanzibar"), "attempt_over");
  await type(stayer, await start(stayer.client, worldId), "Quito");
  expect(await placesHolding(platform, ["Zanzibar", "Ottoline"])).toEqual(["territory.typed_answers"]);
  expect(await placesHolding(platform, ["Zanzibar", "Quagga"])).toEqual([]);

  await platform.kill("territory");
  await platform.ready();
  const { quiz } = (await leaver.client.call(Territory, "getJourney", { worldId })).attempt;
  expect(quiz.marked[0].response.parts).toEqual([{ text: "Ottoline de los Reyes" }]);
  await leaver.client.call(Identity, "eraseAccount", { confirmed: true });
  await expect.poll(() => placesHolding(platform, ["Ottoline"])).toEqual([]);
  expect((await call("listFirstAnswers")).answers).toContainEqual(
    expect.objectContaining({ answer: "Quito", right: false }),
  );
});

test("erasure takes an alias and every edition of an organiser's worlds, but not one that was handed over", async () => {
  publisherToken = (await member("leaver")).token;
  await platform.orrery("grant", "leaver", "publisher");
  const [given, played] = [await draft("Heirloom"), await draft("Quillon Fields")];
  const [heir, pupil] = await Promise.all([member("heir"), newPlayer(url)]);
  for (const { call } of [given, played]) await call("publishWorld");
  await finish(pupil.client, played.worldId, await start(pupil.client, played.worldId));
  await played.call("editPlayer", { playerId: pupil.playerId, alias: "Little Oakum" });
  await played.call("addQuestionFile", await played.file(trivia("Weirs")));
  await played.call("publishWorld");
  await platform.orrery("hand-over", given.worldId, heir.playerId);
  const typed = ["Quillon Fields", "Weirs"];
  expect(await placesHolding(platform, typed)).toContain("territory.contents");

  await pupil.client.call(Identity, "eraseAccount", { confirmed: true });
  await expect.poll(() => placesHolding(platform, ["Little Oakum"])).toEqual([]);
  await played.client.call(Identity, "eraseAccount", { confirmed: true, password: "correct horse" });
  await expect.poll(() => placesHolding(platform, typed)).toEqual([]);
  // A new replica has none of the content in memory.
  await platform.kill("territory");
  await platform.ready();
  expect(await platform.orrery("verify")).toMatchObject({ code: 0 });
  expect((await start(heir.client, given.worldId)).quiz.questionCount).toBeGreaterThan(0);
});
