import { type Assignment, GoalKind, type GoalProgress, Timing } from "@orrery/protocol/territory/v1/assignment";
import { ChallengeKind } from "@orrery/protocol/territory/v1/play";
import { lessonOn } from "./challenge.ts";
import { HOUR_MS } from "./layout.ts";
import { DIFFICULTIES } from "./scoring.ts";
import type { Stage } from "./world.ts";

export const MAX_GOAL = 1000;
const MAX_GRACE_HOURS = 7 * 24;
const MAX_DAYS_AHEAD = 400;
const NEVER_MS = Number.MAX_SAFE_INTEGER;

/** When some work was done. A device's clock proves nothing, so offline it lies between its ticket and its arrival. */
export interface Span {
  readonly fromMs: number;
  readonly atMs: number;
}

export function assignmentProblem(assignment: Assignment, nowMs: number): string | undefined {
  const { goalKind, goal, dueAtMs, offlineGraceHours } = assignment;
  if (goalKind === GoalKind.UNSPECIFIED) return "It names no kind of goal.";
  if (goal < 1 || goal > MAX_GOAL) return `A goal is from 1 to ${MAX_GOAL}.`;
  if (dueAtMs < 0 || dueAtMs > nowMs + MAX_DAYS_AHEAD * 24 * HOUR_MS) {
    return `A deadline is at most ${MAX_DAYS_AHEAD} days away.`;
  }
  return offlineGraceHours > MAX_GRACE_HOURS ? `The grace is at most ${MAX_GRACE_HOURS} hours.` : undefined;
}

/** Work is on time when neither of its ends is later than these. */
export function latestSpan(assignment: Assignment | undefined): Span {
  if (!assignment?.dueAtMs) return { fromMs: NEVER_MS, atMs: NEVER_MS };
  return { fromMs: assignment.dueAtMs, atMs: assignment.dueAtMs + assignment.offlineGraceHours * HOUR_MS };
}

export function timingOf(assignment: Assignment | undefined, { fromMs, atMs }: Span): Timing {
  const latest = latestSpan(assignment);
  if (fromMs > latest.fromMs || atMs > latest.atMs) return Timing.LATE;
  return atMs > latest.fromMs ? Timing.IN_GRACE : Timing.UNSPECIFIED;
}

export function towards({ goal }: Assignment, counts: { onTime: number; all: number } | undefined): GoalProgress {
  const onTime = Math.min(goal, counts?.onTime ?? 0);
  return { onTime, late: Math.min(goal, counts?.all ?? 0) - onTime };
}

/** How many different questions the cells ask, up to the highest goal. A small map may leave some of its bank unasked. */
export function questionsAsked(world: Stage): number {
  const most = Math.min(MAX_GOAL, world.syllabus.cards.length);
  const asked = new Set<number>();
  for (const { cellId } of world.board.chart.cells) {
    if (world.layout.kindOf(cellId, 0) !== ChallengeKind.QUIZ) continue;
    const lesson = lessonOn(world, cellId, 0);
    for (const difficulty of DIFFICULTIES) for (const { index } of lesson.hand(difficulty)) asked.add(index);
    if (asked.size >= most) return most;
  }
  return asked.size;
}
