import type { Wording } from "./text/messages.ts";

export type Verdict = "won" | "lost" | "drawn" | "left";

/** One line of the profile's history. Its words are in the player's language. */
export interface Played {
  /** Unique within its game. */
  readonly id: string;
  readonly atMs: number;
  readonly verdict: Verdict;
  /** In place of the usual word for the verdict, as in "Passed". */
  readonly headline?: string;
  readonly details: readonly string[];
  readonly score?: number;
  /** Whether the game's `replay` can show `id`. */
  readonly hasReplay?: boolean;
}

export interface HistoryPage<Line = Played> {
  /** Newest first. */
  readonly lines: readonly Line[];
  /** Empty on the last page. */
  readonly nextPageToken: string;
}

export interface Place {
  readonly rank: number;
  /** Empty for a player whose name is hidden. */
  readonly playerId: string;
  /** Shown in place of the player's name. */
  readonly alias?: string;
  readonly score: number;
  readonly note?: string;
  /** In place of the formatted score. */
  readonly scoreText?: string;
}

export interface Ranking {
  /** The best, and then the viewer if they are further down. */
  readonly places: readonly Place[];
  readonly players: number;
}

export interface Board {
  readonly id: string;
  readonly title: string;
  /** What it counts. */
  readonly about: string;
  /** Other ways to look at it, the usual one first. `load` is told which is chosen. */
  readonly views?: readonly { readonly value: string; readonly label: string }[];
  load(view?: string): Promise<Ranking>;
}

/** A game's part of the profile. The lobby already supplies the matches played in rooms, ratings and wins. */
export interface GameRecords {
  /** How to earn each achievement, by the reason of its BONUS. The game's `reasons` name them. */
  readonly achievements?: Wording;
  /** Words the `role` of a match's report. */
  roleName?(role: string): string;
  /** What was played outside rooms. */
  history?(pageToken: string): Promise<HistoryPage>;
  /** In place of the leaderboard of wins. */
  boards?(): Promise<readonly Board[]>;
}
