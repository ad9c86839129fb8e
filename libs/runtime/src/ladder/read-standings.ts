import { type Kysely, type RawBuilder, sql } from "kysely";
import { AFTER_ALL_KEYS, RANK_KEY_LENGTH } from "./tables.ts";

export interface BoardQuery {
  readonly board: string;
  readonly top: number;
  /** How many rows on each side of the viewer's. */
  readonly neighbours?: number;
  /** Selects the ids of players who are neither shown nor counted, such as the banned. Each costs a look-up. */
  readonly without?: RawBuilder<unknown>;
}

export type Ranked<Details> = Details & { readonly rank: number; readonly playerId: string; readonly score: number };

export interface Standings<Details> {
  readonly top: Ranked<Details>[];
  /** The viewer's row among its neighbours. Empty if they have none. */
  readonly around: Ranked<Details>[];
  readonly players: number;
}

interface Row<Details> {
  readonly player_id: string;
  readonly sort_key: string;
  readonly score: number;
  readonly details: Details;
}

interface Found<Details> {
  readonly top: Row<Details>[] | null;
  readonly around: Row<Details>[] | null;
  /** Of the first row around the viewer: how many rank higher, and how many are listed before it. Then all players. */
  readonly counts: [better: number, listedBefore: number, players: number];
}

const [ladder, spans] = [sql.table("ladder"), sql.table("ladder_spans")];

/** The best of a board and the viewer's place in it. */
export async function readStandings<Details = unknown, Tables = unknown>(
  db: Kysely<Tables>,
  { board, top, neighbours = 0, without = sql`select null::text where false` }: BoardQuery,
  viewerId: string,
): Promise<Standings<Details>> {
  const shown = sql`select * from ${ladder} where board = ${board} and sort_key not in (table hidden)`;
  const { rows } = await sql<Found<Details>>`
    with hidden as materialized (
      select (select sort_key from ${ladder} where player_id = left_out.id and board = ${board}) as sort_key
      from (${without}) left_out (id)
      except select null
    ), own as (
      select sort_key from ${ladder} where player_id = ${viewerId} and board = ${board} except table hidden
    ), around as (
      (${shown} and sort_key < (table own) order by sort_key desc limit ${neighbours})
      union all (${shown} and sort_key >= (table own) order by sort_key limit ${neighbours + 1})
    )
    select
      (select json_agg(best order by sort_key) from (${shown} order by sort_key limit ${top}) best) as top,
      (select json_agg(around order by sort_key) from around) as around,
      (
        select json_agg(
          spanned + (select count(*) from ${ladder} where board = ${board} and sort_key > marker and sort_key < bound)
            - (select count(*) from hidden where sort_key < bound)
          order by number
        )
        from (select coalesce(min(sort_key), '') as key from around) nearest,
          unnest(array[left(key, ${RANK_KEY_LENGTH}), key, ${AFTER_ALL_KEYS}]) with ordinality bounds (bound, number),
          lateral (
            select coalesce(sum(players), 0) as spanned, coalesce(max(sort_key), '') as marker
            from ${spans} where board = ${board} and sort_key < bound
          ) ahead
      ) as counts`.execute(db);
  const found = rows[0] as Found<Details>;
  const [better, listedBefore, players] = found.counts;
  return { top: ranked(found.top ?? [], 0, 0), around: ranked(found.around ?? [], better, listedBefore), players };
}

function ranked<Details>(rows: readonly Row<Details>[], better: number, listedBefore: number): Ranked<Details>[] {
  const rankKeys = rows.map(({ sort_key }) => sort_key.slice(0, RANK_KEY_LENGTH));
  return rows.map(({ player_id: playerId, score, details }, at) => {
    const firstEqual = rankKeys.indexOf(rankKeys[at] as string);
    return { ...details, playerId, score, rank: 1 + (firstEqual === 0 ? better : listedBefore + firstEqual) };
  });
}
