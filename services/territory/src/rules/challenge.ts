import { Artifact } from "@orrery/protocol/territory/v1/artifacts";
import type { AttemptStarted } from "@orrery/protocol/territory/v1/journey_events";
import { type ChallengeKind, Difficulty, type Twist } from "@orrery/protocol/territory/v1/play";
import { Offer } from "@orrery/protocol/territory/v1/territory";
import type { Random } from "@orrery/rules";
import { masteryScore as miniGameMastery, terms } from "../shared/index.ts";
import { paceOf, timeFor } from "../shared/questions/index.ts";
import type { Journey } from "./journey-state.ts";
import { gameOf } from "./mini-games.ts";
import { masteryScore, maxScore, type PlayedDifficulty, quizTerms } from "./scoring.ts";
import { pinQuestion } from "./shuffling.ts";
import type { Lesson } from "./syllabus.ts";
import { twistOn } from "./twist.ts";
import type { Stage, World } from "./world.ts";

/** All that makes one attempt differ from another at the same challenge. */
export interface Conditions {
  readonly difficulty: PlayedDifficulty;
  readonly level: number;
  readonly codex: boolean;
  readonly compass: boolean;
  readonly seed: string;
  readonly miniGameRulesVersion: number;
  /** Orders a quiz's choices. No player may be able to repeat its draws. */
  readonly shuffle: Random;
}

/** What a cell offers in one round. */
export interface Challenge {
  readonly kind: ChallengeKind;
  readonly round: number;
  readonly masteryScore: number;
  /** Unset for a mini-game. */
  readonly lesson?: Lesson;
  /** Unset for a quiz. */
  readonly twist?: Twist;
  /** Its `maxCoins` is left at 0. */
  offer(difficulty: PlayedDifficulty, level: number): Offer;
  pin(conditions: Conditions): AttemptStarted["challenge"];
}

export function orNormal(difficulty: Difficulty): PlayedDifficulty {
  return difficulty === Difficulty.UNSPECIFIED ? Difficulty.NORMAL : difficulty;
}

export function abilitiesOf({ artifacts }: Journey): Pick<Conditions, "codex" | "compass"> {
  return { codex: artifacts.includes(Artifact.CODEX), compass: artifacts.includes(Artifact.COMPASS) };
}

export function lessonOn({ board, layout, syllabus }: Stage, cellId: string, round: number): Lesson {
  const site = layout.quizSite(cellId) ?? board.site(cellId);
  if (!site) throw new Error(`${cellId} is not on the map`);
  return (
    syllabus.pinned(layout.cell(cellId)?.questionIndexes ?? []) ??
    syllabus.dealt(layout.dealt(cellId), round) ??
    syllabus.lesson(site, round)
  );
}

export function challengeOn(world: World, cellId: string, round: number): Challenge {
  const kind = world.layout.kindOf(cellId, round);
  const game = gameOf(kind);
  if (game) {
    const twist = twistOn(world.board, cellId);
    return {
      kind,
      round,
      twist,
      masteryScore: miniGameMastery(game),
      offer(difficulty, level) {
        const { highestScore, limitMs, estimatedMs, goal } = terms(game, difficulty, level, twist);
        return Offer.fromPartial({ difficulty, maxScore: highestScore, durationMs: limitMs, estimatedMs, goal });
      },
      pin: ({ seed, level, compass, miniGameRulesVersion: rulesVersion }) => ({
        $case: "miniGame",
        value: { kind, setup: { seed, level, compass, rulesVersion, twist } },
      }),
    };
  }
  const lesson = lessonOn(world, cellId, round);
  const termsAt = (difficulty: PlayedDifficulty, level: number): ReturnType<typeof quizTerms> =>
    quizTerms(difficulty, level, lesson.hand(difficulty).length, world.layout.plan.passPercent);
  return {
    kind,
    round,
    lesson,
    masteryScore: masteryScore(lesson.hand(Difficulty.NORMAL).length),
    offer(difficulty, level) {
      const quiz = termsAt(difficulty, level);
      const durationMs = lesson
        .hand(difficulty)
        .reduce((sum, { question }) => sum + timeFor(paceOf(question), quiz.timeLimitMs), 0);
      const times = { durationMs, estimatedMs: Math.round(durationMs / 2), questionTimeMs: quiz.timeLimitMs };
      return Offer.fromPartial({ difficulty, maxScore: maxScore(quiz), ...quiz, ...times });
    },
    pin({ difficulty, level, codex, shuffle }) {
      const { passMark, timeLimitMs, pointsPerAnswer } = termsAt(difficulty, level);
      const questions = lesson.hand(difficulty).map((card) => pinQuestion(card, { codex, shuffle }));
      const { bankHash } = world.edition;
      const value = { bankHash, oneTopic: lesson.oneTopic, questions, passMark, timeLimitMs, pointsPerAnswer, codex };
      return { $case: "quiz", value };
    },
  };
}

export function challengeAt(world: World, cellId: string, nowMs: number): Challenge {
  return challengeOn(world, cellId, world.layout.roundAt(cellId, nowMs).round);
}
