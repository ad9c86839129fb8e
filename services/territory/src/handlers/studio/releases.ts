import { unavailable } from "@orrery/protocol";
import type { Chart, Question } from "@orrery/protocol/territory/v1/content";
import type { EditionRef } from "@orrery/protocol/territory/v1/journey_events";
import { type StudioServiceDefinition, Visibility } from "@orrery/protocol/territory/v1/studio";
import { type Handlers, RefusalError } from "@orrery/runtime";
import { inheritIdentities } from "../../rules/corrections.ts";
import { repinned } from "../../rules/draft.ts";
import type { Arranged, Source } from "../../rules/editing/arranging.ts";
import { refusing } from "../../rules/plan-phrases.ts";
import { otherResolution, PREVIEW_PREFIX } from "../../rules/publishing.ts";
import { newPin } from "../class/pins.ts";
import type { Library } from "../library.ts";
import type { Arranger } from "./arranger.ts";
import type { Drafts } from "./drafts.ts";
import { refusal } from "./file-reports.ts";
import { heavy } from "./heavy-work.ts";
import { keepPastQuestions } from "./markbook.ts";
import { collectPictures, keepPictures } from "./picture-rows.ts";
import { adoptIdentities, fingerprintInSlices, readQuestions } from "./question-rows.ts";
import type { Reviewer } from "./reviewer.ts";
import type { StudioSettings } from "./settings.ts";
import type { Storage } from "./storage.ts";
import type { Db, Release, WorldRow } from "./tables.ts";

type Methods = "getDraftMap" | "checkDraft" | "reviewDraft" | "previewWorld" | "publishWorld" | "setVisibility";

function liveEdition({ live }: WorldRow): EditionRef | undefined {
  return live ? { chartHash: live.chartHash, planHash: live.planHash, bankHash: live.bank.hash } : undefined;
}

export function releaseHandlers(
  drafts: Drafts,
  library: Library,
  storage: Storage,
  settings: StudioSettings,
  arranger: Arranger,
  reviewer: Reviewer,
): Pick<Handlers<typeof StudioServiceDefinition>, Methods> {
  async function chartOf({ chart_hash }: WorldRow): Promise<Chart> {
    if (!chart_hash) throw new RefusalError("no_outline", "Upload or draw an outline first.");
    return (await library.boards.get(chart_hash)).chart;
  }

  const published = async ({ live }: WorldRow): Promise<Question[]> =>
    live ? (await library.bank(live.bank.hash)).questions : [];

  async function arranged(row: WorldRow, language: string): Promise<Arranged & Source> {
    const [chart, rows] = await Promise.all([chartOf(row), readQuestions(drafts.service.db, row.world_id)]);
    if (rows.length === 0) throw new RefusalError("no_questions", "Add at least one question first.");
    const places = new Map(rows.map(({ questionId }, place) => [questionId, place]));
    const plan = repinned(row.plan, (questionId) => places.get(questionId));
    const [before, drafted] = [await published(row), rows.map(({ question }) => question)];
    await fingerprintInSlices([...before, ...drafted]);
    const questions = inheritIdentities(before, drafted);
    const next = await arranger.arrange(row.world_id, { chart, plan, questions }, liveEdition(row));
    if (next.problem) throw refusal("invalid_plan", refusing.world(next.problem.reason), language);
    return { ...next, chart, questions };
  }

  async function store(db: Db, row: WorldRow, draft: WorldRow, next: Arranged & Source): Promise<Release> {
    // The map that it was laid out on may be gone by now. The client's retry starts from the new one.
    if (row.chart_hash !== draft.chart_hash) throw unavailable("The outline changed meanwhile. Try again.");
    const { chart, plan, questions } = next;
    const { resolution, bounds } = chart;
    const titleHash = await storage.put(db, row, draft.title);
    const planHash = await storage.put(db, row, plan);
    const bank = { hash: await storage.put(db, row, { questions }), questionCount: questions.length };
    return { titleHash, planHash, bank, chartHash: row.chart_hash, cellCount: row.cell_count, resolution, bounds };
  }

  return {
    getDraftMap: async ({ worldId }, call) => ({ chart: await chartOf(await drafts.read(worldId, call)) }),

    checkDraft: heavy(async ({ worldId }, call) => {
      const row = await drafts.read(worldId, call);
      return arranger.check(worldId, { chart: await chartOf(row), plan: row.plan }, liveEdition(row));
    }),

    reviewDraft: heavy(async ({ worldId, language }, call) => {
      const row = await drafts.read(worldId, call);
      const { changes, questions } = await arranged(row, language);
      return { effects: row.live ? await reviewer.effects(worldId, changes, row.live.bank.hash, questions) : [] };
    }),

    previewWorld: heavy(async ({ worldId, language }, call) => {
      const draft = await drafts.read(worldId, call);
      const next = await arranged(draft, language);
      // A new id is a new journey, so each preview begins at the start.
      const previewId = `${PREVIEW_PREFIX}${worldId}-${call.newId().slice(0, 8)}`;
      return drafts.change(call, worldId, async (row, db) => ({
        response: { previewId },
        columns: { preview: await store(db, row, draft, next), preview_id: previewId },
      }));
    }),

    publishWorld: heavy(async ({ worldId, language }, call) => {
      const draft = await drafts.read(worldId, call);
      settings.checkPublisher(call);
      const [next, before] = await Promise.all([arranged(draft, language), published(draft)]);
      const { questions } = next;
      return drafts.change(call, worldId, async (row, db) => {
        const live = await store(db, row, draft, next);
        if (row.live && row.live.resolution !== live.resolution) throw RefusalError.from(otherResolution(row.live));
        await keepPastQuestions(db, worldId, before, questions);
        await adoptIdentities(db, worldId, questions);
        await keepPictures(db, worldId, [questions, next.plan]);
        await collectPictures(db, worldId);
        const columns = {
          live,
          live_revision: row.live_revision + 1,
          published_at: row.published_at ?? new Date(),
          visibility: row.live ? row.visibility : Visibility.UNLISTED,
          has_changes: row.has_changes && row.revision !== draft.revision,
          ...(!row.live && (await newPin(db, row))),
        };
        return { response: {}, columns };
      });
    }),

    setVisibility({ worldId, visibility }, call) {
      if (visibility === Visibility.UNSPECIFIED)
        throw new RefusalError("invalid_visibility", "It names no visibility.");
      return drafts.change(call, worldId, (row) => {
        if (!row.live) throw new RefusalError("not_published", "Publish this world first.");
        const isWider = visibility === Visibility.LISTED || row.visibility === Visibility.CLOSED;
        if (isWider) settings.checkPublisher(call);
        const reopening = row.visibility === Visibility.CLOSED && { reopened_at_ms: Date.now() };
        return { response: {}, columns: { visibility, live_revision: row.live_revision + 1, ...reopening } };
      });
    },
  };
}
