import { type Kysely, type RawBuilder, sql } from "kysely";

/** Among a leaderboard's tables. Its rows come from the service's own log, so that a rebuild has them. */
export interface BannedTable {
  banned: { player_id: string };
}

export const bannedTable = { banned: { columns: `player_id text collate "C" primary key` } };

export async function recordBan<Tables>(db: Kysely<Tables>, playerId: string, isBanned: boolean): Promise<void> {
  const banned = sql.table("banned");
  await (isBanned
    ? sql`insert into ${banned} values (${playerId}) on conflict do nothing`
    : sql`delete from ${banned} where player_id = ${playerId}`
  ).execute(db);
}

export interface Board {
  /** A query with one row for each player: `"playerId"`, `score`, and whatever else a row shows or is ordered by. */
  readonly scores: RawBuilder<unknown>;
  /** Orders equal scores, as in sql`ended_at_ms`. Without it, they share a rank. */
  readonly tieBreak?: RawBuilder<unknown>;
  readonly top: number;
  /** How many rows on each side of the viewer's. */
  readonly neighbours?: number;
}

export type Ranked<Row> = Row & { readonly rank: number; readonly playerId: string; readonly score: number };

export interface Standings<Row> {
  readonly top: Ranked<Row>[];
  /** The viewer's row among its neighbours. Empty if they have none. */
  readonly around: Ranked<Row>[];
  readonly players: number;
}

/** The best of a leaderboard and the viewer's place in it, without the banned. */
export async function readStandings<Row = unknown, Tables = BannedTable>(
  db: Kysely<Tables>,
  { scores, tieBreak, top, neighbours = 0 }: Board,
  viewerId: string,
): Promise<Standings<Row>> {
  const order = tieBreak ? sql`score desc, ${tieBreak}, "playerId"` : sql`score desc`;
  const { rows } = await sql<Ranked<Row> & { place: number; isNear: boolean | null; players: number }>`
    with ranked as (
      select *, rank() over (order by ${order}) as rank, row_number() over (order by ${order}, "playerId") as place,
        count(*) over () as players
      from (${scores}) scores where "playerId" not in (select player_id from ${sql.table("banned")})
    ), placed as (
      select *, abs(place - (select place from ranked where "playerId" = ${viewerId})) <= ${neighbours} as "isNear"
      from ranked
    )
    select * from placed where place <= ${top} or "isNear" order by place`.execute(db);
  return {
    top: rows.filter(({ place }) => place <= top),
    around: rows.filter(({ isNear }) => isNear),
    players: rows[0]?.players ?? 0,
  };
}
