import { jsonRows, putScores } from "@orrery/runtime";
import { type Kysely, sql } from "kysely";
import type { Tally } from "../rules/ranking.ts";

export interface TallyRow {
  game: string;
  player_id: string;
  wins: number;
  matches: number;
  first_at_ms: number;
  recent_wins: Tally["recentWins"];
}

/** A row of a game's board of wins. */
export type WinRecord = Pick<Tally, "wins" | "matches">;

/** Takes these players' tallies out of the table, by player. `putTallies` returns them. */
export async function takeTallies<Tables>(
  db: Kysely<Tables>,
  game: string,
  playerIds: readonly string[],
): Promise<Map<string, Tally>> {
  const { rows } = await sql<Tally & { playerId: string }>`
    delete from ${sql.table("tallies")} where game = ${game} and player_id = any (${playerIds})
    returning player_id as "playerId", wins, matches, first_at_ms as "firstAtMs", recent_wins as "recentWins"
  `.execute(db);
  return new Map(rows.map(({ playerId, ...tally }) => [playerId, tally]));
}

export async function putTallies<Tables>(
  db: Kysely<Tables>,
  game: string,
  tallies: ReadonlyMap<string, Tally>,
): Promise<void> {
  const rows = [...tallies].map(
    ([player_id, { wins, matches, firstAtMs: first_at_ms, recentWins: recent_wins }]): TallyRow => ({
      game,
      player_id,
      wins,
      matches,
      first_at_ms,
      recent_wins,
    }),
  );
  await sql`insert into ${sql.table("tallies")} select * from ${jsonRows("tallies", rows)}`.execute(db);
  const scores = [...tallies].flatMap(([playerId, { wins, matches }]) =>
    wins > 0 ? [{ board: game, playerId, score: wins, tieBreak: matches, details: { wins, matches } }] : [],
  );
  await putScores(db, scores, "latest");
}
