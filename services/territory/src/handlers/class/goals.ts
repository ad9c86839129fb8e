import { type Assignment, GoalKind, type GoalProgress } from "@orrery/protocol/territory/v1/assignment";
import { metered, type ReadModel } from "@orrery/runtime";
import { type RawBuilder, sql } from "kysely";
import { LRUCache } from "lru-cache";
import type { ClassworkTables } from "../../projections/classwork-tables.ts";
import { latestSpan, MAX_GOAL, questionsAsked, towards } from "../../rules/assignment.ts";
import type { Library } from "../library.ts";
import type { Markbook } from "../studio/markbook.ts";
import type { Release, WorldRow } from "../studio/tables.ts";

const MAX_EDITIONS_REMEMBERED = 1000;

/** Counts progress as it is read, so a new goal, deadline or key applies to all that has been done. */
export class Goals {
  readonly #library: Library;
  readonly #classwork: ReadModel<ClassworkTables>;
  readonly #markbook: Markbook;
  readonly #asked = new LRUCache<string, number>({ max: MAX_EDITIONS_REMEMBERED });

  constructor(library: Library, classwork: ReadModel<ClassworkTables>, markbook: Markbook) {
    this.#library = library;
    this.#classwork = classwork;
    this.#markbook = markbook;
  }

  /** The highest goal of that kind that can be met. A world that is not published yet is judged by its draft's size. */
  async most({ world_id: worldId, live, cell_count, question_count }: WorldRow, kind: GoalKind): Promise<number> {
    if (kind === GoalKind.CELLS) return Math.min(MAX_GOAL, live?.cellCount ?? cell_count);
    return live ? this.#questionsAsked(worldId, live) : Math.min(MAX_GOAL, question_count);
  }

  /** An edition that takes questions or cells away lowers the goal with them. */
  async assignment(world: WorldRow): Promise<Assignment | undefined> {
    const { assignment } = world;
    if (!assignment) return undefined;
    return {
      ...assignment,
      goal: Math.min(assignment.goal, (await this.most(world, assignment.goalKind)) || MAX_GOAL),
    };
  }

  /** Of every player, or of one. */
  async progress(world: WorldRow, assignment: Assignment, playerId?: string): Promise<(id: string) => GoalProgress> {
    const isWanted = sql`world_id = ${world.world_id} ${playerId ? sql`and player_id = ${playerId}` : sql``}`;
    const { fromMs, atMs } = latestSpan(assignment);
    const counting = sql<{ playerId: string; onTime: number; all: number }>`
      select player_id as "playerId", count(distinct item) as "all",
        count(distinct item) filter (where from_ms <= ${fromMs} and at_ms <= ${atMs}) as "onTime"
      from (${await this.#done(world, assignment.goalKind, playerId)}) as done where ${isWanted} group by player_id`;
    const { rows } = await this.#classwork.read((db) => counting.execute(db));
    const counts = new Map(rows.map((row) => [row.playerId, row]));
    return (id) => towards(assignment, counts.get(id));
  }

  async #done(
    { world_id, live }: WorldRow,
    kind: GoalKind,
    playerId: string | undefined,
  ): Promise<RawBuilder<unknown>> {
    if (kind === GoalKind.CELLS) {
      const cells = live ? (await this.#library.boards.get(live.chartHash)).chart.cells : [];
      return sql`select *, cell_id as item from ${sql.table("efforts")}
        where completed and cell_id in (select unnest(${cells.map(({ cellId }) => cellId)}::text[]))`;
    }
    const answers = sql`select *, identity as item from ${sql.table("answers")}`;
    if (kind === GoalKind.QUESTIONS) return answers;
    const identities = playerId ? await this.#markbook.answeredBy(world_id, playerId) : undefined;
    const rightKeys = await this.#markbook.rightKeys(world_id, live?.bank.hash, { identities });
    return sql`${answers} where key in (select unnest(${rightKeys}::text[]))`;
  }

  async #questionsAsked(worldId: string, { chartHash, planHash, bank }: Release): Promise<number> {
    const key = `${chartHash} ${planHash} ${bank.hash}`;
    const known = this.#asked.get(key);
    if (known !== undefined) return known;
    const edition = { chartHash, planHash, bankHash: bank.hash };
    const world = await this.#library.editions.open({ worldId, builtIn: false, preview: false }, edition);
    const count = metered(() => questionsAsked(world));
    this.#asked.set(key, count);
    return count;
  }
}
