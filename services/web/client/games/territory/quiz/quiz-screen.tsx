import { Artifact } from "@orrery/protocol/territory/v1/artifacts";
import { type Attempt, AttemptStatus, type Quiz } from "@orrery/protocol/territory/v1/play";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { AnimatedNumber, Button, Confirm, Countdown, Icon, Screen, useWakeLock } from "#kit";
import { Relic } from "../art/emblems.tsx";
import { Hex } from "../art/hex.tsx";
import { terrainLook } from "../art/looks.ts";
import { cellName } from "../map/cell-name.ts";
import type { ChartCell } from "../map/chart.ts";
import { difficultyNames } from "../names.ts";
import { isSealed } from "../offline/sitting.ts";
import { t } from "./messages.ts";
import { Question } from "./question.tsx";
import "./quiz.css";
import { VERDICT_ICONS, Verdict, verdictOf } from "./verdict.tsx";

/** What the player can do, whether the server or the device runs the quiz. */
export interface QuizMoves {
  /** Resolves with undefined when the answer was not taken. */
  answer(choice: number): Promise<unknown>;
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
  const marked = quiz.question ? undefined : quiz.marked.at(-1);
  const shown = quiz.question ?? marked;
  const number = shown?.number ?? 1;
  const title = cell ? cellName(cell) : t.quiz;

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
      {shown && (
        <Question
          key={number}
          heading={t.question(number, quiz.questionCount)}
          question={shown}
          marked={marked}
          onChoose={moves.answer}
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
        <Confirm
          title={t.giveUpTitle}
          action={t.giveUp}
          danger
          pending={moves.isGivingUp}
          onConfirm={moves.giveUp}
          onClose={() => setLeaving(false)}
        >
          <p>{attempt.matchId ? t.giveUpTeam : t.giveUpText}</p>
        </Confirm>
      )}
    </Screen>
  );
}

/** A bead for each question, and the streak. */
function Trail({ quiz }: { quiz: Quiz }): JSX.Element {
  const numbers = Array.from({ length: quiz.questionCount }, (_, index) => index + 1);
  const label = quiz.marked.some(isSealed)
    ? t.question(quiz.marked.length, quiz.questionCount)
    : t.progress(quiz.rightAnswers, quiz.passMark);
  return (
    <div class="territory-trail">
      <div role="img" aria-label={label}>
        {numbers.map((number) => {
          const marked = quiz.marked[number - 1];
          const waiting = number === quiz.question?.number ? "open" : "ahead";
          const mark = marked && verdictOf(marked);
          return (
            <span key={number} data-mark={mark ?? waiting}>
              {mark && <Icon name={VERDICT_ICONS[mark]} />}
            </span>
          );
        })}
      </div>
      {quiz.codex && (
        <span class="territory-codex" role="img" aria-label={t.codex} title={t.codex}>
          <Relic artifact={Artifact.CODEX} />
        </span>
      )}
      {quiz.streak > 1 && (
        <span key={quiz.streak} class="territory-streak chip">
          <Icon name="flame" /> {t.streak(quiz.streak)}
        </span>
      )}
    </div>
  );
}
