import { Artifact } from "@orrery/protocol/territory/v1/artifacts";
import type { Question } from "@orrery/protocol/territory/v1/content";
import { Effect, EffectKind } from "@orrery/protocol/territory/v1/effects";
import type { ReadModel } from "@orrery/runtime";
import { sql } from "kysely";
import type { ClassworkTables } from "../../projections/classwork.ts";
import type { Change } from "../../rules/editing/changes.ts";
import type { Markbook } from "./markbook.ts";

/** Tells what a new edition's changes mean for the players that a world has. */
export class Reviewer {
  readonly #classwork: ReadModel<ClassworkTables>;
  readonly #markbook: Markbook;

  constructor(classwork: ReadModel<ClassworkTables>, markbook: Markbook) {
    this.#classwork = classwork;
    this.#markbook = markbook;
  }

  /** `questions` take the place of the bank `bankHash`. */
  async effects(
    worldId: string,
    changes: readonly Change[],
    bankHash: string,
    questions: readonly Question[],
  ): Promise<Effect[]> {
    const effects: Effect[] = [];
    for (const change of changes)
      effects.push(Effect.fromPartial({ ...change, players: await this.#players(worldId, change) }));
    if (changes.some(({ kind }) => kind === EffectKind.QUESTIONS_CORRECTED)) {
      const before = await this.#markbook.tallies(worldId, bankHash);
      const after = await this.#markbook.tallies(worldId, bankHash, { drafted: questions });
      const count = [...before].reduce(
        (sum, [key, was]) => sum + (after.get(key)?.right === was.right ? 0 : was.count),
        0,
      );
      if (count > 0) effects.push(Effect.fromPartial({ kind: EffectKind.ANSWERS_REMARKED, count }));
    }
    return effects;
  }

  async #players(worldId: string, { cellIds, artifact }: Change): Promise<number> {
    const concerned =
      artifact === Artifact.UNSPECIFIED
        ? sql`${sql.table("efforts")} where completed and cell_id in (select unnest(${cellIds}::text[]))`
        : sql`${sql.table("finds")} where not assembled and artifact = ${artifact}`;
    const counting = sql<{
      players: number;
    }>`select count(distinct player_id) as players from ${concerned} and world_id = ${worldId}`;
    const { rows } = await this.#classwork.read((db) => counting.execute(db));
    return rows[0]?.players ?? 0;
  }
}
