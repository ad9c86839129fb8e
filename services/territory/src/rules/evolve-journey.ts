import type { AttemptFinished, AttemptStarted } from "@orrery/protocol/territory/v1/journey_events";
import { AttemptStatus, CellState } from "@orrery/protocol/territory/v1/play";
import { type AttemptState, challengeKey, type Journey, type JourneyEvent, UNPLAYED } from "./journey-state.ts";
import { NO_SCORE, sumScores } from "./scoring.ts";

/** Enough for several devices that download often, while one of them stays offline. */
export const TICKETS_KEPT = 100;
const MATCHES_KEPT = 20;

function withAttempt(journey: Journey, change: (attempt: AttemptState) => Partial<AttemptState>): Journey {
  const { attempt } = journey;
  return attempt ? { ...journey, attempt: { ...attempt, ...change(attempt) } } : journey;
}

function started(journey: Journey, pinned: AttemptStarted): Journey {
  return {
    ...journey,
    attempt: { pinned, status: AttemptStatus.PLAYING, score: NO_SCORE, marked: [] },
    matchIds: pinned.matchId ? [...journey.matchIds, pinned.matchId].slice(-MATCHES_KEPT) : journey.matchIds,
    beganAtMs: journey.beganAtMs ?? pinned.startedAtMs,
  };
}

function counted(journey: Journey, { ticketId, ticketNumber, playedMs }: AttemptFinished): Journey {
  const tickets = journey.tickets.map((ticket) =>
    ticket.issued.ticketId === ticketId
      ? { ...ticket, countedNumbers: [...ticket.countedNumbers, ticketNumber], playedMs: ticket.playedMs + playedMs }
      : ticket,
  );
  return { ...journey, tickets };
}

function finished(journey: Journey, event: AttemptFinished): Journey {
  const { cellId, passed, score = NO_SCORE, result } = event;
  const status = passed ? AttemptStatus.PASSED : AttemptStatus.FAILED;
  const ended = event.ticketId ? counted(journey, event) : withAttempt(journey, () => ({ status, score, result }));
  const next = { ...ended, playedMs: journey.playedMs + event.playedMs };
  if (!passed || !result) return next;
  const bests = { ...next.bests, [challengeKey(event)]: Math.max(result.previousBest, score.total) };
  if (result.cellState === CellState.UNSEEN) return { ...next, bests };
  const cell = { state: result.cellState, bestScore: Math.max(next.cells[cellId]?.bestScore ?? 0, score.total) };
  return { ...next, bests, cells: { ...next.cells, [cellId]: cell } };
}

export function evolveJourney(journey: Journey, event: JourneyEvent): Journey {
  switch (event.type) {
    case "AttemptStarted":
      return started(journey, event);
    case "QuestionAsked":
      return withAttempt(journey, () => ({ open: event }));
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
    case "CellShared":
      return { ...journey, cells: { ...journey.cells, [event.cellId]: { state: CellState.COMPLETED, bestScore: 0 } } };
    case "ChapterOpened":
      return { ...journey, chapters: event.number };
    case "FragmentFound":
      return { ...journey, fragments: [...journey.fragments, event] };
    case "ArtifactWon":
      return { ...journey, artifacts: [...journey.artifacts, event.artifact] };
    case "AchievementEarned":
      return { ...journey, achievements: [...journey.achievements, { name: event.name, coins: event.coins }] };
    case "TicketIssued": {
      const tickets = [...journey.tickets, { issued: event, countedNumbers: [], playedMs: 0 }].slice(-TICKETS_KEPT);
      return { ...journey, tickets, beganAtMs: journey.beganAtMs ?? event.issuedAtMs };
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
