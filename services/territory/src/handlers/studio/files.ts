import type { GivenFile } from "@orrery/files";
import {
  type AddQuestionFileRequest,
  PreviewFileResponse,
  type SetOutlineRequest,
  type StudioServiceDefinition,
} from "@orrery/protocol/territory/v1/studio";
import { type Handlers, RefusalError, type Uploads } from "@orrery/runtime";
import { sql } from "kysely";
import type { Importer } from "../../importing/importer.ts";
import type { QuizFile } from "../../importing/quiz-file.ts";
import { mergeQuestions } from "../../rules/bank.ts";
import { redrawn } from "../../rules/editing/redrawing.ts";
import { FINEST_RESOLUTION } from "../../rules/limits.ts";
import { otherResolution } from "../../rules/publishing.ts";
import type { Library } from "../library.ts";
import type { Drafts } from "./drafts.ts";
import { asSentence, NO_REPORT, refuseFile, reportOf } from "./file-reports.ts";
import { heavy } from "./heavy-work.ts";
import { collectPictures, putPictures } from "./picture-rows.ts";
import { checkQuestionCount, fingerprintInSlices, readQuestions, writeQuestions } from "./question-rows.ts";
import type { StudioSettings } from "./settings.ts";
import type { Storage } from "./storage.ts";
import type { WorldRow } from "./tables.ts";

type Methods = "uploadFile" | "previewFile" | "setOutline" | "addQuestionFile";

function resolutionFor({ live }: WorldRow, wanted: number | undefined): number | undefined {
  if (wanted !== undefined && wanted > FINEST_RESOLUTION) {
    throw new RefusalError("invalid_resolution", `A resolution is from 0 to ${FINEST_RESOLUTION}.`);
  }
  if (live && wanted !== undefined && wanted !== live.resolution) throw RefusalError.from(otherResolution(live));
  return wanted ?? live?.resolution;
}

export function fileHandlers(
  drafts: Drafts,
  library: Library,
  storage: Storage,
  importer: Importer,
  uploads: Uploads,
  settings: StudioSettings,
): Pick<Handlers<typeof StudioServiceDefinition>, Methods> {
  async function uploaded(
    { uploadId, fileName, encoding, layout }: AddQuestionFileRequest,
    playerId: string,
  ): Promise<QuizFile> {
    return { name: fileName, bytes: await uploads.read(playerId, uploadId), encoding: encoding || undefined, layout };
  }

  async function outlineFile(request: SetOutlineRequest, playerId: string): Promise<GivenFile> {
    if (request.uploadId) return uploaded(request, playerId);
    const { db } = drafts.service;
    const last = await db.selectFrom("outlines").selectAll().where("world_id", "=", request.worldId).executeTakeFirst();
    if (!last) throw new RefusalError("no_outline", "Upload or draw an outline first.");
    return { name: request.fileName, bytes: last.file, encoding: request.encoding || last.encoding || undefined };
  }

  return {
    async uploadFile({ part }, call) {
      const { playerId } = call;
      const { db } = drafts.service;
      const world = await db
        .selectFrom("worlds")
        .select("world_id")
        .where("organiser_id", "=", playerId)
        .limit(1)
        .execute();
      if (world.length === 0 && !settings.mayPublish(call))
        throw new RefusalError("world_not_found", "Create a world first.");
      await uploads.add(playerId, part);
      return {};
    },

    previewFile: heavy(async (request, call) => {
      const { worldId, isOutline, language } = request;
      const resolution = resolutionFor(await drafts.read(worldId, call), undefined);
      const file = await uploaded(request, call.playerId);
      const { problem, ...read } = await importer.preview({ file, isOutline, resolution });
      return PreviewFileResponse.create({
        ...read,
        ...reportOf(read, language),
        problem: asSentence(problem, language),
      });
    }),

    setOutline: heavy(async (request, call) => {
      const { worldId, language } = request;
      const draft = await drafts.read(worldId, call);
      const resolution = resolutionFor(draft, request.resolution);
      const file = await outlineFile(request, call.playerId);
      const { chart, ...read } = await importer
        .readOutline(file, resolution)
        .catch((error) => refuseFile(error, language));
      // Into memory, since a transaction must not wait for a second connection.
      if (draft.chart_hash) await library.boards.get(draft.chart_hash);
      const cellCount = chart.cells.length;
      const answer = await drafts.change(call, worldId, async (row, db) => {
        await db
          .insertInto("outlines")
          .values({ world_id: worldId, file: file.bytes, encoding: file.encoding ?? "" })
          .onConflict((conflict) =>
            conflict.column("world_id").doUpdateSet({ file: sql`excluded.file`, encoding: sql`excluded.encoding` }),
          )
          .execute();
        const last = row.chart_hash && (await library.boards.get(row.chart_hash)).chart;
        const plan = last ? redrawn(row.plan, last, chart) : row.plan;
        const columns = {
          plan,
          chart_hash: await storage.put(db, row, chart),
          cell_count: cellCount,
          has_changes: true,
        };
        return { response: { cellCount, ...NO_REPORT }, columns };
      });
      return { ...answer, ...reportOf(read, language) };
    }),

    addQuestionFile: heavy(async (request, call) => {
      const { worldId, language } = request;
      await drafts.read(worldId, call);
      const {
        questions: incoming,
        pictures,
        ...read
      } = await importer.readQuiz(await uploaded(request, call.playerId)).catch((error) => refuseFile(error, language));
      checkQuestionCount(incoming.length);
      await fingerprintInSlices(incoming);
      const answer = await drafts.change(call, worldId, async (row, db) => {
        const known = await readQuestions(db, worldId);
        const existing = known.map(({ question }) => question);
        await fingerprintInSlices(existing);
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
        if (pictures.length > 0) {
          await putPictures(db, worldId, pictures);
          await collectPictures(db, worldId);
          await storage.checkQuota(db, call.playerId);
        }
        const columns = { question_count: questionCount, has_changes: row.has_changes || changed.length > 0 };
        return { response: { added, updated, unchanged, ...NO_REPORT }, columns };
      });
      return { ...answer, ...reportOf(read, language) };
    }),
  };
}
