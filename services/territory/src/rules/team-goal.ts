import { ChallengeKind } from "@orrery/protocol/territory/v1/play";
import { PartStatus } from "@orrery/protocol/territory/v1/team";
import type { TeamStarted } from "@orrery/protocol/territory/v1/team_events";
import { isFinisher, type Part } from "./team-state.ts";

/** In percent of one player's goal. It is the same for a team of any size, so that no friend is a burden. */
export const MINI_GAME_GOAL = 150;

type Terms = Pick<TeamStarted, "kind" | "goal">;

/** The questions that anyone has got right, or the percents that all have gathered. A run under way counts as reported. */
export function reachedBy({ kind }: Terms, parts: readonly Part[]): number {
  if (kind === ChallengeKind.QUIZ) return new Set(parts.flatMap(({ solved }) => solved)).size;
  return parts.reduce((sum, part) => sum + (part.status === PartStatus.PLAYING ? part.percent : part.gathered), 0);
}

/** By one member's pass, or by what the finishers did together. A team of 0.1.0 has no goal. */
export function hasPassed(terms: Terms, parts: readonly Part[]): boolean {
  if (parts.some(({ status }) => status === PartStatus.PASSED)) return true;
  return terms.goal > 0 && reachedBy(terms, parts.filter(isFinisher)) >= terms.goal;
}

/** Halfway to a pass of their own. */
export function hasPulledWeight({ kind, goal }: Terms, { status, solved, gathered }: Part): boolean {
  if (status !== PartStatus.FAILED || goal === 0) return status === PartStatus.PASSED;
  return kind === ChallengeKind.QUIZ ? 2 * solved.length >= goal : gathered >= 50;
}
