import { Plan } from "@orrery/protocol/territory/v1/plan";
import type { GetDraftResponse, OwnWorld } from "@orrery/protocol/territory/v1/studio";
import { type Call, RefusalError, View } from "@orrery/runtime";
import { type SelectQueryBuilder, sql, type Updateable } from "kysely";
import { WORLD_NOT_FOUND } from "../../rules/publishing.ts";
import { collectUnused, type Storage } from "./storage.ts";
import type { Db, StudioService, StudioTables, WorldRow } from "./tables.ts";

const draftTopic = (worldId: string): string => `draft ${worldId}`;

export function selectWorld(db: Db, worldId: string): SelectQueryBuilder<StudioTables, "worlds", WorldRow> {
  return db.selectFrom("worlds").selectAll().where("world_id", "=", worldId);
}

/** Somebody else's world is refused exactly as one that does not exist. */
function owned(row: WorldRow | undefined, playerId: string): WorldRow {
  if (row?.organiser_id !== playerId) throw RefusalError.from(WORLD_NOT_FOUND);
  return { ...row, plan: Plan.fromPartial(row.plan) };
}

export const SUMMARY_COLUMNS = [
  "world_id as worldId",
  "title",
  "visibility",
  "names_hidden as namesHidden",
  "has_changes as hasChanges",
  "chart_hash as mapHash",
  "cell_count as cellCount",
  "question_count as questionCount",
] as const;

function summaryOf(row: WorldRow): OwnWorld {
  const { world_id: worldId, title, visibility, has_changes: hasChanges, chart_hash: mapHash } = row;
  return {
    worldId,
    title,
    visibility,
    namesHidden: row.names_hidden,
    hasChanges,
    mapHash,
    cellCount: row.cell_count,
    questionCount: row.question_count,
  };
}

/** `columns` are written to the world's row. The response goes in a receipt, so it holds no typed text. */
export interface Change<Response> {
  readonly response: Response;
  readonly columns: Updateable<StudioTables["worlds"]>;
}

/** The one way in to a world for its organiser. */
export class Drafts {
  readonly service: StudioService;
  readonly #storage: Storage;

  constructor(service: StudioService, storage: Storage) {
    this.#storage = storage;
    this.service = service;
  }

  async read(worldId: string, { playerId }: { playerId: string }): Promise<WorldRow> {
    return owned(await selectWorld(this.service.db, worldId).executeTakeFirst(), playerId);
  }

  /** Changes to one world take turns, on every replica. */
  async change<Response>(
    call: Call<Response>,
    worldId: string,
    work: (row: WorldRow, db: Db) => Change<NoInfer<Response>> | Promise<Change<NoInfer<Response>>>,
  ): Promise<Response> {
    const answer = await this.service.once(call, async (db) => {
      const row = owned(await selectWorld(db, worldId).forUpdate().executeTakeFirst(), call.playerId);
      const { response, columns } = await work(row, db);
      await db
        .updateTable("worlds")
        .set({ ...columns, revision: sql`revision + 1` })
        .where("world_id", "=", worldId)
        .execute();
      const hasStored = "chart_hash" in columns || "preview" in columns || "live" in columns;
      if (hasStored) await collectUnused(db, worldId);
      const hasGrown = (columns.question_count ?? 0) > row.question_count;
      if (hasStored || hasGrown) await this.#storage.checkQuota(db, call.playerId);
      return response;
    });
    this.service.changed(draftTopic(worldId));
    return answer;
  }

  view(worldId: string, playerId: string, publicUrl: string): View<GetDraftResponse> {
    const { db } = this.service;
    const versionOf = (row: { revision: number } | undefined): number => row?.revision ?? Number.MAX_SAFE_INTEGER;
    const source = {
      topic: draftTopic(worldId),
      version: async () =>
        versionOf(await db.selectFrom("worlds").select("revision").where("world_id", "=", worldId).executeTakeFirst()),
      read: async () => {
        const value = await selectWorld(db, worldId).executeTakeFirst();
        return { version: versionOf(value), value };
      },
    };
    return View.of(source, (found) => {
      const row = owned(found, playerId);
      return { world: summaryOf(row), plan: row.plan, revision: row.revision, publicUrl };
    });
  }
}
