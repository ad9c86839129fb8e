import { DAY_MS } from "../limits.ts";

/** A belief about a strength: its mean, and how unsure it is. The scale is OpenSkill's usual one. */
export interface Belief {
  readonly mu: number;
  readonly sigma: number;
}

/** What is known of one player in one game. */
export interface Skill extends Belief {
  readonly matches: number;
  /** The matches, each by its weight. */
  readonly evidence: number;
  /** Oldest first. */
  readonly meetings: readonly (readonly [opponentId: string, atMs: number])[];
}

export const NEWCOMER: Skill = { mu: 25, sigma: 25 / 3, matches: 0, evidence: 0, meetings: [] };

const FIRST_RATING = 1500;
/** A lead of 200 points then wins about three duels in four. */
const POINTS_PER_MU = 30;
export const EVIDENCE_TO_SETTLE = 10;
/** So all the matches against one opponent in a week are worth little more than three. */
export const WEIGHT_PER_REPEAT = 0.7;
export const REPEAT_WINDOW_MS = 7 * DAY_MS;
export const MAX_MEETINGS_KEPT = 500;
/** Anyone can make new accounts to beat, so provisional opponents move no rating above this one, which is 1700. */
export const MAX_MU_FROM_PROVISIONAL = NEWCOMER.mu + 200 / POINTS_PER_MU;

/** The mean alone. With the doubt taken off it, a defeat could raise a rating. */
export const ratingOf = ({ mu }: Pick<Belief, "mu">): number =>
  Math.round(FIRST_RATING + POINTS_PER_MU * (mu - NEWCOMER.mu));

export const isProvisional = ({ evidence }: Pick<Skill, "evidence">): boolean => evidence < EVIDENCE_TO_SETTLE;
