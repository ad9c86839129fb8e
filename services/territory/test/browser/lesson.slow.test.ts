import { inspect } from "@orrery/e2e/browser/helpers/inspect.ts";
import {
  balanceOn,
  button,
  link,
  PASSWORD,
  playAsGuest,
  playerIdOn,
  sees,
  tokenOn,
  visit,
} from "@orrery/e2e/browser/helpers/player.ts";
import { scan } from "@orrery/e2e/browser/helpers/scan.ts";
import { switchSignal } from "@orrery/e2e/browser/helpers/signal.ts";
import { setStage } from "@orrery/e2e/browser/helpers/stage.ts";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { CheckInServiceDefinition as CheckIns } from "@orrery/protocol/territory/v1/check_in_service";
import { GeocoderServiceDefinition as Geocoder } from "@orrery/protocol/territory/v1/geocoder";
import { StudioServiceDefinition as Studio } from "@orrery/protocol/territory/v1/studio";
import { TerritoryServiceDefinition as Territory } from "@orrery/protocol/territory/v1/territory";
import { upload } from "@orrery/sdk";
import { connect, newPlayer } from "@orrery/testkit/players";
import { expect, test } from "vitest";
import { flag } from "../../src/importing/pictures/pictures.fixtures.ts";
import { outline, start, trivia } from "../hunt.ts";
import { startStandIns } from "../stand-ins.ts";
import { answerWith } from "./answering.ts";
import {
  acceptAnswer,
  enterPin,
  exportedMarks,
  joinByPin,
  openPupil,
  pasteClassList,
  pinOn,
  setAssignment,
} from "./class.ts";
import { BANK, OPENINGS } from "./lesson-bank.ts";
import {
  checkInByCode,
  checkInByPosition,
  checkInByScanning,
  importMap,
  letPast,
  STOPS,
  setCheckIn,
  standAt,
} from "./outdoors.ts";
import { answer, answerAll, carryOn, pickFirstCell, startQuiz } from "./worlds.ts";

const standIns = await startStandIns();
const { otherHost, searches } = standIns;
const { platform, open } = await setStage({
  services: ["identity", "territory", "lobby", "wallet"],
  replicas: { territory: 2 },
  env: standIns.env,
});

const LONG = { timeout: 400_000 };

async function newOrganiser(username) {
  const guest = await newPlayer(platform.gatewayUrls[0]);
  await guest.client.call(Identity, "addPassword", { username, password: PASSWORD });
  return connect(platform.gatewayUrls[0], guest.token);
}

const field = (page, name) => page.getByLabel(name, { exact: true });
const step = (page, name) => button(page.locator(".studio-steps"), name).click();

/** Runs in the page. */
function countRequests() {
  window.asked = [];
  for (const [owner, name] of [
    [navigator.geolocation, "watchPosition"],
    [navigator.geolocation, "getCurrentPosition"],
    [navigator.mediaDevices, "getUserMedia"],
  ]) {
    const ask = owner[name].bind(owner);
    owner[name] = (...args) => window.asked.push(name) && ask(...args);
  }
}

const join = async (path, name) => playAsGuest(await open({ path, otherHost }), name);

/** A phone, with all that it sends. */
async function joinWatched(path, name) {
  const page = await open({ path: "/check-in/2", otherHost });
  const sent = [];
  await page.context().addInitScript(countRequests);
  page.on("request", (request) => sent.push(Buffer.from(request.url() + request.postData())));
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(Buffer.from(payload))));
  await page.goto(new URL(path, page.url()).href);
  return { page: await playAsGuest(page, name), sent };
}

async function beginHunt(username, name) {
  const teacher = await playAsGuest(await open({ kind: "desktop", path: "/studio", otherHost }), "Ms Reed");
  await teacher.locator("input[name=username]").fill(username);
  await teacher.locator("input[name=password]").fill(PASSWORD);
  await teacher.keyboard.press("Enter");
  await teacher.locator("input[name=name]").fill(name);
  await teacher.keyboard.press("Enter");
  return teacher;
}

async function keepOffline(pupil) {
  await button(pupil, "Offline play").click();
  await sees(pupil, /cells on this device/);
  await pupil.locator("dialog [aria-busy=true]").waitFor({ state: "detached" });
  await button(pupil, "Close").click();
}

const drawnWidth = (within) =>
  within.getByAltText("A signal flag").evaluate((image) => image.decode().then(() => image.naturalWidth));

test(
  "a teacher sets an assignment from a Moodle bank and a KML map, and the marks follow a corrected key",
  LONG,
  async () => {
    const teacher = await beginHunt("moodler", "Harbour lesson");
    const dialog = teacher.getByRole("dialog");
    await importMap(teacher);
    await sees(teacher, "A mini-game bars the way");
    await field(teacher, "Quizzes only").check();
    await button(teacher, "Next: Questions").click();
    await teacher
      .locator("input[type=file]")
      .setInputFiles({ name: "bank.xml", mimeType: "", buffer: Buffer.from(BANK) });
    expect(await drawnWidth(dialog)).toBeGreaterThan(0);
    await dialog.locator(".studio-read-feedback msup").waitFor({ state: "attached" });
    await inspect(teacher, "studio-moodle-preview");
    await button(teacher, "Add 7 questions").click();
    await sees(teacher, "7 questions added");
    expect(await teacher.locator(".studio-skipped").innerText()).toMatch(/essay/i);
    const code = await setCheckIn(teacher, "School gate", "position");
    await button(teacher, "Choose questions").click();
    for (const opening of OPENINGS) await dialog.getByLabel(`Pin: ${opening}`).check();
    await button(teacher, "Done").click();
    await button(teacher, "Publish").click();
    const pin = await pinOn(teacher);
    await setAssignment(teacher, 7);
    await pasteClassList(teacher, "Ada Lovelace\nBen Okri\nZoë Ward");

    const ada = await joinByPin(await open({ otherHost }), pin, "Ada");
    await sees(ada, "0 of 7 questions");
    await pickFirstCell(ada);
    await checkInByPosition(ada, STOPS[0]);
    await startQuiz(ada, "easy");
    for (const [words, told] of [
      [["Red"], "The answer: Blue"],
      [["Gull", "Tern"], "Right!"],
      [["thames"], "It is tidal as far as Teddington."],
      [["3,52"], "Right!"],
      [["Left", "Front"], "Right!"],
      [["Canoe", "Trawler", "Tanker"], "Right!"],
      [["Moon", "2", "day"], "Right!"],
    ]) {
      await answerWith(ada, ...words);
      await sees(ada, told);
      await carryOn(ada);
    }

    const ben = await open({ otherHost });
    const signal = await switchSignal(ben);
    await ben.reload();
    await joinByPin(ben, pin, "Ben");
    await keepOffline(ben);
    await signal.cut();
    await pickFirstCell(ben);
    await button(ben, "I have a code").click();
    await checkInByCode(ben, code);
    await sees(ben, "You are playing offline");
    await startQuiz(ben, "easy");
    expect(await drawnWidth(ben)).toBe(300);
    for (const words of [
      ["Blue"],
      ["Gull", "Seal"],
      ["Tamise"],
      ["3.5"],
      ["Left", "Front"],
      ["Canoe", "Trawler", "Tanker"],
      ["Moon", "2", "day"],
    ]) {
      await answerWith(ben, ...words);
      await sees(ben, "Answer saved.");
      expect(await ben.locator(".territory-feedback, [data-mark=key]").count()).toBe(0);
      if (words[0] === "3.5") await ben.locator(".territory-question msqrt").waitFor();
      await carryOn(ben);
    }

    // Ben's answers are still on his phone when the key changes.
    await step(teacher, "Questions");
    await button(teacher.getByRole("listitem").filter({ hasText: OPENINGS[0] }), "Edit the question").click();
    await field(teacher, "Answer 1 is right").uncheck();
    await field(teacher, "Answer 2 is right").check();
    await button(dialog, "Save").click();
    await dialog.waitFor({ state: "detached" });
    await button(teacher, "Publish changes").click();
    await sees(teacher, "Another mark for 1 first answer");
    await button(dialog, "Publish").click();
    await dialog.waitFor({ state: "detached" });
    await signal.mend();
    await button(ben, "Review the answers").click();
    await sees(ben, "You answered: Tamise");
    await sees(ben, "A seal is a mammal.");

    await step(teacher, "Players");
    await sees(teacher, "7 of 7 right at first try");
    const work = await openPupil(teacher, "Ben Okri");
    await work.getByText("4 of 7 right at first try").waitFor();
    await acceptAnswer(teacher, "Tamise");
    await work.getByText("5 of 7 right at first try").waitFor();
    await button(work, "Close").click();

    const { Marks, Grid, Answers, Questions } = await exportedMarks(teacher);
    expect(Object.keys(Marks[0]).slice(0, 5)).toEqual([
      "Player",
      "Questions answered",
      "Right at first try",
      "Goal",
      "Done on time",
    ]);
    expect(Marks.map((row) => Object.values(row).slice(0, 5))).toEqual([
      ["Ada Lovelace", 7, 7, 7, 7],
      ["Ben Okri", 7, 5, 7, 7],
      ["Zoë Ward", null, null, 7, 0],
    ]);
    const inOrder = (entries) => OPENINGS.map((opening) => entries.find(([asked]) => asked.startsWith(opening))[1]);
    expect(Grid.map((row) => inOrder(Object.entries(row)))).toEqual([
      [1, 1, 1, 1, 1, 1, 1],
      [0, 0, 1, 1, 1, 1, 1],
      Array(7).fill(null),
    ]);
    const column = (rows, heading) => inOrder(rows.map((row) => [row.Question, row[heading]]));
    const [adas, bens] = Marks.map(({ Player }) => Answers.filter((row) => row.Player === Player));
    expect(column(adas, "First answer").slice(0, 4)).toEqual(["Red", "Gull; Tern", "thames", 3.52]);
    expect(column(bens, "First answer").slice(0, 4)).toEqual(["Blue", "Gull; Seal", "Tamise", 3.5]);
    expect([adas, bens].map((rows) => column(rows, "Offline (1 or 0)").join(""))).toEqual(["0000000", "1111111"]);
    expect(column(Questions, "Right answer").slice(0, 3)).toEqual(["Red", "Gull; Tern", "Thames | Tamise"]);
    expect(column(Questions, "Right (%)")).toEqual([50, 50, 100, 100, 100, 100, 100]);
  },
);

test("replicas take turns at the geocoder, say who they are, and ask nothing twice", async () => {
  const neighbour = await newOrganiser("searcher");
  const find = (worldId, name) => neighbour.call(Geocoder, "findTowns", { worldId, name });
  const worldIds = [];
  for (const name of ["One", "Two", "Three"])
    worldIds.push((await neighbour.call(Studio, "createWorld", { name })).worldId);
  const patiently = (worldId, name) =>
    find(worldId, name).catch((error) =>
      error.code === "geocoder_busy" ? patiently(worldId, name) : Promise.reject(error),
    );
  const found = await Promise.all(
    ["Gull & co?", "Nowhere", " gull  & CO?"].map((name, at) => patiently(worldIds[at], name)),
  );
  expect(found.map(({ towns }) => towns.map(({ outline }) => outline !== ""))).toEqual([
    [true, false],
    [],
    [true, false],
  ]);
  expect(searches.map(({ name }) => name.toLowerCase()).sort()).toEqual(["gull & co?", "nowhere"]);
  expect(searches[1].atMs - searches[0].atMs).toBeGreaterThanOrEqual(1000);
  expect(searches[0].userAgent).toMatch(/^Orrery \(/);
  await expect(find("somebody-elses", "Gullport")).rejects.toMatchObject({ code: "world_not_found" });
  await expect(find(worldIds[0], "x".repeat(201))).rejects.toMatchObject({ code: "invalid_name" });
});

test(
  "a teacher makes a trail with check-ins, and pupils pass them by position, by code, offline and as a team",
  LONG,
  async () => {
    const teacher = await beginHunt("walker", "Harbour walk");

    const before = searches.length;
    standIns.geocoderStatus = 500;
    await field(teacher, "Find a town by name").pressSequentially("Gullport");
    await button(teacher, "Search").click();
    await sees(teacher, "The search for places did not answer");
    standIns.geocoderStatus = 200;
    await button(teacher, "Search").click();
    await sees(teacher, "Gullport <b>School</b>");
    await link(teacher, "© OpenStreetMap contributors").waitFor();
    expect(searches.slice(before).map(({ name }) => name)).toEqual(["Gullport", "Gullport"]);
    await inspect(teacher, "town-search");
    standIns.tileStatus = 503;
    await button(teacher, "Use its border").click();
    await sees(teacher, "The street map did not load");
    standIns.tileStatus = 200;
    await importMap(teacher);
    await teacher.locator(".studio-sign").getByText("Old well").waitFor();
    await teacher.getByText("The street map did not load").waitFor({ state: "detached" });

    await step(teacher, "Questions");
    const sums = {
      name: "sums.csv",
      mimeType: "",
      buffer: Buffer.from("Question,Correct,Wrong 1\nWhat is 2 + 3?,5,6"),
    };
    await teacher.locator("input[type=file]").setInputFiles(sums);
    await button(teacher, "Add 1 question").click();
    await sees(teacher, "1 question added");
    await step(teacher, "Cells");
    await button(teacher, "By position").click();
    await sees(teacher, "4 cells ask for a check-in");
    await inspect(teacher, "studio-check-ins");
    const spareCode = await setCheckIn(teacher, "School gate", "position");
    await teacher.locator("input[type=file]").setInputFiles({ name: "gate.png", mimeType: "", buffer: flag(400, 240) });
    await field(teacher, "What the picture shows").fill("A red and blue gate");
    await inspect(teacher, "studio-check-in");
    await button(teacher, "Publish").click();
    await teacher.locator(".qr-code").waitFor();
    const pin = await pinOn(teacher);
    const worldId = new URL(teacher.url()).pathname.split("/").at(-1);
    const path = `/territory/${worldId}`;

    // By position, with no signal.
    const { page: ada, sent } = await joinWatched(path, "Ada");
    await keepOffline(ada);
    await inspect(ada, "trail");
    await pickFirstCell(ada);
    await ada.getByRole("img", { name: "A red and blue gate" }).waitFor();
    expect(await ada.evaluate("asked")).toEqual([]);
    await standAt(ada, STOPS[0], -300.7);
    await button(ada, "Check my position").click();
    await sees(ada, "300 m to the north");
    await inspect(ada, "check-in-away");
    await standAt(ada, STOPS[0], -300.7, 2000);
    await sees(ada, "to within 2 km");
    // Plain offline emulation leaves an open socket alone.
    await platform.stopService("gateway");
    await sees(ada, "Offline");
    await standAt(ada, STOPS[0], -70.7, 50);
    await sees(ada, "You are playing offline");
    await startQuiz(ada, "easy");
    await answerAll(ada);
    const stored = JSON.stringify(await ada.context().storageState({ indexedDB: true }));
    await platform.startService("gateway");
    await sees(ada, "1 offline result counted.");
    const traffic = Buffer.concat(sent);
    expect([traffic.includes(worldId), stored.includes(worldId)]).toEqual([true, true]);
    for (const latitude of [-300.7, -70.7].map((metres) => STOPS[0][2] + metres / 111_195)) {
      const [text, binary] = [String(latitude).slice(0, 10), Buffer.from(Float64Array.of(latitude).buffer)];
      expect([traffic.includes(text), traffic.includes(binary), stored.includes(text)]).toEqual([false, false, false]);
    }
    expect(stored).not.toContain(spareCode.replace("-", ""));

    const code = await setCheckIn(teacher, "School gate", "code");
    expect(code).toBe(spareCode);
    await button(teacher, "Publish changes").click();
    await sees(teacher, "Another check-in on 1 cell");
    await teacher.getByRole("dialog").locator(".button-primary").click();
    await sees(teacher, "Published. Players have it now.");
    await link(teacher, "Print the codes").click();
    await sees(teacher, "For the organiser only");
    await inspect(teacher, "sheet");
    const otherCode = await teacher.getByRole("row", { name: "Old well" }).locator(".studio-code").innerText();
    const poster = await teacher.locator(".studio-poster").screenshot();
    const address = await scan(teacher);
    expect(address).not.toContain(worldId);

    // Scanned in the game by one member of a team, and typed by the other.
    const bob = await join(path, "Bob");
    await pickFirstCell(bob);
    await field(bob, "Or type the code").fill(otherCode);
    await button(bob, "Check in").click();
    await sees(bob, "That is the code of another place: Old well.");
    await inspect(bob, "check-in-code");
    await checkInByScanning(bob, poster);
    await button(bob, "As a team").click();
    await bob.waitForURL(/\/room\//);
    const cleo = await join(new URL(bob.url()).pathname, "Cleo");
    await button(cleo, "I’m ready").click();
    await button(bob, "Start the match").click();
    await button(bob, "Begin").waitFor();
    await sees(cleo, "Find its code to play");
    await inspect(cleo, "check-in-team");
    await checkInByCode(cleo, code.toLowerCase());
    await button(cleo, "Begin").click();
    await answer(cleo, "right");

    // Through the phone's own camera app, before and after the hunt has been opened in that browser.
    const dan = await join(address, "Dan");
    await sees(dan, code);
    await inspect(dan, "check-in-elsewhere");
    await dan.goto(new URL(path, address).href);
    await pickFirstCell(dan);
    await sees(dan, "Find its code to play");
    await dan.goto(address);
    await dan.getByRole("dialog").getByRole("radio", { name: "Easy" }).waitFor();

    // Let past by the teacher, with no permission asked.
    const eve = await open({ otherHost });
    await eve.evaluate(countRequests);
    await joinByPin(eve, pin, "Eve");
    await pickFirstCell(eve);
    await sees(eve, "Find its code to play");
    await letPast(teacher, worldId, "Eve", "School gate");
    await inspect(teacher, "let-past");
    await startQuiz(eve, "easy");
    expect(await eve.evaluate("asked")).toEqual([]);

    const neighbour = await newOrganiser("neighbour");
    const asked = { worldId, playerId: await playerIdOn(dan), cellIds: [] };
    for (const method of ["listCheckIns", "letPlayerPast"]) {
      await expect(neighbour.call(CheckIns, method, asked)).rejects.toMatchObject({ code: "world_not_found" });
    }
  },
);

const clientOf = async (page) => connect(platform.gatewayUrls[0], await tokenOn(page));
const text = (original) => ({ original });

const QUESTIONS = [
  { text: text("Which river?"), kind: { $case: "typed", value: { answers: [{ text: text("Thames") }] } } },
  { text: text("Which version?"), kind: { $case: "typed", value: { answers: [{ text: text("3.10") }] } } },
  { text: text("What is pi?"), kind: { $case: "number", value: { answers: [{ value: 3.14 }] } } },
];

async function publish(teacher): Promise<string> {
  await (await clientOf(teacher)).call(Identity, "addPassword", { username: "reed", password: PASSWORD });
  const client = await clientOf(teacher);
  const { worldId } = await client.call(Studio, "createWorld", { name: "Harbour hunt" });
  const call = (method, request = {}) => client.call(Studio, method, { worldId, ...request });
  const file = async (content) => ({
    uploadId: await upload(Buffer.from(content), (part) => call("uploadFile", { part })),
  });
  await call("setOutline", await file(outline("Harbour")));
  for (const question of QUESTIONS) await call("saveQuestion", { question });
  await call("addQuestionFile", await file(trivia("Rivers")));
  const [cellId] = (await call("getDraftMap")).chart.startCellIds;
  await call("editDraft", { cell: { cellId, name: text("The quay"), questionIndexes: [1, 2, 3] } });
  await call("publishWorld");
  return worldId;
}

/** It gives the coins that the quiz pays. */
async function answerThroughApi(client, worldId: string, typed: string[]): Promise<number> {
  const { attemptId } = await start(client, worldId);
  for (const [at, each] of typed.entries()) {
    const asked = { worldId, attemptId, questionNumber: at + 1 };
    await client.call(Territory, "nextQuestion", asked);
    await client.call(Territory, "answerQuestion", { ...asked, response: { parts: [{ text: each }] } });
  }
  const { result } = (await client.call(Territory, "getJourney", { worldId })).attempt;
  return result.achievements.reduce((sum, { coins }) => sum + coins, result.coins);
}

test(
  "a class joins by PIN, a pupil gets their place back, and the teacher projects, exports and reuses the hunt",
  LONG,
  async () => {
    const teacher = await playAsGuest(await open({ kind: "desktop" }), "Ms Reed");
    const worldId = await publish(teacher);
    await visit(teacher, `/studio/${worldId}?step=share`);
    await setAssignment(teacher, 5, { deadline: `${new Date(Date.now() + 3e8).toISOString().slice(0, 10)}T17:00` });
    await pasteClassList(teacher, "First name\tSurname\nAda\tLovelace\nAda\tByron\nZoë\tWard");
    await inspect(teacher, "class-share");
    const pin = await pinOn(teacher);
    await step(teacher, "Players");

    const phone = await open();
    await enterPin(phone, pin);
    await phone.getByRole("heading", { name: "Harbour hunt", level: 2 }).waitFor();
    await inspect(phone, "class-join");
    await phone.getByLabel("Your name").fill("Ada");
    await button(phone, "Join").click();
    await sees(phone, "Several pupils have that name");
    await phone.getByLabel("Your name").fill("ada l");
    await button(phone, "Join").click();
    await sees(phone, "0 of 5 questions");
    await sees(teacher, "Joined, and has not answered yet");
    await visit(phone, "/");
    const coins = await answerThroughApi(await clientOf(phone), worldId, ["Tamise", "3.10", "3,14"]);
    await phone.getByLabel("Or a class PIN?").fill(pin);
    await phone.keyboard.press("Enter");
    await button(phone, "Continue").click();
    await sees(phone, "3 of 5 questions");
    await inspect(phone, "class-map");
    await expect.poll(() => balanceOn(phone)).toBe(coins);

    const ada = await openPupil(teacher, "Ada Lovelace");
    await ada.getByText("Tamise", { exact: true }).waitFor();
    await inspect(teacher, "class-pupil");
    await button(ada, "Give this place back on another phone").click();
    await button(teacher, "Make a code").click();
    const code = await teacher.getByRole("dialog").locator(".classroom-digits").innerText();
    await inspect(teacher, "class-place-code");
    const spare = await open({ locale: "fr-FR" });
    await enterPin(spare, code);
    await button(spare, "Reprendre ma place").click();
    await sees(spare, "3 questions sur 5");
    await sees(phone, "has moved to another device");
    expect([coins > 0, await balanceOn(phone), await balanceOn(spare)]).toEqual([true, coins, 0]);
    await teacher.getByRole("dialog").waitFor({ state: "detached" });

    await teacher.getByText("Map", { exact: true }).click();
    await teacher
      .getByRole("listitem")
      .filter({ hasText: /The quay.*Ada Lovelace/ })
      .waitFor();
    await inspect(teacher, "class-on-the-map");
    const { Marks, Answers } = await exportedMarks(teacher);
    expect(Marks.map((row) => [row.Player, row["Done on time"], row["Right at first try"]])).toEqual([
      ["Ada Byron", 0, null],
      ["Ada Lovelace", 3, 2],
      ["Zoë Ward", 0, null],
    ]);
    expect(Answers.flatMap((row) => row["First answer"] ?? [])).toEqual(["Tamise", "3.10", 3.14]);

    await link(teacher, "Projector view").click();
    await sees(teacher, "1 of 3 joined");
    await joinByPin(await open(), pin, "zoe");
    await sees(teacher, "2 of 3 joined");
    const sign = await spare.locator(".class-note > :last-child").innerText();
    expect(await teacher.locator("body").innerText()).not.toMatch(/Ada|Zoë|Reed/);
    await sees(teacher, sign);
    await inspect(teacher, "class-projector");
    await button(teacher, "Show names").click();
    await sees(teacher, "Ada Lovelace");

    await link(teacher, "Back").click();
    await step(teacher, "Share");
    const [saved] = await Promise.all([teacher.waitForEvent("download"), button(teacher, "Export to a file").click()]);
    await button(teacher, "Copy for another class").click();
    await button(teacher, "Make the copy").click();
    await teacher.getByRole("heading", { name: "Harbour hunt (copy)" }).waitFor();
    await link(teacher, "Back").click();
    const [chooser] = await Promise.all([
      teacher.waitForEvent("filechooser"),
      button(teacher, "Import a hunt").click(),
    ]);
    await chooser.setFiles(await saved.path());
    await sees(teacher, "Your hunt is ready");
    await sees(teacher, "9 questions");
  },
);
