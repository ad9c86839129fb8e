import { query } from "@orrery/local";
import type { Score } from "@orrery/runtime";
import { fillLadder } from "../../harness/read-tables.ts";

const PREFIX = "crowd-";
/** Spread out, with ties, and the same on every run. */
const scoreOf = (player: number): number => (player * 7919) % 3001;

interface ReadTable {
  readonly service: string;
  readonly name: string;
}

function tablesOfPlayers(databaseUrl: string): Promise<ReadTable[]> {
  return query(
    databaseUrl,
    `select table_schema as service, table_name as name from information_schema.columns
      where table_name like 'read\\_%' and column_name = 'player_id'`,
  );
}

/** Gives players `from` to `to` a copy of all that the read models hold of one who has really played. */
export async function copyPlayer(databaseUrl: string, playerId: string, from: number, to: number): Promise<void> {
  for (const { service, name } of await tablesOfPlayers(databaseUrl)) {
    const table = `${service}.${name}`;
    const [, generation] = /^read_(\d+)_ladder$/.exec(name) ?? [];
    if (generation) {
      for (const row of await query<Score>(databaseUrl, `select * from ${table} where player_id = $1`, [playerId])) {
        const scores = Array.from({ length: to - from }, (_, at) => ({
          ...{ board: row.board, details: row.details },
          ...{ playerId: `${PREFIX}${from + at}`, score: scoreOf(from + at) },
        }));
        await fillLadder(databaseUrl, service, Number(generation), scores);
      }
      continue;
    }
    // Ids of runs and rooms become the copy's own too, or one id would be shared by the whole crowd.
    const copy = `insert into ${table} select copied.* from ${table} own, generate_series($2::int, $3::int - 1) player,
      jsonb_populate_record(own, (
        select jsonb_object_agg(key, case when key = 'player_id' then '${PREFIX}' else value end || player)
        from jsonb_each_text(to_jsonb(own)) where key in ('player_id', 'run_id', 'room_id', 'match_id')
      )) copied where own.player_id = $1`;
    await query(databaseUrl, copy, [playerId, from, to]);
    await query(databaseUrl, `vacuum analyze ${table}`);
  }
}
