import { placesHolding } from "@orrery/e2e/data/everywhere.ts";
import { query } from "@orrery/local";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { GoalKind, Timing } from "@orrery/protocol/territory/v1/assignment";
import { CheckInKind } from "@orrery/protocol/territory/v1/check_in";
import { ClassServiceDefinition as Class } from "@orrery/protocol/territory/v1/class";
import { HuntFileServiceDefinition as Hunts } from "@orrery/protocol/territory/v1/hunt_file";
import { OfflineServiceDefinition as Offline } from "@orrery/protocol/territory/v1/offline";
import { PictureServiceDefinition as Pictures } from "@orrery/protocol/territory/v1/picture_service";
import { Difficulty } from "@orrery/protocol/territory/v1/play";
import { PupilServiceDefinition as Pupil } from "@orrery/protocol/territory/v1/pupil";
import { RecordsServiceDefinition as Records } from "@orrery/protocol/territory/v1/records";
import { StudioServiceDefinition as Studio } from "@orrery/protocol/territory/v1/studio";
import { TerritoryServiceDefinition as Territory } from "@orrery/protocol/territory/v1/territory";
import { newCommandId, upload } from "@orrery/sdk";
import { startPlatform } from "@orrery/testkit/platform";
import { connect, follow, newPlayer, post } from "@orrery/testkit/players";
import { afterAll, expect, test } from "vitest";
import { flag } from "../src/importing/pictures/pictures.fixtures.ts";
import { finish, outline, start, trivia } from "./hunt.ts";

const env = { ORRERY_TRUSTED_PROXIES: "127.0.0.1" };
const platform = await startPlatform({ services: ["identity", "territory"], env });
afterAll(() => platform.stop());
const [url] = platform.gatewayUrls;

const refused = (call, code) => expect(call).rejects.toMatchObject({ code });
const text = (original) => ({ original });

const tokens = new Map();
async function teacher(username = "teacher") {
  if (!tokens.has(username)) {
    const { client, token } = await newPlayer(url, username);
    await client.call(Identity, "addPassword", { username, password: "correct horse" });
    tokens.set(username, token);
  }
  return connect(url, tokens.get(username));
}

const send = (client, content) => upload(Buffer.from(content), (part) => client.call(Studio, "uploadFile", { part }));

/** It calls the method of that name, whichever of an organiser's services has it. */
function organising(client, worldId) {
  const serviceOf = (method) => [Studio, Class, Hunts, Pictures].find(({ methods }) => method in methods);
  return (method, request = {}, options = undefined) =>
    client.call(serviceOf(method), method, { worldId, ...request }, options);
}

/** Its start asks only `pinned`, if there are any. */
async function hunt(name, pinned = []) {
  const client = await teacher();
  const { worldId } = await client.call(Studio, "createWorld", { name });
  const call = organising(client, worldId);
  await call("setOutline", { uploadId: await send(client, outline(name)) });
  await call("addQuestionFile", { uploadId: await send(client, trivia("Rivers")) });
  const [cellId] = (await call("getDraftMap")).chart.startCellIds;
  const questionIndexes = [];
  for (const question of pinned) questionIndexes.push((await call("saveQuestion", { question })).questionId);
  await call("editDraft", { cell: { cellId, questionIndexes } });
  await call("publishWorld");
  const join = async (pupilName, anyway = false) => {
    const player = await newPlayer(url);
    await player.client.call(Pupil, "joinHunt", { worldId, name: pupilName, anyway });
    return player;
  };
  const play = async (player, answer = "Sûr") =>
    finish(player.client, worldId, await start(player.client, worldId), answer);
  const roll = async () => (await call("listPlayers")).players;
  const codeFor = async ({ playerId }) => {
    await call("issuePlaceCode", { playerId });
    return (await call("getPupil", { playerId })).placeCode;
  };
  return { client, worldId, cellId, call, join, play, roll, codeFor };
}

/** Each answer is the texts of its parts. */
async function type({ client }, worldId, ...answers) {
  let attempt = await start(client, worldId);
  for (const [at, parts] of answers.entries()) {
    const step = { worldId, attemptId: attempt.attemptId, questionNumber: at + 1 };
    await client.call(Territory, "nextQuestion", step);
    const response = { parts: parts.map((typed) => ({ text: typed })) };
    ({ attempt } = await client.call(Territory, "answerQuestion", { ...step, response }));
  }
  return attempt;
}

const typedKey = (right) => ({ $case: "typed", value: { answers: [{ text: text(right) }] } });
const RIVER = { text: text("Which river?"), kind: typedKey("Thames") };

test("a class is its organiser's alone", async () => {
  const call = organising(await teacher("rival"), (await hunt("Ely")).worldId);
  for (const method of [...Object.keys(Class.methods), "copyHunt", "exportHunt"]) {
    await expect(call(method), method).rejects.toMatchObject({ code: "world_not_found" });
  }
});

test("a visitor finds a hunt by its PIN, and is listed under the name on the class list before any answer", async () => {
  const { client, worldId, call, join, roll } = await hunt("Deal");
  const watch = follow(client, Class, "getClass", { worldId });
  const { pin, revision } = await call("getClass");
  const find = (key) => connect(url).call(Pupil, "findHunt", { key });
  const zoe = await join("zoe");
  await expect.poll(() => watch.latest()?.revision).toBeGreaterThan(revision);
  await call("setClassList", { names: ["Zoë Ward", "Sam Lee", "Sam Lee", "Ada Byron", "Ada King"] });

  const found = await find(`${pin.slice(0, 3)} ${pin.slice(3)}`);
  expect(found).toMatchObject({ worldId, name: "Deal", hasClassList: true, isIn: false });
  expect(JSON.stringify(found)).not.toMatch(/Ward|Byron/);
  expect((await zoe.client.call(Pupil, "getPlace", { worldId })).name).toBe("Zoë W.");
  await Promise.all([join("sam lee"), join("Lee Sam")]);
  await refused(join("Sam"), "name_taken");
  await refused(join("Ada"), "name_ambiguous");
  await refused(join("Bo"), "name_not_listed");
  await refused(join("\u202eBo", true), "invalid_name");
  const third = await join("Sam Lee", true);
  await third.client.call(Pupil, "joinHunt", { worldId, name: "Ada King" });
  expect((await roll()).map(({ alias }) => alias).sort()).toEqual([
    "Sam Lee",
    "Sam Lee (2)",
    "Sam Lee (3)",
    "Zoë Ward",
  ]);
  expect(await third.client.call(Pupil, "findHunt", { key: worldId })).toMatchObject({
    isIn: true,
    placeName: "Sam Lee (3)",
  });
  await call("editPlayer", { playerId: third.playerId, removed: true });
  await refused(third.client.call(Pupil, "joinHunt", { worldId, name: "Bo", anyway: true }), "removed_from_world");

  await call("setPin", { isOn: false });
  await refused(find(pin), "pin_not_found");
  await call("setPin", { isOn: true });
  const next = (await call("getClass")).pin;
  expect((await find(next)).worldId).toBe(worldId);
  await query(platform.servers.databaseUrl, `update territory.worlds set pin_ends_at_ms = 1 where pin = '${next}'`);
  await refused(find(next), "pin_not_found");
});

test("an address that guesses is stopped, but not from the hunt that its class is joining, and no other address is", async () => {
  const [ours, theirs] = [await hunt("Hythe"), await hunt("Rye")];
  const [ourPin, theirPin] = [(await ours.call("getClass")).pin, (await theirs.call("getClass")).pin];
  const find = async (key, address = "203.0.113.7") => {
    const { json } = await post(
      url,
      "orrery.territory.v1.PupilService/FindHunt",
      { key },
      { "x-forwarded-for": address },
    );
    return json.code ?? json.name;
  };
  const many = (length, keyOf) => Promise.all(Array.from({ length }, (_, at) => find(keyOf(at))));
  expect(new Set(await many(70, () => ourPin))).toEqual(new Set(["Hythe"]));
  // No PIN begins with a zero.
  const guesses = await many(70, (at) => String(at).padStart(6, "0"));
  expect(guesses.filter((code) => code === "pin_not_found")).toHaveLength(60);
  expect([await find("000999"), await find(theirPin), await find(ourPin)]).toEqual([
    "too_many_guesses",
    "too_many_guesses",
    "Hythe",
  ]);
  expect([await find(theirPin, "203.0.113.8"), await find(theirs.worldId)]).toEqual(["Rye", "Rye"]);
});

test("a place moves to another account with its progress and marks, pays nothing again, and can move back", async () => {
  const { worldId, cellId, call, join, play, roll, codeFor } = await hunt("Ware");
  const [lost, classmate, fresh] = [await join("Ada"), await join("Bo"), await newPlayer(url)];
  await play(lost, "Faux");
  const paid = await play(lost);
  await play(classmate, "Faux");
  const { ticket } = await lost.client.call(Offline, "downloadTicket", { worldId });
  const [before] = await roll();
  const code = await codeFor(lost);

  await refused(classmate.client.call(Pupil, "takePlace", { code }), "has_place");
  expect(await fresh.client.call(Pupil, "findHunt", { key: code })).toMatchObject({
    isPlaceCode: true,
    placeName: "Ada",
  });
  const options = { commandId: newCommandId() };
  for (const _ of [1, 2]) expect(await fresh.client.call(Pupil, "takePlace", { code }, options)).toEqual({ worldId });
  await refused((await newPlayer(url)).client.call(Pupil, "takePlace", { code }), "pin_not_found");
  expect(await roll()).toEqual([{ ...before, playerId: fresh.playerId }, expect.objectContaining({ alias: "Bo" })]);
  const { top } = await fresh.client.call(Records, "getLeaderboard", { worldId });
  expect(top).toMatchObject([{ playerId: fresh.playerId, score: paid.score.total }]);
  const { worlds } = await fresh.client.call(Territory, "listWorlds", {});
  expect(worlds.find((world) => world.worldId === worldId).progress.completedCells).toBe(1);
  const again = await play(fresh);
  expect(again.result).toMatchObject({ coins: Math.max(0, again.score.total - paid.score.total), achievements: [] });

  const waiting = {
    worldId,
    ticketId: ticket.ticketId,
    number: 1,
    cellId,
    difficulty: Difficulty.EASY,
    answers: [{}, {}, {}],
  };
  await refused(start(lost.client, worldId), "place_moved");
  await refused(lost.client.call(Offline, "submitOfflineResult", waiting), "place_moved");
  await refused(call("editPlayer", { playerId: lost.playerId, removed: false }), "player_not_found");
  await lost.client.call(Pupil, "takePlace", { code: await codeFor(fresh) });
  await lost.client.call(Offline, "submitOfflineResult", waiting);
  expect((await roll())[0]).toMatchObject({ playerId: lost.playerId, alias: "Ada", attempts: 4, rightFirstAnswers: 0 });
  await refused(start(fresh.client, worldId), "place_moved");
});

test("a move that was cut short is completed by the next", async () => {
  const { worldId, join, play, roll, codeFor } = await hunt("Bray");
  const [lost, second, third] = [await join("Ada"), await newPlayer(url), await newPlayer(url)];
  await play(lost);
  await second.client.call(Pupil, "takePlace", { code: await codeFor(lost) });
  // As a crash would leave it: the journeys have moved, and the class has not heard.
  const sql = (statement) => query(platform.servers.databaseUrl, statement, [worldId]);
  await sql("delete from territory.members where world_id = $1 and not moved");
  await sql("update territory.members set moved = false, removed = false, alias = 'Ada' where world_id = $1");
  await refused(start(lost.client, worldId), "place_moved");

  await third.client.call(Pupil, "takePlace", { code: await codeFor(lost) });
  expect(await roll()).toMatchObject([{ playerId: third.playerId, alias: "Ada", completedCells: 1, attempts: 1 }]);
  await refused(start(second.client, worldId), "place_moved");
});

test("a pupil who joined twice becomes one, whose first answers are the earlier ones", async () => {
  const { call, join, play, roll } = await hunt("Wye");
  const [first, second] = [await join("Ada"), await join("Ada", true)];
  await play(first, "Faux");
  await play(second);
  await call("movePlace", { fromPlayerId: first.playerId, toPlayerId: second.playerId });
  const figures = { completedCells: 1, attempts: 2, firstAnswers: 3, rightFirstAnswers: 0 };
  expect(await roll()).toMatchObject([{ playerId: second.playerId, alias: "Ada", ...figures }]);
  const { answers } = await call("getPupil", { playerId: second.playerId });
  expect(answers.map(({ answer, isFirst }) => `${answer} ${isFirst}`)).toEqual([
    ...Array(3).fill("Faux true"),
    ...Array(3).fill("Sûr false"),
  ]);
});

test("progress follows the goal, and offline work counts after the deadline only from an earlier download, within the grace", async () => {
  const { worldId, cellId, call, join, play, roll } = await hunt("Looe");
  const [ada, bo, cy, di] = [await join("Ada"), await join("Bo"), await join("Cy"), await join("Di")];
  const download = async ({ client }) => (await client.call(Offline, "downloadTicket", { worldId })).ticket;
  const sendResult = ({ client }, { ticketId, cells, questions }) => {
    const [easy] = cells.find(({ challenge }) => challenge.cell.cellId === cellId).hands;
    const answers = easy.questions.map((at) => ({ choice: questions[at].choices.indexOf("Sûr") }));
    return client.call(Offline, "submitOfflineResult", {
      worldId,
      ticketId,
      number: 1,
      cellId,
      difficulty: Difficulty.EASY,
      answers,
    });
  };
  await play(ada, "Faux");
  const early = await download(bo);
  const dueAtMs = early.issuedAtMs;
  await expect.poll(Date.now).toBeGreaterThan(dueAtMs + 10);
  await sendResult(bo, early);
  await sendResult(cy, await download(cy));
  await play(ada);

  async function progress(goalKind, goal, offlineGraceHours = 1) {
    await call("setAssignment", { assignment: { goalKind, goal, dueAtMs, offlineGraceHours } });
    const players = (await roll()).toSorted((one, other) => one.alias.localeCompare(other.alias));
    for (const [at, { client }] of [ada, bo, cy, di].entries()) {
      expect((await client.call(Pupil, "getPlace", { worldId })).progress).toEqual(players[at].progress);
    }
    return players.map(({ progress: { onTime, late } }) => `${onTime}+${late}`).join(" ");
  }
  expect(await progress(GoalKind.QUESTIONS, 5, 0)).toBe("3+0 0+3 0+3 0+0");
  expect(await progress(GoalKind.RIGHT_ANSWERS, 2)).toBe("0+2 2+0 0+2 0+0");
  expect(await progress(GoalKind.CELLS, 5)).toBe("0+1 1+0 0+1 0+0");
  expect(await progress(GoalKind.QUESTIONS, 500)).toBe("3+0 3+0 0+3 0+0");
  const { assignment, completions } = await call("listPlayers");
  expect([assignment.goal, completions]).toEqual([6, { [cellId]: 3 }]);
  const { answers } = await call("listFirstAnswers");
  expect([...new Set(answers.map(({ timing }) => timing))]).toEqual([Timing.UNSPECIFIED, Timing.IN_GRACE, Timing.LATE]);
  await refused(call("setAssignment", { assignment: { goalKind: GoalKind.CELLS } }), "invalid_assignment");
});

test("an accepted answer is right for all who gave it or give it next, and publishes nothing else", async () => {
  const gaps = { $case: "gaps", value: { gaps: [{ kind: typedKey("red") }, { kind: typedKey("blue") }] } };
  const number = { $case: "number", value: { answers: [{ value: 3.14 }] } };
  const pinned = [RIVER, { text: text("[[1]] and [[2]]"), kind: gaps }, { text: text("Pi?"), kind: number }];
  const { worldId, call, join, roll } = await hunt("Bude", pinned);
  const [ada, bo, cy] = [await join("Ada"), await join("Bo"), await join("Cy")];
  await type(ada, worldId, ["Tamise"], ["rouge", "green"], ["3,1"]);
  await type(bo, worldId, ["tamise "], ["rouge", "blue"], ["3.14"]);
  await call("editDraft", { title: { name: text("Not yet") } });
  const [river, colours, pi] = (await call("getPupil", { playerId: ada.playerId })).answers;
  expect(colours.acceptable).toEqual([
    { part: 0, text: "rouge" },
    { part: 1, text: "green" },
  ]);
  const rights = async () =>
    Object.fromEntries((await roll()).map((player) => [player.alias, player.rightFirstAnswers]));

  expect(await call("acceptAnswer", { answerId: river.answerId, dryRun: true })).toEqual({ firstAnswers: 2 });
  expect(await rights()).toEqual({ Ada: 0, Bo: 1, Cy: 0 });
  await call("acceptAnswer", { answerId: river.answerId });
  expect(await call("acceptAnswer", { answerId: colours.answerId, part: 0 })).toEqual({ firstAnswers: 1 });
  await refused(call("acceptAnswer", { answerId: river.answerId }), "not_acceptable");
  await refused(call("acceptAnswer", { answerId: "none" }), "answer_not_found");
  expect(await rights()).toEqual({ Ada: 1, Bo: 3, Cy: 0 });
  const { quiz } = await type(cy, worldId, ["Tamise"], ["red", "green"], ["3"]);
  expect(quiz.marked.map(({ right }) => right)).toEqual([true, false, false]);
  expect((await cy.client.call(Territory, "getJourney", { worldId })).world.name).toBe("Bude");

  await call("removeQuestions", { questionIds: [9] });
  await call("publishWorld");
  await call("acceptAnswer", { answerId: pi.answerId });
  expect(await rights()).toEqual({ Ada: 2, Bo: 3, Cy: 1 });
  expect((await call("listFirstAnswers")).answers.flatMap((answer) => answer.number ?? [])).toEqual([3.1, 3.14, 3]);
});

test("a copy and a file have the hunt and its pictures, and neither the class nor the check-in codes", async () => {
  const { client, worldId, cellId, call, join } = await hunt("Mere", [RIVER]);
  const { picture } = await call("addPicture", { uploadId: await send(client, flag(40, 20)) });
  const checkIn = { kind: CheckInKind.CODE, code: "SECRET23" };
  await call("editDraft", { cell: { cellId, questionIndexes: [7], picture, checkIn } });
  await call("removeQuestions", { questionIds: [1] });
  const assignment = { goalKind: GoalKind.QUESTIONS, goal: 4, dueAtMs: Date.now(), offlineGraceHours: 1 };
  await call("setAssignment", { assignment });
  await call("setClassList", { names: ["Ada Quill"] });
  await type(await join("Ada"), worldId, ["Isis"]);
  const fileOf = async (ask) => Buffer.from((await ask("exportHunt")).data).toString();
  const file = await fileOf(call);
  expect(file).not.toMatch(new RegExp(`SECRET23|Quill|Isis|dueAtMs|${worldId}|"${(await call("getClass")).pin}"`));

  const copy = organising(client, (await call("copyHunt", { name: "Mere" })).worldId);
  const colleague = await teacher("colleague");
  const importing = async (content) =>
    colleague.call(Hunts, "importHunt", { uploadId: await send(colleague, content) });
  const withPicture = (data) =>
    JSON.stringify({ ...JSON.parse(file), pictures: [{ hash: picture.hash, data: data.toString("base64") }] });
  await refused(importing(withPicture(Buffer.from("<svg onload=alert(1)>"))), "invalid_file");
  expect((await colleague.call(Studio, "listOwnWorlds", {})).worlds).toEqual([]);
  const imported = organising(colleague, (await importing(file)).worldId);
  await call("removeWorld");

  const codes = ["SECRET23"];
  for (const ask of [copy, imported]) {
    expect(await fileOf(ask)).toBe(file);
    const [cell] = (await ask("getDraft")).plan.cells;
    expect((await ask("listQuestions", { questionIds: cell.questionIndexes })).questions[0].question).toMatchObject(
      RIVER,
    );
    codes.push(cell.checkIn.code);
    expect(await ask("getClass")).toMatchObject({ pin: "", classList: [], assignment: { ...assignment, dueAtMs: 0 } });
    expect((await ask("setOutline", { resolution: 7 })).cellCount).toBeGreaterThan(0);
    await ask("publishWorld");
    expect((await ask("listPlayers")).players).toEqual([]);
  }
  expect(new Set(codes).size).toBe(3);
  // A file cannot put other bytes under the hash of somebody's picture.
  const forged = organising(colleague, (await importing(withPicture(flag(8, 8)))).worldId);
  const [{ picture: own }] = (await forged("getDraft")).plan.cells;
  expect([own.width, own.hash === picture.hash]).toEqual([8, false]);
});

test("a pupil's export has their place, and erasure takes their name and answers, but not from the account that they left", async () => {
  const { worldId, call, join, codeFor } = await hunt("Diss", [RIVER]);
  await call("setClassList", { names: ["Perpetua Oakum", "Bo"] });
  const [lost, fresh] = [await join("perpetua"), await newPlayer(url)];
  await type(lost, worldId, ["Quaggy"]);
  await fresh.client.call(Pupil, "takePlace", { code: await codeFor(lost) });
  const exported = await fetch(`${url}/api/export`, {
    method: "POST",
    headers: { authorization: `Bearer ${fresh.token}` },
  });
  expect(await exported.text()).toMatch(/^(?=.*Perpetua Oakum)(?=.*Quaggy)/s);

  const impostor = await join("Bo");
  await call("editPlayer", { playerId: impostor.playerId, removed: true });
  for (const { client, playerId } of [lost, impostor]) {
    await client.call(Identity, "eraseAccount", { confirmed: true });
    await expect
      .poll(() => query(platform.servers.databaseUrl, `select from territory.members where player_id = '${playerId}'`))
      .toEqual([]);
  }
  expect(await placesHolding(platform, ["Quaggy"])).toEqual(["territory.typed_answers"]);
  await fresh.client.call(Identity, "eraseAccount", { confirmed: true });
  await expect.poll(() => placesHolding(platform, ["Perpetua", "perpetua", "Quaggy"])).toEqual([]);
  expect((await call("getClass")).classList).toEqual(["Bo"]);
  expect(await platform.orrery("verify")).toMatchObject({ code: 0 });
});
