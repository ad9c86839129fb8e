import { type Attempt, AttemptStatus, type Quiz } from "@orrery/protocol/territory/v1/play";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { AnimatedNumber, Button, Confirm, Countdown, Icon, language, Screen } from "#kit";
import { Hex } from "../art/hex.tsx";
import { terrainLook } from "../art/looks.ts";
import { cellName } from "../map/cell-name.ts";
import type { ChartCell } from "../map/chart.ts";
import { difficultyNames } from "../names.ts";
import { territory } from "../territory.ts";
import { t } from "./messages.ts";
import { Question } from "./question.tsx";
import "./quiz.css";
import { Verdict } from "./verdict.tsx";

interface QuizScreenProps {
  readonly worldId: string;
  readonly attempt: Attempt;
  readonly quiz: Quiz;
  /** Unknown until the map has loaded, which a running clock does not wait for. */
  readonly cell: ChartCell | undefined;
  onDone(): void;
}

export function QuizScreen({ worldId, attempt, quiz, cell, onDone }: QuizScreenProps): JSX.Element {
  const answer = territory.useCommand("answerQuestion");
  const next = territory.useCommand("nextQuestion");
  const abandon = territory.useCommand("abandonAttempt");
  const [isLeaving, setLeaving] = useState(false);

  const { attemptId } = attempt;
  const isOver = attempt.status !== AttemptStatus.PLAYING;
  const marked = quiz.question ? undefined : quiz.marked.at(-1);
  const shown = quiz.question ?? marked;
  const number = shown?.number ?? 1;
  const request = { worldId, attemptId, language: language.value };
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
        <p class="territory-quiz-score">
          <span class="eyebrow">{t.score}</span>
          <AnimatedNumber value={attempt.score?.total ?? 0} />
        </p>
        <Button icon="close" label={t.giveUp} disabled={isOver} onClick={() => setLeaving(true)} />
      </div>
      <Trail quiz={quiz} />
      {shown && (
        <Question
          key={number}
          heading={t.question(number, quiz.questionCount)}
          question={shown}
          marked={marked}
          onChoose={(choice) => answer.run({ ...request, questionNumber: number, choice })}
        >
          {quiz.question && <Countdown deadlineMs={quiz.question.dueAtMs} totalMs={quiz.question.timeLimitMs} />}
        </Question>
      )}
      <Verdict
        marked={marked}
        action={isOver ? t.seeResults : t.next}
        pending={next.pending}
        onNext={isOver ? onDone : () => next.run({ ...request, questionNumber: number + 1 })}
      />
      {isLeaving && !isOver && (
        <Confirm
          title={t.giveUpTitle}
          action={t.giveUp}
          danger
          pending={abandon.pending}
          onConfirm={() => abandon.run({ worldId, attemptId })}
          onClose={() => setLeaving(false)}
        >
          <p>{t.giveUpText}</p>
        </Confirm>
      )}
    </Screen>
  );
}

/** A bead for each question, and the streak. */
function Trail({ quiz }: { quiz: Quiz }): JSX.Element {
  const numbers = Array.from({ length: quiz.questionCount }, (_, index) => index + 1);
  return (
    <div class="territory-trail">
      <div role="img" aria-label={t.progress(quiz.rightAnswers, quiz.passMark)}>
        {numbers.map((number) => {
          const marked = quiz.marked[number - 1];
          const waiting = number === quiz.question?.number ? "open" : "ahead";
          return (
            <span key={number} data-mark={marked ? (marked.right ? "right" : "wrong") : waiting}>
              {marked && <Icon name={marked.right ? "check" : "close"} />}
            </span>
          );
        })}
      </div>
      {quiz.streak > 1 && (
        <span key={quiz.streak} class="territory-streak chip">
          <Icon name="flame" /> {t.streak(quiz.streak)}
        </span>
      )}
    </div>
  );
}
