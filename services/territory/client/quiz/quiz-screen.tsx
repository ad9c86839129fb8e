import { type Attempt, AttemptStatus, type Quiz } from "@orrery/protocol/territory/v1/play";
import type { Response } from "@orrery/protocol/territory/v1/response";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { AnimatedNumber, Button, Countdown, Notice, Screen, useBack, useTapGuard, useWakeLock } from "#kit";
import { Hex } from "../art/hex.tsx";
import { terrainLook } from "../art/looks.ts";
import { cellName } from "../map/cell-name.ts";
import type { ChartCell } from "../map/chart.ts";
import { difficultyNames } from "../names.ts";
import { t } from "./messages.ts";
import { Question } from "./question.tsx";
import "./quiz.css";
import { GiveUp } from "../play/give-up.tsx";
import { Trail } from "./trail.tsx";
import { Verdict } from "./verdict.tsx";

/** What the player can do, whether the server or the device runs the quiz. */
export interface QuizMoves {
  /** Resolves with undefined when the answer was not taken. */
  answer(response: Response): Promise<unknown>;
  next(): void;
  giveUp(): void;
  readonly isAsking?: boolean;
  readonly isGivingUp?: boolean;
}

interface QuizScreenProps {
  readonly attempt: Attempt;
  readonly quiz: Quiz;
  /** Unknown until the map has loaded, which a running clock does not wait for. */
  readonly cell: ChartCell | undefined;
  readonly moves: QuizMoves;
  /** Shown above the question. */
  readonly children?: ComponentChildren;
  onDone(): void;
}

export function QuizScreen({ attempt, quiz, cell, moves, children, onDone }: QuizScreenProps): JSX.Element {
  const [isLeaving, setLeaving] = useState(false);

  const isOver = attempt.status !== AttemptStatus.PLAYING;
  useWakeLock(!isOver);
  const marked = quiz.question || quiz.paused ? undefined : quiz.marked.at(-1);
  const shown = quiz.question ?? marked;
  const number = shown?.number ?? 1;
  const title = cell ? cellName(cell) : t.quiz;
  useTapGuard(`${number} ${marked ? "marked" : quiz.question ? "open" : "paused"}`);
  // The last verdict may have been far down the page.
  useLayoutEffect(() => void scrollTo(0, 0), [number]);
  useBack(isOver ? onDone : () => setLeaving(true));

  return (
    <Screen title={title} hideTitle width="narrow" class="territory-quiz">
      <div class="territory-quiz-bar">
        {cell && <Hex look={terrainLook(cell.terrain, cell.cellId)} />}
        <p>
          <bdi>{title}</bdi>
          <span class="small muted">
            {difficultyNames[attempt.difficulty]}
            {quiz.topic && ` · ${quiz.topic}`}
          </span>
        </p>
        {attempt.score && (
          <p class="territory-quiz-score">
            <span class="eyebrow">{t.score}</span>
            <AnimatedNumber value={attempt.score.total} />
          </p>
        )}
        <Button icon="close" label={t.giveUp} disabled={isOver} onClick={() => setLeaving(true)} />
      </div>
      {children}
      <Trail quiz={quiz} />
      {quiz.paused && (
        <Notice text={t.paused}>
          <Button kind="primary" size="large" pending={moves.isAsking} onClick={moves.next}>
            {t.resume}
          </Button>
        </Notice>
      )}
      {shown && (
        <Question
          key={number}
          heading={t.question(number, quiz.questionCount)}
          question={shown}
          marked={marked}
          onAnswer={moves.answer}
        >
          {quiz.question && <Countdown deadlineMs={quiz.question.dueAtMs} totalMs={quiz.question.timeLimitMs} />}
        </Question>
      )}
      <Verdict
        marked={marked}
        action={isOver ? t.seeResults : t.next}
        pending={moves.isAsking ?? false}
        onNext={isOver ? onDone : moves.next}
      />
      {isLeaving && !isOver && (
        <GiveUp
          isInTeam={attempt.matchId !== ""}
          isClockRunning={quiz.question !== undefined}
          pending={moves.isGivingUp}
          onConfirm={moves.giveUp}
          onClose={() => setLeaving(false)}
        />
      )}
    </Screen>
  );
}
