import { earning } from "@orrery/match/rules";
import { AttemptFinished, type AttemptStarted, type Stakes } from "@orrery/protocol/territory/v1/journey_events";
import { CellState, ChallengeKind, Result, type Score } from "@orrery/protocol/territory/v1/play";
import { after } from "./evolve-journey.ts";
import { levelOf } from "./exploration.ts";
import { challengeKey, type Journey, type JourneyEvent, kindOf } from "./journey-state.ts";
import { knownBest, pinnedHand, raiseBests, rankingOf } from "./known-questions.ts";
import { skillOf } from "./skills.ts";
import { reward, spoilsOf } from "./spoils.ts";

/** How a challenge of any kind came out. */
export interface Outcome
  extends Partial<
    Pick<AttemptFinished, "playedMs" | "inputs" | "unranked" | "ticketId" | "ticketNumber" | "ticketIssuedAtMs">
  > {
  readonly passed: boolean;
  readonly score: Score;
  /** For a team: the numbers of the questions got right, or the percent of a mini-game's goal. */
  readonly solved?: number[];
  readonly gathered?: number;
}

const REASONS: Readonly<Record<ChallengeKind, string>> = {
  [ChallengeKind.UNSPECIFIED]: "territory.quiz",
  [ChallengeKind.QUIZ]: "territory.quiz",
  [ChallengeKind.SPIRIT_MAZE]: "territory.spirit_maze",
  [ChallengeKind.SENTINEL_GAZE]: "territory.sentinel_gaze",
  [ChallengeKind.COSMIC_COLLECTOR]: "territory.cosmic_collector",
};

/** A replayed quiz, whose answers are known, pays only the gain over the best. */
export function coinsFor(kind: ChallengeKind, score: number, bestScore: number): number {
  return kind === ChallengeKind.QUIZ ? Math.max(0, score - bestScore) : score;
}

function stateAfter(journey: Journey, cellId: string, stakes: Stakes, { passed, score }: Outcome): CellState {
  if (stakes.visiting) return CellState.UNSEEN;
  const state = journey.cells[cellId]?.state ?? CellState.AVAILABLE;
  if (!passed || state === CellState.MASTERED) return state;
  return score.total >= stakes.masteryScore ? CellState.MASTERED : CellState.COMPLETED;
}

export const ifHigher = (now: number, before: number): number => (now > before ? now : 0);

/** Ends an attempt: the cell, what it opens and the coins, in one step. */
export function settle(journey: Journey, pinned: AttemptStarted, outcome: Outcome): JourneyEvent[] {
  const { playerId, worldId, attemptId, cellId, difficulty, round, matchId, stakes } = pinned;
  if (!stakes) throw new Error(`Attempt ${attemptId} has no stakes`);
  const { passed, score, solved = [], gathered = 0 } = outcome;
  const kind = kindOf(pinned);
  const previousBest = journey.bests[challengeKey({ cellId, kind, round })] ?? 0;
  const hand = pinned.challenge?.$case === "quiz" ? pinnedHand(pinned.challenge.value) : [];
  const known = knownBest(journey, hand);
  const { gain, repeated } = rankingOf(journey, hand, cellId, passed && hand.length > 0 ? score.total : 0);
  const worth = passed ? coinsFor(kind, score.total, Math.max(previousBest, known)) : 0;
  const coins = matchId ? 0 : worth;
  const unranked = outcome.unranked || stakes.visiting || stakes.preview;
  const facts = { playerId, worldId, attemptId, cellId, difficulty, round, matchId, kind, ...outcome, unranked };
  const cellState = stateAfter(journey, cellId, stakes, outcome);
  const verdict = { coins, previousBest, knownBest: known, repeatedPoints: repeated, unranked, cellState };
  const finished = (gains: Partial<Result> = {}): JourneyEvent => ({
    type: "AttemptFinished",
    ...AttemptFinished.fromPartial({ ...facts, result: Result.fromPartial({ ...verdict, ...gains }) }),
  });
  const toTeam: JourneyEvent[] = matchId
    ? [
        {
          type: "TeamPartEnded",
          matchId,
          playerId,
          abandoned: false,
          passed,
          score: score.total,
          coins: worth,
          solved,
          gathered,
        },
      ]
    : [];
  if (!passed) return [finished(), ...toTeam];

  const claim = { playerId, worldId, stakes };
  const next = after(journey, [finished()]);
  const { gains, events } = spoilsOf(next, claim);
  return [
    finished({
      ...gains,
      newLevel: ifHigher(levelOf(next), levelOf(journey)),
      newSkillRank: ifHigher(skillOf(next, kind).rank, skillOf(journey, kind).rank),
    }),
    // Questions that added nothing to this cell's rank can still add to another's.
    ...raiseBests(journey, hand, { coins: score.total, points: gain > 0 ? score.total : 0 }),
    ...reward(stakes, earning({ playerId, coins, cause: `territory:attempt:${attemptId}`, reason: REASONS[kind] })),
    ...events,
    ...toTeam,
  ];
}
