import { Question, type QuestionBank } from "@orrery/protocol/territory/v1/content";
import type { Contents } from "@orrery/runtime";
import { sql } from "kysely";
import { ownName } from "../../rules/class-list.ts";
import { identityOf } from "../../rules/identity.ts";
import { exportPictures } from "./picture-rows.ts";
import { readQuestions } from "./question-rows.ts";
import type { Db, StudioService } from "./tables.ts";

/** What organisers have stored by hash, so that it can be found again when one of them is erased. */
export class Authorship {
  readonly #db: Db;
  readonly #contents: Contents<object>;

  constructor(service: StudioService) {
    this.#db = service.db;
    this.#contents = service.contents();
  }

  async forget(playerId: string): Promise<void> {
    const db = this.#db;
    // Somebody who was removed may have taken a classmate's name.
    await sql`
      with forgotten as (delete from members where player_id = ${playerId} returning world_id, alias, removed)
      update worlds set live_revision = live_revision + 1, class_revision = class_revision + 1,
        class_list = case when removed then class_list else array_remove(class_list, alias) end
      from forgotten where worlds.world_id = forgotten.world_id`.execute(db);
    await db.deleteFrom("worlds").where("organiser_id", "=", playerId).execute();
    for (const { hash } of await db
      .selectFrom("authored")
      .select("hash")
      .where("organiser_id", "=", playerId)
      .execute()) {
      await this.#contents.redact(hash, withoutText);
      await db.deleteFrom("authored").where("hash", "=", hash).execute();
    }
  }

  async export(playerId: string): Promise<object> {
    const db = this.#db;
    const worlds: object[] = [];
    const own = db
      .selectFrom("worlds")
      .select(["world_id as worldId", "title", "plan", "visibility", "assignment", "class_list as classList"]);
    for (const world of await own.where("organiser_id", "=", playerId).orderBy("created_at").execute()) {
      worlds.push({ ...world, questions: await readQuestions(db, world.worldId) });
    }
    const rows = await db
      .selectFrom("members")
      .select(["world_id as worldId", "alias", "typed_name", "removed", "moved", "joined_at_ms as joinedAtMs"])
      .where("player_id", "=", playerId)
      .execute();
    const memberships = rows.map(({ typed_name, ...row }) => ({
      ...row,
      alias: ownName({ alias: row.alias, typed_name }),
      typedName: typed_name,
    }));
    return { worlds, pictures: await exportPictures(db, playerId), memberships };
  }
}

/** Rebuilding the classwork needs each question's identity. Nothing else reads the content of a world that is gone. */
function withoutText(content: object): object {
  const { questions } = content as Partial<QuestionBank>;
  return { questions: questions?.map((question) => ({ ...Question.create(), identity: identityOf(question) })) };
}
