import { Difficulty, type Score } from "@orrery/protocol/territory/v1/play";

export const DIFFICULTIES = [Difficulty.EASY, Difficulty.NORMAL, Difficulty.HARD] as const;
export type PlayedDifficulty = (typeof DIFFICULTIES)[number];

export interface QuizTerms {
  readonly questionCount: number;
  readonly passMark: number;
  readonly timeLimitMs: number;
  readonly pointsPerAnswer: number;
}

export const FULL_TERMS: Readonly<Record<PlayedDifficulty, Omit<QuizTerms, "passMark">>> = {
  [Difficulty.EASY]: { questionCount: 3, timeLimitMs: 30_000, pointsPerAnswer: 40 },
  [Difficulty.NORMAL]: { questionCount: 4, timeLimitMs: 20_000, pointsPerAnswer: 80 },
  [Difficulty.HARD]: { questionCount: 5, timeLimitMs: 15_000, pointsPerAnswer: 120 },
};

const TIME_LOST_PER_LEVEL_PERCENT = 3;
const MOST_TIME_LOST_PERCENT = 30;
/** Reading the question and crossing the network cost nothing. */
const READING_TIME_MS = 3000;
/** Each bonus is a share of the points for one right answer. */
const TIME_BONUS_SHARE = 0.5;
const STREAK_BONUS_SHARE = 0.1;
const PERFECT_BONUS_SHARE = 0.25;

export const NO_SCORE: Score = { base: 0, timeBonus: 0, streakBonus: 0, perfectBonus: 0, total: 0 };

/** Unless the organiser says otherwise: one wrong answer, or a quarter of them in a long quiz. */
function passMark(questionCount: number, passPercent: number): number {
  if (passPercent > 0) return Math.ceil((questionCount * passPercent) / 100);
  return Math.max(1, questionCount - Math.max(1, Math.floor(questionCount / 4)));
}

export function quizTerms(
  difficulty: PlayedDifficulty,
  level: number,
  questionCount: number,
  passPercent = 0,
): QuizTerms {
  const { timeLimitMs, pointsPerAnswer } = FULL_TERMS[difficulty];
  const lostPercent = Math.min((level - 1) * TIME_LOST_PER_LEVEL_PERCENT, MOST_TIME_LOST_PERCENT);
  return {
    questionCount,
    passMark: passMark(questionCount, passPercent),
    timeLimitMs: (timeLimitMs * (100 - lostPercent)) / 100,
    pointsPerAnswer,
  };
}

export function sumScores(scores: readonly Partial<Score>[]): Score {
  const sum = (part: keyof Score): number => scores.reduce((total, score) => total + (score[part] ?? 0), 0);
  const parts = {
    base: sum("base"),
    timeBonus: sum("timeBonus"),
    streakBonus: sum("streakBonus"),
    perfectBonus: sum("perfectBonus"),
  };
  return { ...parts, total: parts.base + parts.timeBonus + parts.streakBonus + parts.perfectBonus };
}

/** `streak` counts the right answers in a row before this one. */
export function rightAnswerScore(
  { pointsPerAnswer, timeLimitMs }: Pick<QuizTerms, "pointsPerAnswer" | "timeLimitMs">,
  elapsedMs: number,
  streak: number,
): Score {
  const timeLeft = Math.min(1, Math.max(0, (timeLimitMs - elapsedMs) / (timeLimitMs - READING_TIME_MS)));
  return sumScores([
    {
      base: pointsPerAnswer,
      timeBonus: Math.round(pointsPerAnswer * TIME_BONUS_SHARE * timeLeft),
      streakBonus: Math.round(pointsPerAnswer * STREAK_BONUS_SHARE * streak),
    },
  ]);
}

export function perfectBonus(pointsPerAnswer: number, questionCount: number): number {
  return Math.round(pointsPerAnswer * PERFECT_BONUS_SHARE * questionCount);
}

function perfectRun(terms: QuizTerms, elapsedMs: number): number {
  const answers = Array.from({ length: terms.questionCount }, (_, streak) =>
    rightAnswerScore(terms, elapsedMs, streak),
  );
  return sumScores(answers).total + perfectBonus(terms.pointsPerAnswer, terms.questionCount);
}

export function maxScore(terms: QuizTerms): number {
  return perfectRun(terms, 0);
}

export function maxScoreUntimed(terms: QuizTerms): number {
  return perfectRun(terms, terms.timeLimitMs);
}

/** A perfect run on Normal with no time bonus, so that a slow reader can master every cell. */
export function masteryScore(questionCount: number): number {
  return maxScoreUntimed(quizTerms(Difficulty.NORMAL, 1, questionCount));
}
