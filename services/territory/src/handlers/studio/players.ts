import type { PlayerProgress, StudioServiceDefinition } from "@orrery/protocol/territory/v1/studio";
import { textProblem } from "@orrery/rules";
import { type Handlers, type ReadModel, RefusalError } from "@orrery/runtime";
import { type Kysely, sql } from "kysely";
import type { ClassworkTables } from "../../projections/classwork.ts";
import type { Library } from "../library.ts";
import type { Drafts } from "./drafts.ts";
import { ANSWER_KEY, type Markbook } from "./markbook.ts";

/** The list is one answer. */
const MAX_PLAYERS_LISTED = 10_000;
const MAX_ALIAS_CHARACTERS = 32;

type Methods = "listPlayers" | "editPlayer" | "setNamesHidden";
type Figures = Omit<PlayerProgress, "alias" | "removed">;

async function figuresOf(
  db: Kysely<ClassworkTables>,
  worldId: string,
  { rightKeys, cellIds }: { rightKeys: string[]; cellIds: string[] },
): Promise<Figures[]> {
  const isOnMap = sql`cell_id in (select unnest(${cellIds}::text[]))`;
  const isRight = sql`${ANSWER_KEY} in (select unnest(${rightKeys}::text[]))`;
  const { rows } = await sql<Figures>`
    with play as (
      select player_id, count(*) filter (where completed and ${isOnMap}) as "completedCells",
        count(*) filter (where mastered and ${isOnMap}) as "masteredCells",
        count(*) filter (where completed and not ${isOnMap}) as "completedOffMap",
        sum(best_score) as score, sum(attempts) as attempts, max(last_at_ms) as "lastPlayedAtMs"
      from ${sql.table("efforts")} where world_id = ${worldId} group by player_id
    ), answers as (
      select player_id, count(*) as given, count(*) filter (where ${isRight}) as good
      from ${sql.table("first_answers")} where world_id = ${worldId} group by player_id
    )
    select player_id as "playerId", play.*, coalesce(given, 0) as "firstAnswers", coalesce(good, 0) as "rightFirstAnswers"
    from play left join answers using (player_id)
    order by "completedCells" desc, score desc, "playerId" limit ${MAX_PLAYERS_LISTED}
  `.execute(db);
  return rows;
}

export function playerHandlers(
  drafts: Drafts,
  library: Library,
  classwork: ReadModel<ClassworkTables>,
  markbook: Markbook,
): Pick<Handlers<typeof StudioServiceDefinition>, Methods> {
  return {
    async listPlayers({ worldId }, call) {
      const world = await drafts.read(worldId, call);
      const cells = world.live ? (await library.boards.get(world.live.chartHash)).chart.cells : [];
      const cellIds = cells.map(({ cellId }) => cellId);
      const rightKeys = [...(await markbook.tallies(worldId, world.live?.bank.hash))].flatMap(([key, { right }]) =>
        right ? key : [],
      );
      const [figures, roster] = await Promise.all([
        classwork.read((db) => figuresOf(db, worldId, { rightKeys, cellIds })),
        library.roster(worldId),
      ]);
      const players = figures.map((player) => ({
        ...player,
        alias: "",
        removed: false,
        ...roster.get(player.playerId),
      }));
      return { players, cellCount: cells.length };
    },

    setNamesHidden: ({ worldId, namesHidden }, call) =>
      drafts.change(call, worldId, () => ({ response: {}, columns: { names_hidden: namesHidden } })),

    async editPlayer({ worldId, playerId, alias: typed, removed }, call) {
      await drafts.read(worldId, call);
      const alias = typed?.trim();
      const problem = alias && textProblem(alias, MAX_ALIAS_CHARACTERS);
      if (problem) throw new RefusalError("invalid_name", `The name ${problem}.`);
      const member = { world_id: worldId, player_id: playerId };
      const played = await classwork.read((db) =>
        db
          .selectFrom("efforts")
          .select("cell_id")
          .where((where) => where.and(member))
          .limit(1)
          .execute(),
      );
      if (played.length === 0) throw new RefusalError("player_not_found", "This player has not played in this world.");
      return drafts.change(call, worldId, async (row, db) => {
        const changes = { ...member, alias, removed };
        await db
          .insertInto("members")
          .values(changes)
          .onConflict((conflict) => conflict.columns(["world_id", "player_id"]).doUpdateSet(changes))
          .execute();
        return { response: {}, columns: { live_revision: row.live_revision + 1 } };
      });
    },
  };
}
