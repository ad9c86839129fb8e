import { MAX_FILE_BYTES, type Skipped, UnusableFile } from "@orrery/files";
import type { SetOutlineRequest, StudioServiceDefinition } from "@orrery/protocol/territory/v1/studio";
import { type Handlers, RefusalError, Uploads } from "@orrery/runtime";
import { sql } from "kysely";
import { inReadersLanguage } from "../../importing/french.ts";
import type { Importer } from "../../importing/importer.ts";
import { mergeQuestions } from "../../rules/bank.ts";
import { FINEST_RESOLUTION } from "../../rules/limits.ts";
import { otherResolution } from "../../rules/publishing.ts";
import type { Authorship } from "./authorship.ts";
import type { Drafts } from "./drafts.ts";
import { checkQuestionCount, readQuestions, writeQuestions } from "./question-rows.ts";
import type { WorldRow } from "./tables.ts";

const MAX_SKIPPED_REPORTED = 1000;

type Methods = "uploadFile" | "setOutline" | "addQuestionFile";

function refuseFile(error: unknown, language: string): never {
  if (error instanceof UnusableFile) {
    const reason = inReadersLanguage(error.message, language);
    throw new RefusalError("invalid_file", reason.charAt(0).toUpperCase() + reason.slice(1));
  }
  throw error;
}

/** Added after the receipt, since a reason can quote the file. */
function reportOf(all: readonly Skipped[], language = ""): { skipped: Skipped[]; skippedCount: number } {
  const skipped = all.slice(0, MAX_SKIPPED_REPORTED).map(({ where, why }) => ({
    where: inReadersLanguage(where, language),
    why: inReadersLanguage(why, language),
  }));
  return { skipped, skippedCount: all.length };
}

function resolutionFor({ live }: WorldRow, wanted: number | undefined): number | undefined {
  if (wanted !== undefined && wanted > FINEST_RESOLUTION) {
    throw new RefusalError("invalid_resolution", `A resolution is from 0 to ${FINEST_RESOLUTION}.`);
  }
  if (live && wanted !== undefined && wanted !== live.resolution) throw RefusalError.from(otherResolution(live));
  return wanted ?? live?.resolution;
}

export function fileHandlers(
  drafts: Drafts,
  authorship: Authorship,
  importer: Importer,
): Pick<Handlers<typeof StudioServiceDefinition>, Methods> {
  const uploads = new Uploads(drafts.service, MAX_FILE_BYTES);

  async function outlineBytes({ worldId, uploadId }: SetOutlineRequest, playerId: string): Promise<Uint8Array> {
    if (uploadId) return uploads.read(playerId, uploadId);
    const { db } = drafts.service;
    const last = await db.selectFrom("outlines").select("file").where("world_id", "=", worldId).executeTakeFirst();
    if (!last) throw new RefusalError("no_outline", "Upload or draw an outline first.");
    return last.file;
  }

  return {
    async uploadFile({ part }, { playerId }) {
      const { db } = drafts.service;
      const world = await db
        .selectFrom("worlds")
        .select("world_id")
        .where("organiser_id", "=", playerId)
        .limit(1)
        .execute();
      if (world.length === 0) throw new RefusalError("world_not_found", "Create a world first.");
      await uploads.add(playerId, part);
      return {};
    },

    async setOutline(request, call) {
      const { worldId, fileName: name, language } = request;
      const draft = await drafts.read(worldId, call);
      const resolution = resolutionFor(draft, request.resolution);
      const bytes = await outlineBytes(request, call.playerId);
      const { chart, skipped } = await importer
        .readOutline({ name, bytes }, resolution)
        .catch((error) => refuseFile(error, language));
      const chartHash = await authorship.put(draft, chart);
      const cellCount = chart.cells.length;
      const answer = await drafts.change(call, worldId, async (_, db) => {
        await db
          .insertInto("outlines")
          .values({ world_id: worldId, file: bytes })
          .onConflict((conflict) => conflict.column("world_id").doUpdateSet({ file: sql`excluded.file` }))
          .execute();
        const columns = { chart_hash: chartHash, cell_count: cellCount, has_changes: true };
        return { response: { cellCount, ...reportOf([]) }, columns };
      });
      return { ...answer, ...reportOf(skipped, language) };
    },

    async addQuestionFile({ worldId, uploadId, fileName: name, language }, call) {
      await drafts.read(worldId, call);
      const bytes = await uploads.read(call.playerId, uploadId);
      const { questions: incoming, skipped } = await importer
        .readQuiz({ name, bytes })
        .catch((error) => refuseFile(error, language));
      checkQuestionCount(incoming.length);
      const answer = await drafts.change(call, worldId, async (row, db) => {
        const known = await readQuestions(db, worldId);
        const existing = known.map(({ question }) => question);
        const { questions, added, updated, unchanged } = mergeQuestions(existing, incoming, false);
        const questionCount = checkQuestionCount(questions.length);
        const nextId = (known.at(-1)?.questionId ?? 0) + 1;
        // A merge leaves each known question in its place, so it keeps its id and its pins.
        const changed = questions.flatMap((question, at) =>
          question === existing[at]
            ? []
            : { questionId: known[at]?.questionId ?? nextId + at - known.length, question },
        );
        await writeQuestions(db, worldId, changed);
        const columns = { question_count: questionCount, has_changes: row.has_changes || changed.length > 0 };
        return { response: { added, updated, unchanged, ...reportOf([]) }, columns };
      });
      return { ...answer, ...reportOf(skipped, language) };
    },
  };
}
