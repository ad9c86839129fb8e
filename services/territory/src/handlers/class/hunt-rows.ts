import { Chart, Title } from "@orrery/protocol/territory/v1/content";
import { Plan } from "@orrery/protocol/territory/v1/plan";
import { type Call, RefusalError } from "@orrery/runtime";
import { withNewCodes, withoutCodes } from "../../importing/hunt/codes.ts";
import type { Hunt } from "../../importing/hunt/hunt-file.ts";
import { ofHunt } from "../../importing/hunt/phrases.ts";
import { repinned } from "../../rules/draft.ts";
import { fingerprintOf } from "../../rules/identity.ts";
import { fingerprintInSlices, readQuestions, writeQuestions } from "../studio/question-rows.ts";
import type { StudioSettings } from "../studio/settings.ts";
import type { Db, WorldRow } from "../studio/tables.ts";
import { insertWorld } from "../studio/worlds.ts";
import type { School } from "./school.ts";

/** A draft with nothing of its class, its history or its server, and without its pictures' bytes. */
export async function huntOf({ drafts, library }: School, world: WorldRow): Promise<Hunt> {
  const rows = await readQuestions(drafts.service.db, world.world_id);
  const places = new Map(rows.map(({ questionId }, place) => [questionId, place]));
  return {
    title: world.title,
    assignment: world.assignment ? { ...world.assignment, dueAtMs: 0 } : undefined,
    plan: repinned(withoutCodes(world.plan), (questionId) => places.get(questionId)),
    questions: rows.map(({ question: { identity: _, ...question } }) => question),
    chart: world.chart_hash ? Chart.fromPartial((await library.boards.get(world.chart_hash)).chart) : undefined,
    pictures: [],
  };
}

/** A new draft, whole or not at all. `addFiles` stores its pictures and its outline. */
export async function foundWorld(
  { drafts: { service }, storage }: School,
  settings: StudioSettings,
  call: Call<{ worldId: string }>,
  { title = Title.create(), plan = Plan.create(), chart, assignment, ...hunt }: Hunt,
  addFiles: (db: Db, worldId: string) => Promise<void>,
): Promise<{ worldId: string }> {
  const questions = hunt.questions.map(({ identity: _, ...question }) => question);
  await fingerprintInSlices(questions);
  // Two pictures that differed only in their metadata are one by now.
  if (new Set(questions.map(fingerprintOf)).size < questions.length) {
    throw new RefusalError("invalid_file", ofHunt.malformed("two of its questions are the same").en);
  }
  return service.once(call, async (db) => {
    const { worldId, row } = await insertWorld(db, call, settings, title);
    if (!row) return { worldId };
    await writeQuestions(
      db,
      worldId,
      questions.map((question, at) => ({ questionId: at + 1, question })),
    );
    await addFiles(db, worldId);
    const columns = {
      plan: repinned({ ...withNewCodes(plan), arrangement: undefined }, (place) => place + 1),
      assignment: assignment ? { ...assignment, dueAtMs: 0 } : null,
      chart_hash: chart ? await storage.put(db, row, chart) : "",
      cell_count: chart?.cells.length ?? 0,
      question_count: questions.length,
    };
    await db.updateTable("worlds").set(columns).where("world_id", "=", worldId).execute();
    await storage.checkQuota(db, call.playerId);
    return { worldId };
  });
}
