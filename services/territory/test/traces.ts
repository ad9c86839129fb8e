import type { Traces } from "@orrery/e2e/soak/traces.ts";
import {
  AttemptFinished,
  AttemptStarted,
  QuestionAsked,
  QuestionMarked,
} from "@orrery/protocol/territory/v1/journey_events";
import { ChallengeKind } from "@orrery/protocol/territory/v1/play";

const attemptOf = ({ attempt }) => attempt.attemptId;
/** The log has a response in the bank's order and without its words, so only this much can be compared. */
const shapeOf = (response) => response?.parts.map(({ choice }) => (choice === undefined ? "words" : "a choice")).join();

export const traces: Traces = {
  expected: {
    "TerritoryService.startAttempt": (_, answer) => [`attempt ${attemptOf(answer)} started`],
    // The first question is asked as the attempt starts.
    "TerritoryService.nextQuestion": ({ attemptId, questionNumber }) =>
      questionNumber > 1 ? [`question ${questionNumber} of ${attemptId} asked`] : [],
    "TerritoryService.answerQuestion": ({ attemptId, questionNumber, choice, response }) => [
      `question ${questionNumber} of ${attemptId} answered with ${choice ?? shapeOf(response)}`,
    ],
    "TerritoryService.submitRun": ({ attemptId }) => [`a run for ${attemptId}`],
    "TeamService.beginTeamAttempt": (_, answer) => [`attempt ${attemptOf(answer)} started`],
    "OfflineService.submitOfflineResult": ({ ticketId, number }) => [`result ${number} of ticket ${ticketId}`],
  },
  found: {
    "territory.team": {
      TeamStarted: (id) => [`match ${id} started`],
      TeamFinished: (id) => [`match ${id} ended`],
    },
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
        const { number, chosen, response, offline } = QuestionMarked.decode(data);
        const given = chosen ?? shapeOf(response);
        return given === undefined || offline ? [] : [`question ${number} of ${attemptId} answered with ${given}`];
      },
      AttemptFinished(_, data) {
        const { attemptId, kind, ticketId, ticketNumber } = AttemptFinished.decode(data);
        if (ticketId) return [`result ${ticketNumber} of ticket ${ticketId}`];
        return [`attempt ${attemptId} ended`, ...(kind === ChallengeKind.QUIZ ? [] : [`a run for ${attemptId}`])];
      },
    },
  },
};
