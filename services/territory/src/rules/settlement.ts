import { RewardKind } from "@orrery/protocol/platform/v1/rewards";
import { AttemptFinished, type AttemptStarted, type Stakes } from "@orrery/protocol/territory/v1/journey_events";
import { CellState, type ChallengeKind, Result, type Score } from "@orrery/protocol/territory/v1/play";
import { newAchievements } from "./achievements.ts";
import { completedEver } from "./exploration.ts";
import { isCompleted, type Journey, type JourneyEvent, UNPLAYED } from "./journey-state.ts";
import { levelAt } from "./levels.ts";

/** How a challenge of any kind came out. */
export interface Outcome {
  readonly kind: ChallengeKind;
  readonly passed: boolean;
  readonly score: Score;
}

/** A replayed quiz, whose answers are known, pays only the gain over the best. */
export function coinsFor(score: number, bestScore: number): number {
  return Math.max(0, score - bestScore);
}

function resultOf(journey: Journey, cellId: string, stakes: Stakes, { passed, score }: Outcome): Result {
  const cell = journey.cells[cellId] ?? UNPLAYED;
  if (!passed) return Result.fromPartial({ previousBest: cell.bestScore, cellState: cell.state });
  const mastered = cell.state === CellState.MASTERED || score.total >= stakes.masteryScore;
  const cellState = mastered ? CellState.MASTERED : CellState.COMPLETED;
  const completed = completedEver(journey.cells);
  const level = levelAt(isCompleted(cell) ? completed : completed + 1);
  return Result.fromPartial({
    coins: coinsFor(score.total, cell.bestScore),
    previousBest: cell.bestScore,
    cellState,
    openedCellIds: stakes.opensCellIds.filter((other) => !journey.cells[other]),
    achievements: newAchievements(journey, stakes, cellState),
    newLevel: level > levelAt(completed) ? level : 0,
  });
}

/** Ends an attempt: the cell, its neighbours and the coins, in one step. */
export function settle(journey: Journey, pinned: AttemptStarted, outcome: Outcome): JourneyEvent[] {
  const { playerId, worldId, attemptId, cellId, difficulty, stakes } = pinned;
  if (!stakes) throw new Error(`Attempt ${attemptId} has no stakes`);
  const result = resultOf(journey, cellId, stakes, outcome);
  const reward = { type: "RewardEarned", playerId, capped: stakes.capped } as const;
  const events: JourneyEvent[] = [
    {
      type: "AttemptFinished",
      ...AttemptFinished.fromPartial({ playerId, worldId, attemptId, cellId, difficulty, ...outcome, result }),
    },
  ];
  if (result.openedCellIds.length > 0) events.push({ type: "CellsOpened", cellIds: result.openedCellIds });
  if (result.coins > 0) {
    const cause = `territory:attempt:${attemptId}`;
    events.push({ ...reward, kind: RewardKind.EARN, coins: result.coins, cause, reason: "territory.quiz" });
  }
  for (const { name, coins } of result.achievements) {
    const cause = `territory:achievement:${worldId}:${name}`;
    events.push(
      { type: "AchievementEarned", name, coins },
      { ...reward, kind: RewardKind.BONUS, coins, cause, reason: `territory.achievement.${name}` },
    );
  }
  return events;
}
