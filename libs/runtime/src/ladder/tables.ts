import { crc32 } from "node:zlib";

/**
 * A projection's leaderboards. About one player in 128 is a marker, whose span counts the scores back to the marker
 * before. A rank then adds up the spans ahead and counts one stretch, however the scores are spread or tied. Markers
 * follow from ids alone, so a rebuild gives the same rows.
 */
export interface LadderTables {
  ladder: { player_id: string; board: string; sort_key: string; score: number; details: unknown };
  ladder_spans: { board: string; sort_key: string; players: number };
}

export const ladderTables = {
  ladder: {
    columns: `player_id text collate "C", board text collate "C", sort_key text collate "C" not null,
      score bigint not null, details jsonb, primary key (player_id, board)`,
    indexes: ["(board, sort_key)"],
  },
  ladder_spans: {
    columns: `board text collate "C", sort_key text collate "C", players integer not null, primary key (board, sort_key)`,
  },
};

export interface Score<Details = unknown> {
  readonly board: string;
  readonly playerId: string;
  /** A whole number. The highest leads. */
  readonly score: number;
  /** A whole number. Of equal scores the lowest leads, and players who are equal in both share a rank. */
  readonly tieBreak?: number;
  /** Whatever else its row shows. */
  readonly details?: Details;
}

const PLAYERS_PER_SPAN = 128;
const ZERO = 2 ** 47;
const DIGITS = 12;
/** How much of a sort key decides the rank. The player's id follows. */
export const RANK_KEY_LENGTH = 2 * DIGITS;
export const AFTER_ALL_KEYS = "g";

export const isMarker = (playerId: string): boolean => crc32(playerId) % PLAYERS_PER_SPAN === 0;

/** One column and not three, since an index scan up to a row of values reads on through every tie of the first. */
export function sortKeyOf({ playerId, score, tieBreak = 0 }: Score): string {
  const unfit = [score, tieBreak].find((number) => !Number.isInteger(number) || Math.abs(number) >= ZERO);
  if (unfit !== undefined) throw new Error(`A leaderboard takes whole numbers within ±2^47, and not ${unfit}.`);
  return [-score, tieBreak].map((number) => (ZERO + number).toString(16).padStart(DIGITS, "0")).join("") + playerId;
}
