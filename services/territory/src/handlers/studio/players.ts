import { PlayerProgress, type StudioServiceDefinition } from "@orrery/protocol/territory/v1/studio";
import type { Handlers } from "@orrery/runtime";
import { sql } from "kysely";
import type { Classwork } from "../../projections/classwork-tables.ts";
import { playerNotFound, putMember } from "../class/classes.ts";
import { checkedName } from "../class/joining.ts";
import type { School } from "../class/school.ts";
import { removedIn } from "../world-entry.ts";

/** The list is one answer. */
const MAX_PLAYERS_LISTED = 10_000;

type Methods = "listPlayers" | "editPlayer" | "setNamesHidden";
type Figures = Omit<PlayerProgress, "alias" | "removed" | "progress">;

async function figuresOf(
  db: Classwork,
  worldId: string,
  { rightKeys, cellIds }: { rightKeys: string[]; cellIds: string[] },
): Promise<Figures[]> {
  const isOnMap = sql`cell_id in (select unnest(${cellIds}::text[]))`;
  const isRight = sql`key in (select unnest(${rightKeys}::text[]))`;
  const { rows } = await sql<Figures>`
    with play as (
      select player_id, count(*) filter (where completed and ${isOnMap}) as "completedCells",
        count(*) filter (where mastered and ${isOnMap}) as "masteredCells",
        count(*) filter (where completed and not ${isOnMap}) as "completedOffMap",
        sum(best_score) as score, sum(attempts) as attempts, max(last_at_ms) as "lastPlayedAtMs",
        (array_agg(cell_id order by last_at_ms desc))[1] as "lastCellId"
      from ${sql.table("efforts")} where world_id = ${worldId} group by player_id
    ), firsts as (
      select player_id, count(*) as given, count(*) filter (where ${isRight}) as good
      from ${sql.table("answers")} where world_id = ${worldId} and is_first group by player_id
    )
    select player_id as "playerId", play.*, coalesce(given, 0) as "firstAnswers", coalesce(good, 0) as "rightFirstAnswers"
    from play left join firsts using (player_id)
    order by "completedCells" desc, score desc, "playerId" limit ${MAX_PLAYERS_LISTED}
  `.execute(db);
  return rows;
}

async function completionsOf(db: Classwork, worldId: string, removedIds: string[]): Promise<Record<string, number>> {
  const { rows } = await sql<{ cell_id: string; count: number }>`
    select cell_id, count(*) from ${sql.table("efforts")}
    where world_id = ${worldId} and completed and player_id <> all (${removedIds}) group by cell_id`.execute(db);
  return Object.fromEntries(rows.map(({ cell_id, count }) => [cell_id, count]));
}

const furthestFirst = ({ progress: one }: PlayerProgress, { progress: other }: PlayerProgress): number =>
  one && other ? other.onTime - one.onTime || other.late - one.late : 0;

export function playerHandlers(school: School): Pick<Handlers<typeof StudioServiceDefinition>, Methods> {
  const { drafts, library, classwork, markbook, goals, places } = school;
  return {
    async listPlayers({ worldId }, call) {
      const world = await drafts.read(worldId, call);
      const cells = world.live ? (await library.boards.get(world.live.chartHash)).chart.cells : [];
      const cellIds = cells.map(({ cellId }) => cellId);
      const rightKeys = await markbook.rightKeys(worldId, world.live?.bank.hash);
      const [roster, assignment] = await Promise.all([library.roster(worldId), goals.assignment(world)]);
      const [figures, completions] = await classwork.read(
        async (db) =>
          [
            await figuresOf(db, worldId, { rightKeys, cellIds }),
            await completionsOf(db, worldId, removedIn(roster)),
          ] as const,
      );
      const progressOf = assignment && (await goals.progress(world, assignment));
      const playedIds = new Set(figures.map(({ playerId }) => playerId));
      const waiting = [...roster].flatMap(([playerId, { moved }]) =>
        moved || playedIds.has(playerId) ? [] : { playerId },
      );
      const players = [...figures, ...waiting]
        .slice(0, MAX_PLAYERS_LISTED)
        .map((player) =>
          PlayerProgress.create({ ...player, ...roster.get(player.playerId), progress: progressOf?.(player.playerId) }),
        );
      return { players: players.sort(furthestFirst), cellCount: cells.length, assignment, completions };
    },

    setNamesHidden: ({ worldId, namesHidden }, call) =>
      drafts.change(call, worldId, () => ({ response: {}, columns: { names_hidden: namesHidden } })),

    async editPlayer({ worldId, playerId, alias: typed, removed }, call) {
      await drafts.read(worldId, call);
      const alias = typed?.trim() && checkedName(typed);
      if (!(await places.find(worldId, playerId))) throw playerNotFound();
      return drafts.change(call, worldId, async (row, db) => {
        const renamed = alias !== undefined && { alias, typed_name: "" };
        await putMember(db, { world_id: worldId, player_id: playerId, ...renamed, removed });
        return { response: {}, columns: { live_revision: row.live_revision + 1 } };
      });
    },
  };
}
