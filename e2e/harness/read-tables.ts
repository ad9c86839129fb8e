import { openDatabase } from "@orrery/event-store";
import { query } from "@orrery/local";
import { ladderTables, putScores, type Score } from "@orrery/runtime";
import { Generation } from "../../libs/event-store/src/projections/generation.ts";

const SCORES_AT_ONCE = 10_000;

/** The generation of a service's read model that serves now. */
export async function liveGeneration(databaseUrl: string, service: string, model: string): Promise<number> {
  const live = `select generation from ${service}.projections where is_live and name = $1`;
  return (await query(databaseUrl, live, [model]))[0].generation;
}

/** Puts scores straight on a read model's boards, for a crowd that would take hours to play its way there. */
export async function fillLadder(databaseUrl: string, service: string, generation: number, scores: readonly Score[]) {
  await using db = openDatabase({ url: databaseUrl, schema: service, connections: 1 });
  const tables = new Generation({ tables: ladderTables }, generation);
  for (let from = 0; from < scores.length; from += SCORES_AT_ONCE) {
    await putScores(tables.bind(db), scores.slice(from, from + SCORES_AT_ONCE), "latest");
    await query(databaseUrl, `analyze ${[...tables.tableNames.values()].map((name) => `${service}.${name}`)}`);
  }
}
