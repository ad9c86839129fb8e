import type { Traces } from "@orrery/e2e/soak/logs.ts";
import {
  AttemptFinished,
  AttemptStarted,
  QuestionAsked,
  QuestionMarked,
} from "@orrery/protocol/territory/v1/journey_events";
import { ChallengeKind } from "@orrery/protocol/territory/v1/play";

const attemptOf = ({ attempt }) => attempt.attemptId;

export const traces: Traces = {
  expected: {
    "TerritoryService.startAttempt": (_, answer) => [`attempt ${attemptOf(answer)} started`],
    // The first question is asked as the attempt starts.
    "TerritoryService.nextQuestion": ({ attemptId, questionNumber }) =>
      questionNumber > 1 ? [`question ${questionNumber} of ${attemptId} asked`] : [],
    "TerritoryService.answerQuestion": ({ attemptId, questionNumber, choice }) => [
      `question ${questionNumber} of ${attemptId} answered with ${choice}`,
    ],
    "TerritoryService.submitRun": ({ attemptId }) => [`a run for ${attemptId}`],
  },
  found: {
    "territory.journey": {
      AttemptStarted(_, data, memo) {
        memo.attemptId = AttemptStarted.decode(data).attemptId;
        return [`attempt ${memo.attemptId} started`];
      },
      QuestionAsked(_, data, { attemptId }) {
        const { number } = QuestionAsked.decode(data);
        return number > 1 ? [`question ${number} of ${attemptId} asked`] : [];
      },
      QuestionMarked(_, data, { attemptId }) {
        const { number, chosen } = QuestionMarked.decode(data);
        return chosen === undefined ? [] : [`question ${number} of ${attemptId} answered with ${chosen}`];
      },
      AttemptFinished(_, data) {
        const { attemptId, kind } = AttemptFinished.decode(data);
        return [`attempt ${attemptId} ended`, ...(kind === ChallengeKind.QUIZ ? [] : [`a run for ${attemptId}`])];
      },
    },
  },
};
