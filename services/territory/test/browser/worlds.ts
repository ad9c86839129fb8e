import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { button, numberIn, PASSWORD } from "@orrery/e2e/browser/helpers/player.ts";
import { settled } from "@orrery/e2e/browser/helpers/taps.ts";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import type { Question } from "@orrery/protocol/territory/v1/content";
import { StudioServiceDefinition as Studio, type Visibility } from "@orrery/protocol/territory/v1/studio";
import { upload } from "@orrery/sdk";
import type { Page } from "@orrery/testkit/browser";
import type { Platform } from "@orrery/testkit/platform";
import { connect, newPlayer } from "@orrery/testkit/players";
import { gridDisk } from "h3-js";
import { expect } from "vitest";

export const SHORE = [
  [-4.52, 48.37],
  [-4.47, 48.36],
  [-4.43, 48.38],
  [-4.44, 48.41],
  [-4.48, 48.42],
  [-4.53, 48.4],
  [-4.52, 48.37],
];

const feature = (name: string, type: string, coordinates: unknown) => ({
  type: "Feature",
  properties: { name },
  geometry: { type, coordinates },
});

/** Sums, so that a test can answer from what the screen shows, as a player does. */
function sums(wrap: (text: string) => string) {
  return Array.from({ length: 12 }, (_, index) => ({
    type: "multiple",
    difficulty: "medium",
    category: "Sums",
    question: wrap(`What is ${index + 11} + ${index + 20}?`),
    correct_answer: String(2 * index + 31),
    incorrect_answers: [1, 2, 10].map((off) => String(2 * index + 31 + off)),
  }));
}

/** Imports an outline and questions through the command line, and gives the world's id. */
export async function importWorld(platform: Platform, name: string, wrap = (text: string) => text): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "orrery-world-"));
  const run = async (kind: string, file: string, content: unknown, ...options: string[]) => {
    await writeFile(join(folder, file), JSON.stringify(content));
    const outcome = await platform.orrery("import", kind, join(folder, file), "--json", ...options);
    expect(outcome.code, outcome.stderr).toBe(0);
    return JSON.parse(outcome.stdout);
  };
  try {
    const features = [feature(name, "Polygon", [SHORE]), feature(wrap("Lighthouse"), "Point", [-4.48, 48.39])];
    const outline = { type: "FeatureCollection", features };
    const { worldId } = await run("world", "outline.geojson", outline, "--name", name, "--resolution", "8");
    await run("quiz", "questions.json", { response_code: 0, results: sums(wrap) }, "--world", worldId);
    return worldId;
  } finally {
    await rm(folder, { recursive: true });
  }
}

const organisers = new Map<string, (method: string, request: object) => Promise<unknown>>();

/** For a world that `publishWorld` made. */
export function setVisibility(worldId: string, visibility: Visibility): Promise<unknown> {
  return organisers.get(worldId)("setVisibility", { visibility });
}

/** Publishes the same shore as an organiser would. `planFor` is given the start, then its neighbours. */
export async function publishWorld(
  platform: Platform,
  name: string,
  planFor: (cellIds: string[]) => object,
  questions: readonly Question[] = [],
) {
  const guest = await newPlayer(platform.gatewayUrls[0]);
  await guest.client.call(Identity, "addPassword", { username: name, password: PASSWORD });
  const client = connect(platform.gatewayUrls[0], guest.token);
  const { worldId } = await client.call(Studio, "createWorld", { name });
  const call = (method, request = {}) => client.call(Studio, method, { worldId, ...request });
  const file = async (content) => ({
    fileName: "file.json",
    uploadId: await upload(Buffer.from(JSON.stringify(content)), (part) => client.call(Studio, "uploadFile", { part })),
  });
  await call("setOutline", { ...(await file(feature(name, "Polygon", [SHORE]))), resolution: 8 });
  for (const question of questions) await call("saveQuestion", { question });
  await call("addQuestionFile", await file({ response_code: 0, results: sums(String) }));
  const { cells = [], ...plan } = planFor(gridDisk((await call("getDraftMap")).chart.startCellIds[0], 1));
  for (const cell of cells) await call("editDraft", { cell });
  await call("editDraft", { plan, planFields: Object.keys(plan) });
  await call("publishWorld");
  organisers.set(worldId, call);
  return worldId;
}

/** Presses the map itself, where it beckons a new player. */
export async function pickFirstCell(page: Page): Promise<void> {
  const { x, y, width, height } = await page
    .locator(".territory-beacon")
    .evaluate((beacon) => beacon.getBoundingClientRect().toJSON());
  await settled(page);
  await page.mouse.click(x + width / 2, y + height / 2);
}

/** From a cell's intro, in any language. */
export async function startQuiz(page: Page, difficulty: "easy" | "normal" | "hard"): Promise<void> {
  const intro = page.getByRole("dialog");
  await intro.getByRole("radio").nth(["easy", "normal", "hard"].indexOf(difficulty)).check();
  await intro.locator(".button-primary").click();
  await page.getByRole("timer").waitFor();
}

export async function rightAnswerOn(page: Page): Promise<number> {
  await page.getByRole("timer").waitFor();
  const [, one, other] = (await page.locator(".territory-question h2").innerText()).match(/(\d+) \+ (\d+)/);
  return Number(one) + Number(other);
}

export async function answer(page: Page, how: "right" | "wrong"): Promise<void> {
  const choice = (await rightAnswerOn(page)) + (how === "right" ? 0 : 1);
  await settled(page);
  await button(page, String(choice)).click();
  await page.locator(".territory-verdict button").waitFor();
}

export async function carryOn(page: Page): Promise<void> {
  await settled(page);
  await page.locator(".territory-verdict > button").click();
  await page.locator(".territory-result, [role=timer]").waitFor();
}

/** Answers every question that is left. */
export async function answerAll(page: Page, how: "right" | "wrong" = "right"): Promise<void> {
  while (!(await page.locator(".territory-result").isVisible())) {
    await answer(page, how);
    await carryOn(page);
  }
}

export async function finishQuiz(page: Page, how: "right" | "wrong" = "right"): Promise<number> {
  await answerAll(page, how);
  return payoutOn(page);
}

/** The coins that the result screen announces. */
export async function payoutOn(page: Page): Promise<number> {
  return Number((await page.locator(".territory-payout .coins").getAttribute("aria-label")).replace(/\D/g, ""));
}

export function scoreOn(page: Page): Promise<number> {
  return numberIn(page.locator(".territory-sum dd").first());
}

/** Each open cell with its state and best score, from the map's list. */
export async function openCellsOn(page: Page): Promise<string[]> {
  await button(page, "List the open cells").click();
  const list = page.getByRole("dialog").getByRole("listitem");
  await list.first().waitFor();
  const cells = await list.allTextContents();
  await button(page, "Close").click();
  return cells;
}

/** A world whose first cell asks these questions, in this order. */
export function publishQuiz(platform: Platform, name: string, questions: readonly Question[], plan = {}) {
  const questionIndexes = questions.map((_, at) => at + 1);
  return publishWorld(platform, name, ([cellId]) => ({ ...plan, cells: [{ cellId, questionIndexes }] }), questions);
}
