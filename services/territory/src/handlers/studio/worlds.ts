import type { Title } from "@orrery/protocol/territory/v1/content";
import { Plan } from "@orrery/protocol/territory/v1/plan";
import { type StudioServiceDefinition, Visibility } from "@orrery/protocol/territory/v1/studio";
import { type Call, type Handlers, RefusalError } from "@orrery/runtime";
import { sql } from "kysely";
import { edited, editProblem, titleProblem } from "../../rules/draft.ts";
import { refusing } from "../../rules/plan-phrases.ts";
import { plainText } from "../../rules/text.ts";
import { type Drafts, SUMMARY_COLUMNS } from "./drafts.ts";
import { refusal } from "./file-reports.ts";
import type { StudioSettings } from "./settings.ts";
import { collectUnused } from "./storage.ts";
import type { Db, WorldRow } from "./tables.ts";

/** In hexadecimal. The id is all that keeps an unlisted world private. */
const ID_LENGTH = 14;

type Methods = "listOwnWorlds" | "createWorld" | "getDraft" | "editDraft" | "removeWorld";

export function checkTitle(title: Title | undefined, language: string): void {
  const problem = title && titleProblem(title);
  if (problem) throw refusal("invalid_name", problem, language);
}

/** An empty draft. There is no `row` for a repeat of the call, whose world is already there. */
export async function insertWorld(
  db: Db,
  call: Pick<Call, "playerId" | "newId">,
  { maxWorldsEach }: StudioSettings,
  title: Title,
): Promise<{ worldId: string; row: WorldRow | undefined }> {
  const worldId = call.newId().slice(0, ID_LENGTH);
  await sql`select pg_advisory_xact_lock(hashtext(${`worlds of ${call.playerId}`}))`.execute(db);
  const own = await db.selectFrom("worlds").select("world_id").where("organiser_id", "=", call.playerId).execute();
  if (own.length >= maxWorldsEach) {
    throw new RefusalError("too_many_worlds", `An organiser can have ${maxWorldsEach} worlds. Remove one.`);
  }
  const draft = { world_id: worldId, organiser_id: call.playerId, title, plan: Plan.create() };
  const row = await db
    .insertInto("worlds")
    .values({ ...draft, visibility: Visibility.UNSPECIFIED, names_hidden: true })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
  return { worldId, row };
}

export function worldHandlers(
  drafts: Drafts,
  settings: StudioSettings,
): Pick<Handlers<typeof StudioServiceDefinition>, Methods> {
  const { service } = drafts;
  return {
    async listOwnWorlds(_, call) {
      const worlds = await service.db
        .selectFrom("worlds")
        .select(SUMMARY_COLUMNS)
        .where("organiser_id", "=", call.playerId)
        .orderBy("created_at", "desc")
        .execute();
      return { worlds, mayPublish: settings.mayPublish(call) };
    },

    createWorld({ name, language }, call) {
      settings.checkPublisher(call);
      const title = { name: plainText(name.trim()), description: undefined };
      checkTitle(title, language);
      return service.once(call, async (db) => ({ worldId: (await insertWorld(db, call, settings, title)).worldId }));
    },

    getDraft: ({ worldId }, { playerId }) => drafts.view(worldId, playerId, settings.publicUrl),

    editDraft({ worldId, title, language, ...edit }, call) {
      checkTitle(title, language);
      return drafts.change(call, worldId, (row) => {
        const problem = editProblem(row.plan, edit);
        if (problem) throw refusal("invalid_plan", refusing.change(problem), language);
        const columns = { title: title ?? row.title, plan: edited(row.plan, edit), has_changes: true };
        return { response: { revision: row.revision + 1 }, columns };
      });
    },

    removeWorld: ({ worldId }, call) =>
      drafts.change(call, worldId, async (_, db) => {
        await db.deleteFrom("worlds").where("world_id", "=", worldId).execute();
        await collectUnused(db, worldId);
        return { response: {}, columns: {} };
      }),
  };
}
