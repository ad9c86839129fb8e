import type { Attempt, Quiz } from "@orrery/protocol/territory/v1/play";
import type { ComponentChildren, JSX } from "preact";
import { language } from "#kit";
import type { ChartCell } from "../map/chart.ts";
import { type QuizMoves, QuizScreen } from "../quiz/quiz-screen.tsx";
import { territory } from "../territory.ts";

interface LiveQuizProps {
  readonly worldId: string;
  readonly attempt: Attempt;
  readonly quiz: Quiz;
  readonly cell: ChartCell | undefined;
  readonly children?: ComponentChildren;
  onDone(): void;
}

/** A quiz that the server asks and marks. */
export function LiveQuiz({ worldId, ...screen }: LiveQuizProps): JSX.Element {
  const answer = territory.useCommand("answerQuestion");
  const next = territory.useCommand("nextQuestion");
  const abandon = territory.useCommand("abandonAttempt");
  const { attemptId } = screen.attempt;
  const request = { worldId, attemptId, language: language.value, questionNumber: screen.quiz.marked.length + 1 };
  const moves: QuizMoves = {
    answer: (response) => answer.run({ ...request, response }),
    next: () => next.run(request),
    giveUp: () => abandon.run({ worldId, attemptId }),
    isAsking: next.pending,
    isGivingUp: abandon.pending,
  };
  return <QuizScreen {...screen} moves={moves} />;
}
