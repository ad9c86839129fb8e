import { Artifact } from "@orrery/protocol/territory/v1/artifacts";
import type { Question } from "@orrery/protocol/territory/v1/content";
import { Effect, EffectKind } from "@orrery/protocol/territory/v1/effects";
import type { HidingPlace } from "@orrery/protocol/territory/v1/plan";
import type { ReadModel } from "@orrery/runtime";
import { type RawBuilder, sql } from "kysely";
import { ASSEMBLED, type ClassworkTables } from "../../projections/classwork-tables.ts";
import type { Change } from "../../rules/editing/changes.ts";
import type { Markbook } from "./markbook.ts";

const finders = (worldId: string, artifact: Artifact | undefined): RawBuilder<unknown> =>
  sql`select player_id from ${sql.table("finds")} where world_id = ${worldId} and artifact = ${artifact}`;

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

  /** Those of `places` that were put on a cell which some player had completed, and who has not played since. */
  async unrecorded(worldId: string, places: readonly HidingPlace[]): Promise<HidingPlace[]> {
    const found: HidingPlace[] = [];
    for (const place of places) {
      const { artifact, number } = place.fragment ?? {};
      const players = await this.#count(sql`
        select player_id from ${sql.table("efforts")} where world_id = ${worldId} and cell_id = ${place.cellId} and completed
        except ${finders(worldId, artifact)} and number = ${number}`);
      if (players > 0) found.push(place);
    }
    return found;
  }

  #players(worldId: string, { cellIds, artifact }: Change): Promise<number> {
    return this.#count(
      artifact === Artifact.UNSPECIFIED
        ? sql`select distinct player_id from ${sql.table("efforts")}
            where world_id = ${worldId} and completed and cell_id in (select unnest(${cellIds}::text[]))`
        : sql`${finders(worldId, artifact)} except ${finders(worldId, artifact)} and number = ${ASSEMBLED}`,
    );
  }

  async #count(players: RawBuilder<unknown>): Promise<number> {
    const counting = sql<{ count: number }>`select count(*) from (${players}) as players`;
    return (await this.#classwork.read((db) => counting.execute(db))).rows[0]?.count ?? 0;
  }
}
