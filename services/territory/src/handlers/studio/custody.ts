import {
  type AtlasServiceDefinition,
  QuestionSource,
  type WorldDescription,
} from "@orrery/protocol/territory/v1/atlas";
import { Plan } from "@orrery/protocol/territory/v1/plan";
import { Visibility } from "@orrery/protocol/territory/v1/studio";
import { type Handlers, RefusalError } from "@orrery/runtime";
import { sql } from "kysely";
import { type Atlas, type AtlasEntry, bankOf } from "../../rules/atlas.ts";
import { editable } from "../../rules/publishing.ts";
import { ATLAS_ID, type Library } from "../library.ts";
import { writeQuestions } from "./question-rows.ts";
import { collectUnused } from "./storage.ts";
import type { Db } from "./tables.ts";

type Methods = "handOverWorld" | "deleteWorld";

/** Organisers' published worlds, the latest first. */
export async function describeOrganised(db: Db): Promise<WorldDescription[]> {
  const rows = await db
    .selectFrom("worlds")
    .select(["world_id as worldId", "organiser_id as organiserId", "title", "live"])
    .where("live", "is not", null)
    .orderBy("published_at", "desc")
    .execute();
  return rows.flatMap(({ title, live, ...ids }) => {
    if (!live) return [];
    const { resolution, cellCount, bounds, bank } = live;
    const questions = { questionCount: bank.questionCount, questionSource: QuestionSource.OWN };
    return { ...ids, ...questions, name: title.name?.original ?? "", resolution, cellCount, bounds, builtIn: false };
  });
}

/** What the operator can do to anybody's world. */
export function custodyHandlers(db: Db, library: Library): Pick<Handlers<typeof AtlasServiceDefinition>, Methods> {
  async function copyToStudio(atlas: Atlas, entry: AtlasEntry, organiserId: string): Promise<void> {
    const { worldId, builtIn: _, ...edition } = entry.edition;
    const bank = bankOf(atlas, entry);
    const title = await library.titles.get(edition.titleHash);
    const questions = entry.source === QuestionSource.BUILT_IN ? [] : (await library.bank(bank.hash)).questions;
    const draft = { title, plan: Plan.create(), chart_hash: edition.chartHash, cell_count: edition.cellCount };
    const live = { live: { ...edition, bank }, visibility: Visibility.UNLISTED, published_at: new Date() };
    await db.transaction().execute(async (transaction) => {
      await transaction.deleteFrom("worlds").where("world_id", "=", worldId).execute();
      await transaction
        .insertInto("worlds")
        .values({
          world_id: worldId,
          organiser_id: organiserId,
          ...draft,
          ...live,
          names_hidden: true,
          has_changes: false,
          question_count: questions.length,
        })
        .execute();
      await writeQuestions(
        transaction,
        worldId,
        questions.map((question, at) => ({ questionId: at + 1, question })),
      );
    });
  }

  return {
    // The atlas is asked first about every id, so until it lets go the copy is harmless, and a second try finishes the job.
    async handOverWorld({ worldId, organiserId }, call) {
      if (!organiserId) throw new RefusalError("invalid_organiser", "The request names no organiser.");
      const atlas = await library.atlas();
      const entry = editable(atlas, worldId);
      if (!("code" in entry)) {
        await copyToStudio(atlas, entry, organiserId);
        return library.atlases.execute(call, ATLAS_ID, { type: "ReleaseWorld", worldId }, () => ({}));
      }
      const { numUpdatedRows } = await db
        // In the same statement, or erasing the last organiser would empty the next one's world.
        .with("moved", (query) =>
          query.updateTable("authored").set({ organiser_id: organiserId }).where("world_id", "=", worldId),
        )
        .updateTable("worlds")
        .set({ organiser_id: organiserId, revision: sql`revision + 1`, preview_id: null, preview: null })
        .where("world_id", "=", worldId)
        .executeTakeFirstOrThrow();
      if (numUpdatedRows === 0n) throw RefusalError.from(entry);
      return {};
    },

    async deleteWorld({ worldId }, call) {
      const entry = editable(await library.atlas(), worldId);
      const { numDeletedRows } = await db
        .deleteFrom("worlds")
        .where("world_id", "=", worldId)
        .executeTakeFirstOrThrow();
      await collectUnused(db, worldId);
      if (numDeletedRows > 0n && "code" in entry) return {};
      return library.atlases.execute(call, ATLAS_ID, { type: "ReleaseWorld", worldId }, () => ({}));
    },
  };
}
