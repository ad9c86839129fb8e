import { type Call, RefusalError, type Source } from "@orrery/runtime";
import { type Insertable, sql } from "kysely";
import { WORLD_NOT_FOUND } from "../../rules/publishing.ts";
import { type Change, selectWorld } from "../studio/drafts.ts";
import type { Db, StudioService, StudioTables, WorldRow } from "../studio/tables.ts";

const classTopic = (worldId: string): string => `class ${worldId}`;

export const playerNotFound = (): RefusalError =>
  new RefusalError("player_not_found", "This player has not joined or played in this world.");

export async function putMember(db: Db, member: Insertable<StudioTables["members"]>): Promise<void> {
  await db
    .insertInto("members")
    .values(member)
    .onConflict((conflict) => conflict.columns(["world_id", "player_id"]).doUpdateSet(member))
    .execute();
}

export function memberOf(db: Db, worldId: string, playerId: string) {
  const members = db.selectFrom("members").selectAll();
  return members.where("world_id", "=", worldId).where("player_id", "=", playerId).executeTakeFirst();
}

/** A world's class, which pupils change too. It has a revision of its own, so that a pupil who joins changes no draft. */
export class Classes {
  readonly service: StudioService;

  constructor(service: StudioService) {
    this.service = service;
  }

  read(worldId: string): Promise<WorldRow | undefined> {
    return selectWorld(this.service.db, worldId).executeTakeFirst();
  }

  /** Changes to one class take turns, on every replica. The caller has checked who may make it. */
  async change<Response>(
    call: Call<Response>,
    worldId: string,
    work: (row: WorldRow, db: Db) => Change<NoInfer<Response>> | Promise<Change<NoInfer<Response>>>,
  ): Promise<Response> {
    const answer = await this.service.once(call, async (db) => {
      const row = await selectWorld(db, worldId).forUpdate().executeTakeFirst();
      if (!row) throw RefusalError.from(WORLD_NOT_FOUND);
      const { response, columns } = await work(row, db);
      await db
        .updateTable("worlds")
        .set({ ...columns, class_revision: sql`class_revision + 1` })
        .where("world_id", "=", worldId)
        .execute();
      return response;
    });
    this.service.changed(classTopic(worldId));
    return answer;
  }

  source(worldId: string): Source<WorldRow | undefined> {
    const revisions = this.service.db.selectFrom("worlds").select(["revision", "class_revision"]);
    return {
      topic: classTopic(worldId),
      version: async () => revisionOf(await revisions.where("world_id", "=", worldId).executeTakeFirst()),
      read: async () => {
        const value = await this.read(worldId);
        return { version: revisionOf(value), value };
      },
    };
  }
}

export function revisionOf(row: Pick<WorldRow, "revision" | "class_revision"> | undefined): number {
  return row ? row.revision + row.class_revision : Number.MAX_SAFE_INTEGER;
}
