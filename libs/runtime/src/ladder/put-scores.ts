import { type Kysely, sql } from "kysely";
import { isMarker, type Score, sortKeyOf } from "./tables.ts";

export type Keep = "latest" | "best";

interface Place {
  readonly board: string;
  readonly sort_key: string;
  readonly is_marker: boolean;
}

const [ladder, spans] = [sql.table("ladder"), sql.table("ladder_spans")];

/** For a projection's `apply`. A player has one score on a board: the latest that was put, or the best. */
export async function putScores<Tables>(db: Kysely<Tables>, scores: readonly Score[], keep: Keep): Promise<void> {
  if (scores.length === 0) return;
  const { rows: touched } = await sql<Place>`
    with given as (
      select * from json_to_recordset(${JSON.stringify(oneRowEach(scores, keep))})
        as (player_id text, board text, sort_key text, score bigint, details jsonb, is_marker boolean)
    ), moved as (
      select board, given.sort_key, old.sort_key as old_key, is_marker from given
      left join lateral (
        select sort_key from ${ladder} where player_id = given.player_id and board = given.board limit 1
      ) old on true
      where old.sort_key is null or given.sort_key ${keep === "best" ? sql`<` : sql`<>`} old.sort_key
    ), put as (
      insert into ${ladder} as old select player_id, board, sort_key, score, details from given
      on conflict (player_id, board) do update
      set sort_key = excluded.sort_key, score = excluded.score, details = excluded.details
      where ${keep === "best" ? sql`excluded.sort_key < old.sort_key` : sql`true`}
    ), unmarked as (
      delete from ${spans} where (board, sort_key) in (select board, old_key from moved where is_marker)
    ), marked as (
      insert into ${spans} select board, sort_key, 0 from moved where is_marker
    )
    select board, key as sort_key, is_marker from moved, unnest(array[sort_key, old_key]) key where key is not null
  `.execute(db);
  if (touched.length > 0) await recountSpans(db, touched);
}

function oneRowEach(scores: readonly Score[], keep: Keep): object[] {
  const rows = new Map<string, Place & Record<string, unknown>>();
  for (const each of scores) {
    const { board, playerId, score, details } = each;
    const [key, sort_key] = [`${playerId} ${board}`, sortKeyOf(each)];
    const earlier = rows.get(key);
    if (keep === "best" && earlier && earlier.sort_key <= sort_key) continue;
    rows.set(key, { player_id: playerId, board, sort_key, score, details, is_marker: isMarker(playerId) });
  }
  return [...rows.values()];
}

/** A marker that arrives also shortens the span after its own. */
async function recountSpans<Tables>(db: Kysely<Tables>, touched: readonly Place[]): Promise<void> {
  await sql`
    update ${spans} span set players = (
      select count(*) from ${ladder} where board = span.board and sort_key <= span.sort_key
        and sort_key > coalesce((select max(sort_key) from ${spans} where board = span.board and sort_key < span.sort_key), '')
    )
    where (board, sort_key) in (
      select covering.* from json_to_recordset(${JSON.stringify(touched)})
        as place (board text, sort_key text, is_marker boolean),
      lateral (
        select board, sort_key from ${spans} where board = place.board and sort_key >= place.sort_key
        order by sort_key limit 1 + is_marker::integer
      ) covering
    )`.execute(db);
}
