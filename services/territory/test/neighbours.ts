import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import type { Bot } from "@orrery/e2e/crowd/bot.ts";
import { addPassword, inFlight, type Neighbour, perSecond, send } from "@orrery/e2e/neighbours/neighbour.ts";
import { Difficulty } from "@orrery/protocol/territory/v1/play";
import { StudioServiceDefinition as Studio } from "@orrery/protocol/territory/v1/studio";
import { TerritoryServiceDefinition as Territory } from "@orrery/protocol/territory/v1/territory";
import { upload } from "@orrery/sdk";
import { worldId as builtInId } from "./vesper.ts";

const FILE_BYTES = 30_000_000;
/** Degrees to a side, at resolution 9: about 48,000 cells, and a hundred. */
const WIDTH = { province: 0.745, town: 0.035 };

const words = (): string => randomBytes(24).toString("hex");
const gift = (count: number): string =>
  Array.from({ length: count }, () => `${words()} ${words()}? {=${words()} ~${words()} ~${words()}}`).join("\n\n");

function square(width: number): string {
  const ring = [0, 1, 2, 3, 0].map((corner) => [6 + width * (((corner + 1) >> 1) % 2), 46 + width * (corner >> 1)]);
  return JSON.stringify({ type: "Polygon", coordinates: [ring] });
}

async function organise(bot: Bot) {
  await addPassword(bot);
  const { worldId } = await bot.ask(Studio, "createWorld", { name: "Next door" });
  const edit = (method, request = {}) => bot.ask(Studio, method, { worldId, ...request });
  const file = async (content: string | Buffer) => ({
    fileName: "file",
    uploadId: await upload(Buffer.from(content), (part) => bot.ask(Studio, "uploadFile", { part })),
  });
  async function fill(width: number, questions: number): Promise<number> {
    await edit("addQuestionFile", await file(gift(questions)));
    return (await edit("setOutline", { ...(await file(square(width))), resolution: 9 })).cellCount;
  }
  return { worldId, edit, file, fill };
}

const bystander: Neighbour["bystander"] = {
  title: "move",
  async prepare(bot) {
    const worldId = builtInId;
    const [{ cellId }] = (await bot.ask(Territory, "getJourney", { worldId })).cells;
    return async () => {
      const { attempt } = await bot.ask(Territory, "startAttempt", { worldId, cellId, difficulty: Difficulty.EASY });
      return () => bot.ask(Territory, "abandonAttempt", { worldId, attemptId: attempt.attemptId });
    };
  },
};

const denseFiles: Neighbour = {
  title: "Uploads 30 MB of [[[…]]], and of [{},{},…]",
  memoryOf: "territory",
  bystander,
  async prepare(bot) {
    const { edit, file } = await organise(bot);
    const deep = Buffer.alloc(FILE_BYTES, "[").fill("]", FILE_BYTES / 2);
    const wide = Buffer.from(`[${"{},".repeat(FILE_BYTES / 3)}{}]`);
    // The first is sent beforehand, so that even a short run has one read.
    let [sent, rounds] = [await file(deep), 0];
    return (signal) =>
      inFlight(1, signal, async () => {
        await edit("addQuestionFile", sent).catch(() => {});
        sent = await file(rounds++ % 2 ? deep : wide);
      });
  },
};

const previews: Neighbour = {
  title: "Alternates SaveQuestion and PreviewWorld, on 10,000 questions",
  diskOf: "territory",
  bystander,
  async prepare(bot) {
    const { edit, fill } = await organise(bot);
    await fill(WIDTH.town, 10_000);
    const choices = [{ original: "Yes" }, { original: "No" }];
    async function preview() {
      await edit("saveQuestion", {
        questionId: 1,
        question: { text: { original: words() }, choices, correctChoices: [0] },
      });
      await edit("previewWorld");
    }
    await preview();
    return (signal) => inFlight(1, signal, preview);
  },
};

const largeMaps: Neighbour = {
  title: "GetMap of 48,000 cells, 100 a second, by socket and by HTTP",
  bystander,
  async prepare(bot) {
    const { worldId, edit, fill } = await organise(bot);
    const cells = await fill(WIDTH.province, 10);
    assert(cells > 47_000, `The map has only ${cells} cells`);
    await edit("publishWorld");
    // Decoding the maps would hold up whoever shares this process.
    const unread = { ...Territory.methods.getMap, responseType: { decode: () => ({}) } };
    const bySocket = () => bot.client.call({ ...Territory, methods: { unread } }, "unread", { worldId });
    await bySocket();
    return async (signal) => {
      const byHttp = () => send(bot, `${Territory.fullName}/GetMap`, { worldId }, signal);
      await Promise.all([bySocket, byHttp].map((ask) => perSecond(50, signal, ask)));
    };
  },
};

export const neighbours = { denseFiles, previews, largeMaps };
