import { inspect } from "@orrery/e2e/browser/helpers/inspect.ts";
import { button, link, PASSWORD, playAsGuest, playerIdOn, sees } from "@orrery/e2e/browser/helpers/player.ts";
import { scan } from "@orrery/e2e/browser/helpers/scan.ts";
import { setStage } from "@orrery/e2e/browser/helpers/stage.ts";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { CheckInServiceDefinition as CheckIns } from "@orrery/protocol/territory/v1/check_in_service";
import { GeocoderServiceDefinition as Geocoder } from "@orrery/protocol/territory/v1/geocoder";
import { StudioServiceDefinition as Studio } from "@orrery/protocol/territory/v1/studio";
import { connect, newPlayer } from "@orrery/testkit/players";
import { expect, test } from "vitest";
import { flag } from "../../src/importing/pictures/pictures.fixtures.ts";
import { startStandIns } from "../stand-ins.ts";
import { joinByPin, pinOn } from "./class.ts";
import { checkInByCode, checkInByScanning, importMap, letPast, STOPS, setCheckIn, standAt } from "./outdoors.ts";
import { answer, answerAll, pickFirstCell, startQuiz } from "./worlds.ts";

const standIns = await startStandIns();
const { otherHost, searches } = standIns;
const { platform, open } = await setStage({
  services: ["identity", "territory", "lobby", "wallet"],
  replicas: { territory: 2 },
  env: standIns.env,
});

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

test("a teacher makes a trail with check-ins, and pupils pass them by position, by code, offline and as a team", {
  timeout: 240_000,
}, async () => {
  const teacher = await playAsGuest(await open({ kind: "desktop", path: "/studio", otherHost }), "Ms Reed");
  await teacher.locator("input[name=username]").fill("reed");
  await teacher.locator("input[name=password]").fill(PASSWORD);
  await teacher.keyboard.press("Enter");
  await teacher.locator("input[name=name]").fill("Harbour walk");
  await teacher.keyboard.press("Enter");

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
  const sums = { name: "sums.csv", mimeType: "", buffer: Buffer.from("Question,Correct,Wrong 1\nWhat is 2 + 3?,5,6") };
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
  await button(ada, "Offline play").click();
  await sees(ada, /cells on this device/);
  await button(ada, "Close").click();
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
});
