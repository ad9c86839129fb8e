import type { AttemptFinished, AttemptStarted } from "@orrery/protocol/territory/v1/journey_events";
import { AttemptStatus, CellState, ChallengeKind } from "@orrery/protocol/territory/v1/play";
import { helped, withMoreTime } from "./helping.ts";
import {
  type AttemptState,
  challengeKey,
  isCompleted,
  type Journey,
  type JourneyEvent,
  UNPLAYED,
} from "./journey-state.ts";
import { bestsAfter, countedPoints, pinnedHand } from "./known-questions.ts";
import { NO_SCORE, sumScores } from "./scoring.ts";
import { partFinished, partStarted, shareCounted } from "./team-parts.ts";

/** Enough for several devices that download often, while one of them stays offline. */
export const TICKETS_KEPT = 100;

function withAttempt(journey: Journey, change: (attempt: AttemptState) => Partial<AttemptState>): Journey {
  const { attempt } = journey;
  return attempt ? { ...journey, attempt: { ...attempt, ...change(attempt) } } : journey;
}

function started(journey: Journey, pinned: AttemptStarted): Journey {
  return {
    ...partStarted(journey, pinned),
    attempt: { pinned, status: AttemptStatus.PLAYING, score: NO_SCORE, marked: [] },
    beganAtMs: journey.beganAtMs ?? pinned.startedAtMs,
  };
}

function counted(journey: Journey, { ticketId, ticketNumber, playedMs, passed, cellId }: AttemptFinished): Journey {
  const completes = passed && !isCompleted(journey.cells[cellId]);
  const tickets = journey.tickets.map((ticket) =>
    ticket.issued.ticketId === ticketId
      ? {
          ...ticket,
          countedNumbers: [...ticket.countedNumbers, ticketNumber],
          playedMs: ticket.playedMs + playedMs,
          completedCells: ticket.completedCells + Number(completes),
        }
      : ticket,
  );
  return { ...journey, tickets };
}

function quizPassed(journey: Journey, event: AttemptFinished): Journey {
  const { cellId, ticketId, score = NO_SCORE } = event;
  const points = Math.max(journey.quizPoints[cellId] ?? 0, countedPoints(event));
  const challenge = ticketId ? undefined : journey.attempt?.pinned.challenge;
  // In the events of 0.1.0, no QuestionBestsRaised follows.
  const isUnrecorded = challenge?.$case === "quiz" && !challenge.value.questions[0]?.identity;
  const raised =
    isUnrecorded && bestsAfter(journey, pinnedHand(challenge.value), { coins: score.total, points: score.total });
  return {
    ...journey,
    quizPoints: { ...journey.quizPoints, [cellId]: points },
    questionBests: raised ? { ...journey.questionBests, ...raised } : journey.questionBests,
  };
}

function finished(journey: Journey, event: AttemptFinished): Journey {
  const { cellId, passed, score = NO_SCORE, result } = event;
  const status = passed ? AttemptStatus.PASSED : AttemptStatus.FAILED;
  const ended = event.ticketId ? counted(journey, event) : withAttempt(journey, () => ({ status, score, result }));
  const scored = passed && event.kind === ChallengeKind.QUIZ ? quizPassed(ended, event) : ended;
  const next = { ...partFinished(scored, event), playedMs: journey.playedMs + event.playedMs };
  if (!passed || !result) return next;
  const bests = { ...next.bests, [challengeKey(event)]: Math.max(result.previousBest, score.total) };
  if (result.cellState === CellState.UNSEEN) return { ...next, bests };
  const cell = {
    state: result.cellState,
    bestScore: Math.max(next.cells[cellId]?.bestScore ?? 0, countedPoints(event)),
  };
  return { ...next, bests, cells: { ...next.cells, [cellId]: cell } };
}

export function evolveJourney(journey: Journey, event: JourneyEvent): Journey {
  switch (event.type) {
    case "AttemptStarted":
      return started(journey, event);
    case "QuestionAsked":
      return withAttempt(journey, ({ helperIds }) => ({
        open: withMoreTime(event, helperIds?.length),
        isPaused: false,
      }));
    case "HelpReceived":
      return withAttempt(journey, (attempt) => helped(attempt, event.helperId));
    case "QuestionWithdrawn":
      return withAttempt(journey, () => ({ open: undefined, isPaused: true }));
    case "QuestionBestsRaised":
      return { ...journey, questionBests: { ...journey.questionBests, ...event.bests } };
    case "DeadlineExtended":
      return withAttempt(journey, ({ open }) => ({ open: open && { ...open, dueAtMs: event.dueAtMs } }));
    case "QuestionMarked":
      if (event.offline) return journey;
      return withAttempt(journey, ({ marked, score }) => ({
        open: undefined,
        marked: [...marked, event],
        score: sumScores([score, event.score ?? NO_SCORE]),
      }));
    case "AttemptFinished":
      return finished(journey, event);
    case "AttemptAbandoned":
      return withAttempt(journey, () => ({ status: AttemptStatus.ABANDONED, open: undefined }));
    case "CellsOpened": {
      const opened = Object.fromEntries(event.cellIds.map((cellId) => [cellId, UNPLAYED]));
      return { ...journey, cells: { ...opened, ...journey.cells } };
    }
    case "CheckedIn": {
      const reached = Object.fromEntries(event.cellIds.map((cellId) => [cellId, event.way]));
      return { ...journey, checkIns: { ...journey.checkIns, ...reached } };
    }
    case "CellShared":
      return { ...journey, cells: { ...journey.cells, [event.cellId]: { state: CellState.COMPLETED, bestScore: 0 } } };
    case "ShareCounted":
      return shareCounted(journey, event);
    case "ChapterOpened":
      return { ...journey, chapters: event.number };
    case "FragmentFound":
      return { ...journey, fragments: [...journey.fragments, event] };
    case "ArtifactWon":
      return { ...journey, artifacts: [...journey.artifacts, event.artifact] };
    case "AchievementEarned":
      return { ...journey, achievements: [...journey.achievements, { name: event.name, coins: event.coins }] };
    case "TicketIssued": {
      const tickets = [...journey.tickets, { issued: event, countedNumbers: [], playedMs: 0, completedCells: 0 }].slice(
        -TICKETS_KEPT,
      );
      return { ...journey, tickets, beganAtMs: journey.beganAtMs ?? event.issuedAtMs };
    }
    case "PlaceLeft":
      return { ...journey, movedTo: event.toPlayerId };
    case "PlaceTaken": {
      const { type: _, playerId: _to, worldId: _in, fromPlayerId: _from, ...won } = event;
      // Its own tickets stay good, so results that wait on a device count once the place is back there.
      return { ...journey, ...won, ...(journey.movedTo && { movedTo: undefined, attempt: undefined, parts: [] }) };
    }
    case "ArtifactAssembled":
    case "TeamPartEnded":
    case "RewardEarned":
      return journey;
  }
}

/** The journey as it will be once `events` are applied. */
export function after(journey: Journey, events: readonly JourneyEvent[]): Journey {
  return events.reduce(evolveJourney, journey);
}
