import { inspect } from "@orrery/e2e/browser/helpers/inspect.ts";
import {
  balanceOn,
  button,
  link,
  PASSWORD,
  playAsGuest,
  sees,
  tokenOn,
  visit,
} from "@orrery/e2e/browser/helpers/player.ts";
import { setStage } from "@orrery/e2e/browser/helpers/stage.ts";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { StudioServiceDefinition as Studio } from "@orrery/protocol/territory/v1/studio";
import { TerritoryServiceDefinition as Territory } from "@orrery/protocol/territory/v1/territory";
import { upload } from "@orrery/sdk";
import { connect } from "@orrery/testkit/players";
import { expect, test } from "vitest";
import { outline, start, trivia } from "../hunt.ts";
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

const { open, platform } = await setStage({ services: ["identity", "wallet", "lobby", "territory"] });
const clientOf = async (page) => connect(platform.gatewayUrls[0], await tokenOn(page));
const step = (page, name) => button(page.locator(".studio-steps"), name).click();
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
async function answer(client, worldId: string, typed: string[]): Promise<number> {
  const { attemptId } = await start(client, worldId);
  for (const [at, each] of typed.entries()) {
    const asked = { worldId, attemptId, questionNumber: at + 1 };
    await client.call(Territory, "nextQuestion", asked);
    await client.call(Territory, "answerQuestion", { ...asked, response: { parts: [{ text: each }] } });
  }
  const { result } = (await client.call(Territory, "getJourney", { worldId })).attempt;
  return result.achievements.reduce((sum, { coins }) => sum + coins, result.coins);
}

test("a class joins by PIN, a pupil gets their place back, and the teacher marks, projects, exports and reuses the hunt", async () => {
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
  const coins = await answer(await clientOf(phone), worldId, ["Tamise", "3.10", "3,14"]);
  await phone.getByLabel("Or a class PIN?").fill(pin);
  await phone.keyboard.press("Enter");
  await button(phone, "Continue").click();
  await sees(phone, "3 of 5 questions");
  await inspect(phone, "class-map");
  await expect.poll(() => balanceOn(phone)).toBe(coins);

  const ada = await openPupil(teacher, "Ada Lovelace");
  await ada.getByText("Tamise", { exact: true }).waitFor();
  await inspect(teacher, "class-pupil");
  await acceptAnswer(teacher, "Tamise");
  await ada.getByText("3 of 3 right at first try").waitFor();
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
  const { Marks, Grid, Answers } = await exportedMarks(teacher);
  expect(Marks.map((row) => [row.Player, row["Done on time"], row["Right at first try"]])).toEqual([
    ["Ada Byron", 0, null],
    ["Ada Lovelace", 3, 3],
    ["Zoë Ward", 0, null],
  ]);
  expect(Grid[1]).toEqual({ Player: "Ada Lovelace", "Which river?": 1, "Which version?": 1, "What is pi?": 1 });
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
  const [chooser] = await Promise.all([teacher.waitForEvent("filechooser"), button(teacher, "Import a hunt").click()]);
  await chooser.setFiles(await saved.path());
  await sees(teacher, "Your hunt is ready");
  await sees(teacher, "9 questions");
});
