import { Unranked, Verdict } from "@orrery/protocol/lobby/v1/records";
import {
  DAY_MS,
  MAX_RANKED_WINS_OVER_NEWCOMERS_PER_DAY,
  MAX_RANKED_WINS_PER_DAY,
  MAX_RANKED_WINS_PER_OPPONENT,
  OPPONENT_WINDOW_MS,
} from "./limits.ts";
import type { Result } from "./results.ts";

interface Win {
  readonly atMs: number;
  readonly beatenIds: readonly string[];
  readonly isOverNewcomers: boolean;
}

/** A player's ranked matches in one game. */
export interface Tally {
  readonly wins: number;
  readonly matches: number;
  readonly firstAtMs: number;
  readonly recentWins: readonly Win[];
}

type Tallies = ReadonlyMap<string, Tally>;

export const isRanked = ({ unranked }: Pick<Result, "unranked">): boolean => unranked === Unranked.UNSPECIFIED;

/** Judges a match's results against what came before. It gives the tallies that changed, by player. */
export function rank(
  judged: readonly Result[],
  before: Tallies,
  atMs: number,
): { results: Result[]; tallies: Tallies } {
  const beatenIds = judged.filter(({ wasBeaten }) => wasBeaten).map(({ playerId }) => playerId);
  const winners = judged.filter(({ verdict }) => verdict === Verdict.WON);
  const wins = new Map(
    winners.map((winner) => [
      winner,
      isRanked(winner) ? judgeWin(winner.playerId, beatenIds, before, atMs) : winner.unranked,
    ]),
  );
  const othersCount = winners.length === 0 || [...wins.values()].some((win) => typeof win === "object");

  const tallies = new Map<string, Tally>();
  const results = judged.map((result) => {
    const win = wins.get(result);
    if (typeof win === "string") return { ...result, unranked: win };
    if (!isRanked(result)) return result;
    if (!othersCount) return { ...result, unranked: Unranked.WIN_DID_NOT_COUNT };
    tallies.set(result.playerId, withMatch(before.get(result.playerId), win, atMs));
    return result;
  });
  return { results, tallies };
}

function winsSince(tally: Tally | undefined, fromMs: number): Win[] {
  return tally?.recentWins.filter(({ atMs }) => atMs > fromMs) ?? [];
}

function isNewcomer(tally: Tally | undefined, atMs: number): boolean {
  return !tally || (tally.wins === 0 && tally.firstAtMs > atMs - DAY_MS);
}

function judgeWin(winnerId: string, beatenIds: readonly string[], tallies: Tallies, atMs: number): Win | Unranked {
  if (beatenIds.length === 0) return Unranked.NO_OPPONENT;
  const recent = winsSince(tallies.get(winnerId), atMs - OPPONENT_WINDOW_MS);
  const countingIds = beatenIds.filter(
    (playerId) => recent.filter((win) => win.beatenIds.includes(playerId)).length < MAX_RANKED_WINS_PER_OPPONENT,
  );
  if (countingIds.length === 0) return Unranked.SAME_OPPONENTS;

  const today = winsSince(tallies.get(winnerId), atMs - DAY_MS);
  const isOverNewcomers = countingIds.every((playerId) => isNewcomer(tallies.get(playerId), atMs));
  if (isOverNewcomers && today.filter((win) => win.isOverNewcomers).length >= MAX_RANKED_WINS_OVER_NEWCOMERS_PER_DAY) {
    return Unranked.NEW_OPPONENTS;
  }
  return today.length >= MAX_RANKED_WINS_PER_DAY ? Unranked.DAILY_LIMIT : { atMs, beatenIds, isOverNewcomers };
}

function withMatch(tally: Tally | undefined, win: Win | undefined, atMs: number): Tally {
  const { wins = 0, matches = 0, firstAtMs = atMs } = tally ?? {};
  const recentWins = [...winsSince(tally, atMs - OPPONENT_WINDOW_MS), ...(win ? [win] : [])];
  return { wins: wins + (win ? 1 : 0), matches: matches + 1, firstAtMs, recentWins };
}
