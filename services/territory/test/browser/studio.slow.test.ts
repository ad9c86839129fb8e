import { readFile } from "node:fs/promises";
import { inspect } from "@orrery/e2e/browser/helpers/inspect.ts";
import { balanceOn, button, link, PASSWORD, playAsGuest, sees } from "@orrery/e2e/browser/helpers/player.ts";
import { setStage } from "@orrery/e2e/browser/helpers/stage.ts";
import { doubleTap, settled } from "@orrery/e2e/browser/helpers/taps.ts";
import { expect, test } from "vitest";
import { startStandIns } from "../stand-ins.ts";
import { answerWith } from "./answering.ts";
import { answer, carryOn, finishQuiz, pickFirstCell, SHORE, startQuiz } from "./worlds.ts";

const { referrers, otherHost, env } = await startStandIns();
const { open } = await setStage({
  services: ["identity", "wallet", "territory"],
  env: { ...env, ORRERY_GEOCODER_URL: "off" },
});

// Drawing tools do not all close the ring.
const OPEN_SHORE = SHORE.slice(0, -1);
const TOWN = JSON.stringify({
  type: "FeatureCollection",
  features: [
    { type: "Feature", properties: {}, geometry: { type: "Polygon", coordinates: [OPEN_SHORE] } },
    { type: "Feature", properties: { name: "<b>Lighthouse" }, geometry: { type: "Point", coordinates: [-4.5, 48.38] } },
  ],
});
const SUMS = [
  "Question;Correct answer;Wrong answer 1;Wrong answer 2;Topic",
  ...[1, 2, 3, 4].map((n) => `What is ${n}0 + ${n}?;${n * 11};${n * 11 + 1};${n * 11 + 2};Sums`),
  "What is 9 + 9?;;17;19;Sums",
].join("\r\n");

const step = (page, name) => button(page.locator(".studio-steps"), name).click();
const send = (page, name, content) =>
  page.locator("input[type=file]").setInputFiles({ name, mimeType: "", buffer: Buffer.from(content) });
const field = (within, name) => within.getByLabel(name, { exact: true });

/** At shares of the map's width and height. */
async function tap(page, x, y) {
  const map = page.getByRole("application");
  const { width, height } = await map.boundingBox();
  await map.click({ position: { x: width * x, y: height * y } });
}

async function createWorld(page, username, name) {
  await page.locator("input[name=username]").fill(username);
  await page.locator("input[name=password]").fill(PASSWORD);
  await page.keyboard.press("Enter");
  await page.locator("input[name=name]").fill(name);
  await page.keyboard.press("Enter");
  await page.locator(".studio-drop").waitFor();
}

test("a teacher publishes a world from two files, a pupil plays it from the link, and the teacher exports the answers", {
  timeout: 300_000,
}, async () => {
  const page = await playAsGuest(await open({ kind: "desktop", path: "/territory", otherHost }), "Ms Reed");
  await link(page, "Make your own hunt").click();
  await sees(page, "First save your account");
  await inspect(page, "studio");
  await createWorld(page, "reed", "Harbour hunt");
  await send(page, "town.geojson", TOWN);
  await page.getByRole("dialog").getByText("<b>Lighthouse").waitFor();
  await page.getByRole("button", { name: /^Use \d+ cells/ }).click();
  await page.locator(".studio-sign").getByText("<b>Lighthouse").waitFor();
  expect(referrers).toEqual([]);
  await field(page, "Show a street map").check();
  await link(page, "© OpenStreetMap contributors").waitFor();
  await expect.poll(() => referrers[0]).toBe(`${new URL(page.url()).origin}/`);
  await inspect(page, "studio-area");

  await button(page, "Next: Questions").click();
  await send(page, "sums.csv", SUMS);
  await button(page, "Add 4 questions").click();
  await sees(page, "4 questions added");
  expect(await page.locator(".studio-skipped dl").innerText()).toMatch(/row 6\s+it has no right answer/i);
  await sees(page, "What is 40 + 4?");
  await inspect(page, "studio-questions");

  await step(page, "Cells");
  await settled(page);
  await page.getByRole("application").press("Enter");
  await button(page, "The hunt starts here").waitFor();
  await tap(page, 0.65, 0.45);
  await button(page, "Start the hunt here").click();
  await field(page, "Name").fill("The fish market");
  await button(page, "Choose questions").click();
  await field(page, "Pin: What is 30 + 3?").check();
  await button(page, "Done").click();
  await button(page, "Write a question").click();
  await field(page, "Question").fill("What is 7 + 8?");
  await field(page, "Answer 1").fill("16");
  await field(page, "Answer 2").fill("15");
  await button(page, "Save").click();
  await sees(page, "Tick the right answer.");
  await field(page, "Answer 2 is right").check();
  await button(page, "Save").click();
  await page.locator(".studio-list").getByText("What is 7 + 8?").waitFor();
  await inspect(page, "studio-cells");

  await step(page, "Story");
  await button(page, "Add a chapter").click();
  await field(page, "Text").fill("The lamp has gone out.\nWho took the wick?");
  await field(page, "Opens after this many cells").fill("999");
  await sees(page, "A chapter can never open");
  await field(page, "Opens after this many cells").fill("2");
  await button(page, "Keep some cells shut until then").click();
  await tap(page, 0.35, 0.55);
  await page.locator(".problem").waitFor({ state: "detached" });
  await inspect(page, "studio-story");
  await step(page, "Treasures");
  await page
    .getByRole("button", { name: /Move: .*Fragment 1/ })
    .first()
    .click();
  await tap(page, 0.6, 0.3);
  await page.getByPlaceholder("A clue").first().fill("Where the gulls sleep");
  await inspect(page, "studio-treasures");
  await step(page, "Rules");
  await field(page, "Pass mark of a quiz").selectOption("50");
  await field(page, "Quizzes only").check();
  await sees(page, /^Saved$/);
  await page.reload();
  expect(await field(page, "Pass mark of a quiz").inputValue()).toBe("50");

  await button(page, "Preview").click();
  await link(page, "Back to the editor").click();
  await button(page, "Publish").click();
  await page.locator(".qr-code").waitFor();
  await inspect(page, "studio-share");

  const { pathname } = new URL(await page.locator(".invitation-link").innerText());
  const pupil = await playAsGuest(await open({ path: pathname, otherHost }), "=Zoë");
  await link(pupil, "© OpenStreetMap contributors").waitFor();
  await pickFirstCell(pupil);
  await pupil.getByRole("dialog").getByRole("heading", { name: "The fish market" }).waitFor();
  await startQuiz(pupil, "normal");
  await answer(pupil, "wrong");
  await carryOn(pupil);
  expect(await finishQuiz(pupil)).toBeGreaterThan(0);
  await expect.poll(() => balanceOn(pupil)).toBeGreaterThan(0);

  await step(page, "Players");
  await sees(page, "1 of 2 right at first try");
  await sees(page, "=Zoë");
  await inspect(page, "studio-players");
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Every first answer (CSV)").click()]);
  expect(saved.suggestedFilename()).toBe("Harbour hunt - first answers.csv");
  expect((await readFile(await saved.path(), "utf8")).split("\r\n")).toEqual([
    expect.stringMatching(/^\ufeff"Player","Own name"/),
    expect.stringMatching(/^"'=Zoë",.*,"Sums","What is 30 \+ 3\?","34","33",0,0,/),
    expect.stringMatching(/^"'=Zoë",.*,"","What is 7 \+ 8\?","15","15",1,0,/),
    "",
  ]);

  // A new edition reaches a page that holds the old map.
  await step(page, "Cells");
  await button(page, "The fish market").click();
  await field(page, "Name").fill("The net loft");
  await button(page, "Publish changes").click();
  await button(pupil, "Continue").click();
  await expect.poll(() => pupil.locator(".territory-cursor").textContent()).toContain("The net loft");

  await step(page, "Players");
  await button(page, "Rename or remove =Zoë").click();
  await button(page, "Remove from this world").click();
  await sees(pupil, "has removed you");
});

test("on a phone and in French, an area is drawn across a reload and the blank spreadsheet is understood", async () => {
  const page = await playAsGuest(await open({ path: "/studio", locale: "fr-FR", otherHost }), "Léa");
  await createWorld(page, "lea", "Le vieux port");
  await button(page, "Tracer sur un plan des rues").click();
  await field(page, "Aller à un lieu").fill("43.29, 5.37");
  await page.keyboard.press("Enter");
  await tap(page, 0.15, 0.25);
  await tap(page, 0.75, 0.3);
  await doubleTap(page.getByRole("application"));
  await sees(page, /^Enregistré$/);
  await page.reload();
  await sees(page, "3 coins");
  await inspect(page, "studio-drawing");
  await button(page, "Garder cette zone").click();
  await sees(page, /d’environ .* de large/);

  await step(page, "Questions");
  const [template] = await Promise.all([
    page.waitForEvent("download"),
    button(page, "Télécharger un tableur à remplir").click(),
  ]);
  await send(page, "questions.csv", `${await readFile(await template.path(), "utf8")}Sans réponse ?;;Oui;Non\r\n`);
  await sees(page, "Mis de côté : 1");
  await inspect(page, "studio-file-preview-fr");
  await button(page, "Ajouter 1 question").click();
  await sees(page, "1 question ajoutée");
  await sees(page, "ligne 3");
  await button(page, "Modifier la question").click();
  expect(await page.locator(".studio-answer-line:has(:checked) .input").inputValue()).toBe("Mercure");
  await inspect(page, "studio-question");
  await page.keyboard.press("Escape");
  await step(page, "Cases");
  await tap(page, 0.45, 0.4);
  await field(page, "Défi").selectOption({ index: 2 });
  await inspect(page, "studio-cells");
  await field(page, "Nom").fill(`Quai${"\u0301".repeat(30)}`);
  await sees(page, /le nom d’une case empile trop de signes/);
  await inspect(page, "studio-refusal-fr");
  await field(page, "Nom").fill("Quai");
  await sees(page, /^Enregistré$/);
  await button(page, "Publier").click();
  await page.locator(".qr-code").waitFor();
  await inspect(page, "studio-share");
});

test("on a phone, a file is shown before it is stored, and can be read in another encoding or by other columns", async () => {
  const page = await playAsGuest(await open({ path: "/studio", otherHost }), "Jana");
  await createWorld(page, "jana", "Morava");
  await send(page, "town.geojson", TOWN);
  await sees(page, "Names on the map");
  await inspect(page, "studio-outline-preview");
  await button(page, "Cancel").click();
  await step(page, "Questions");
  const czech =
    "Test 5B\nQuestion;A;B;Correct\nKter\xe9 m\xecsto le\x9e\xed na \xf8ece Svratce?;Brno;Plze\xf2;A\nKde?;Tu;Tam;";
  const files = ["mesta.csv", "znovu.csv"].map((name) => ({
    name,
    mimeType: "",
    buffer: Buffer.from(czech, "latin1"),
  }));
  await page.locator("input[type=file]").setInputFiles(files);
  await sees(page, "Které město leží na řece Svratce?");
  await page.getByText("1 note").click();
  await sees(page, "above the header is not read");
  await inspect(page, "studio-file-preview");
  await page.goBack();
  await page.getByRole("heading", { name: "znovu.csv" }).waitFor();
  await field(page, "Encoding").selectOption({ label: "Unicode (UTF-8)" });
  await sees(page, "is not UTF-8 text");
  await inspect(page, "studio-file-refused");
  await field(page, "Encoding").selectOption({ label: "Western Europe (Windows-1252)" });
  await sees(page, "na øece");
  await button(page, "Add 1 question").click();
  await sees(page, "1 question added");
  await expect
    .poll(() => page.locator(".studio-question").allInnerTexts())
    .toEqual([expect.stringContaining("na øece")]);

  await send(page, "list.csv", "Which sea?,Red,Tan,Pink\nWhich sky?,Blue,Tan,Pink");
  await sees(page, "Say which column has the right answer.");
  await field(page, "Column 2").selectOption({ label: "Right answer" });
  await button(page, "Add 2 questions").waitFor();
  await inspect(page, "studio-columns");
  await button(page, "Add 2 questions").click();
  await sees(page, "2 questions added");

  await button(page, "Paste questions").click();
  await page.getByRole("dialog").getByRole("textbox").fill("Question\tA\tB\tCorrect\n1 + 1?\t2\t3\t2");
  await page.getByRole("dialog").locator("[type=submit]").click();
  await field(page, "The right answer names a choice by").selectOption({ label: "Its text" });
  await button(page, "Add 1 question").click();
  await page.locator(".studio-question", { hasText: "1 + 1?" }).locator(".good", { hasText: "2" }).waitFor();
});

test("on a phone, no typing is lost, and an edit of a live world is told before it is published", async () => {
  const page = await playAsGuest(await open({ path: "/studio", otherHost }), "Mr Oak");
  const dialog = page.getByRole("dialog");
  const outlined = async (content) => {
    await send(page, "town.geojson", content);
    await page.getByRole("button", { name: /^Use \d+ cells?/ }).click();
    await dialog.waitFor({ state: "detached" });
  };
  await createWorld(page, "oak", "Quayside");
  await outlined(TOWN);
  await step(page, "Cells");
  await tap(page, 0.7, 0.5);
  await field(page, "Name").fill("The ropewalk");
  await page.goBack();
  await button(page, "The ropewalk").waitFor();
  await step(page, "Area");
  const size = () => page.locator(".studio-figure").innerText();
  const first = await size();
  await button(page, "Smaller cells").click();
  await expect.poll(size).not.toBe(first);
  await step(page, "Cells");
  await button(page, "The ropewalk").waitFor();
  await step(page, "Story");
  await doubleTap(button(page, "Add a chapter"));
  expect(await page.locator(".studio-chapter").count()).toBe(1);
  await field(page, "Title").fill("\u200b");
  await sees(page, /^Not saved$/);
  await field(page, "Text").fill("The tide is out.");
  const sheet = { text: "Begun in 0.1.0?", answers: [], topic: "", difficulty: "DIFFICULTY_EASY", keepOrder: false };
  const begun = JSON.stringify({ worldId: new URL(page.url()).pathname.split("/").at(-1), sheet });
  await page.evaluate((value) => localStorage.setItem("orrery.personal.studio.question", value), begun);
  await page.reload();
  await sees(page, /^Not saved$/);
  await inspect(page, "studio-refused-edit");
  expect(await field(page, "Text").inputValue()).toBe("The tide is out.");
  await field(page, "Title").fill("Low water");
  await field(page, "Opens after this many cells").fill("2");
  await sees(page, /^Saved$/);

  await step(page, "Questions");
  await button(page, "Write a question").click();
  expect(await field(page, "Question").inputValue()).toBe(sheet.text);
  await page.goBack();
  await button(page, "Paste questions").click();
  const pasted = dialog.getByRole("textbox");
  await pasted.fill("Wich sea is it? {~Red ~Iroise ~Dead}");
  await button(dialog, "Add").click();
  await dialog.getByRole("alert").waitFor();
  await inspect(page, "studio-refused-paste");
  await page.goBack();
  await button(page, "Paste questions").click();
  await pasted.fill((await pasted.inputValue()).replace("~Red", "=Red"));
  await button(dialog, "Add").click();
  await dialog.waitFor({ state: "detached" });
  await button(page, "Publish").click();
  const { pathname } = new URL(await page.locator(".invitation-link").innerText());
  const pupil = await playAsGuest(await open({ path: pathname, otherHost }), "Ivy");
  await pickFirstCell(pupil);
  await startQuiz(pupil, "normal");
  await pupil.getByRole("button", { name: /Red/ }).click();
  await expect.poll(() => balanceOn(pupil)).toBeGreaterThan(0);
  await page.getByText("Closed", { exact: true }).click();
  await sees(page, "This world is closed");
  await inspect(page, "studio-closed");

  await step(page, "Questions");
  await button(page, "Edit the question").click();
  await field(page, "Question").fill("Which sea is it?");
  await field(page, "Answer 1 is right").uncheck();
  await field(page, "Answer 2 is right").check();
  await page.keyboard.press("Escape");
  await sees(page, /^Not saved$/);
  await inspect(page, "studio-unsaved-question");
  await button(page, "Edit the question").click();
  await inspect(page, "studio-resumed-question");
  await button(page, "Save").click();
  await sees(page, "Which sea is it?");
  await step(page, "Area");
  const [lng, lat] = SHORE[0];
  const corner = [
    [lng, lat],
    [lng + 0.01, lat],
    [lng + 0.01, lat + 0.01],
    [lng, lat + 0.01],
  ];
  await outlined(JSON.stringify({ type: "Polygon", coordinates: [corner] }));
  await sees(page, "1 cell that you set up is off this map");
  await button(page, "Publish changes").click();
  await sees(page, "Another mark for 1 first answer");
  expect(await dialog.innerText()).toMatch(
    /cells leave the map\s+The ropewalk.*start moves.*The Codex: its site moves/s,
  );
  await inspect(page, "studio-effects");
  await button(dialog, "Publish").click();
  await sees(page, "Published, but the world is closed");
  await step(page, "Players");
  await sees(page, "0 of 1 right at first try");
  await sees(page, "Also completed 1 cell that left the map");
  await inspect(page, "studio-trimmed-players");
});

test("a teacher writes a question of each kind, tries one as a player, and finds it again as it was", async () => {
  const page = await playAsGuest(await open({ kind: "desktop", path: "/studio" }), "Mr Hale");
  await createWorld(page, "hale", "Every kind");
  await step(page, "Questions");
  await button(page, "Write a question").click();
  const write = async (kind, boxes, ticks = []) => {
    await field(page, "Kind").first().selectOption({ label: kind });
    for (const [label, text] of Object.entries(boxes)) await field(page, label).fill(text);
    for (const number of ticks) await field(page, `Answer ${number} is right`).check();
  };
  const save = async () => {
    await button(page, "Save and add another").click();
    await expect.poll(() => field(page, "Question").inputValue()).toBe("");
  };
  await write(
    "Select all that apply",
    { Question: "Even?", "Answer 1": "2", "Answer 2": "3", "Answer 3": "4" },
    [1, 3],
  );
  await save();
  await write("Matching", { Question: "Young?", "Prompt 1": "Cat", "Answer 1": "Kitten", "Answer 2": "Foal" });
  await save();
  await write("Ordering", { Question: "Count.", "Answer 1": "Two", "Answer 2": "One" });
  await button(page, "Move line 2 up").click();
  await save();
  await write("Number", { Question: "What is \\(\\pi\\)?", "Answer 1": "3,14", "Tolerance 1": "0.01" });
  await save();
  await write("Text with gaps", { Question: "The sky is blue today." });
  await field(page, "Question").evaluate((box) => box.setSelectionRange(11, 16));
  await button(page, "Make a gap").click();
  await expect.poll(() => field(page, "Question").inputValue()).toBe("The sky is [[1]] today.");
  await inspect(page, "studio-gaps");
  await save();
  await write("Typed answer", { Question: "Capital of Peru?", "Answer 1": "Lima*" });
  await page.getByText("Feedback and time").click();
  await field(page, "Feedback when right").fill("Well done.");
  await button(page, "Try it").click();
  await answerWith(page, "lima, Peru");
  await page.locator(".territory-feedback").getByText("Well done.").waitFor();
  await page.keyboard.press("Escape");
  await button(page, /^Save$/).click();
  await expect
    .poll(async () => (await page.locator(".studio-question .good").allTextContents()).map((key) => key.trim()))
    .toEqual(["2; 4", "Cat → Kitten", "One → Two", "3.14 ± 0.01", "(1) blue", "Lima*"]);
  await button(page, "Edit the question").last().click();
  expect(await field(page, "Feedback when right").inputValue()).toBe("Well done.");
});
