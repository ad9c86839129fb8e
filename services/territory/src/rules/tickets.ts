import type { AttemptStarted, PinnedQuiz, TicketIssued } from "@orrery/protocol/territory/v1/journey_events";
import type { OfflineAnswer, SubmitOfflineResultRequest } from "@orrery/protocol/territory/v1/offline";
import { accept, type Context, type Decision, Random, type Refused, refuse } from "@orrery/rules";
import { abilitiesOf, type Conditions, challengeAt, orNormal } from "./challenge.ts";
import { after } from "./evolve-journey.ts";
import { barrier, CELL_NOT_FOUND, completedEver, levelOf, outlookOf } from "./exploration.ts";
import { type Journey, type JourneyEvent, RULES_VERSION, type TicketState } from "./journey-state.ts";
import { levelAt } from "./levels.ts";
import { judgeRun, MINI_GAME_RULES_VERSION, type Run } from "./mini-games.ts";
import { type Marking, marking, quizOutcome } from "./quiz.ts";
import type { PlayedDifficulty } from "./scoring.ts";
import { settle } from "./settlement.ts";
import { catchUp, stakesOf } from "./stakes.ts";
import type { World } from "./world.ts";

/** Years of play on one download. It bounds what a ticket remembers. */
export const MAX_TICKET_NUMBER = 100_000;
export const TICKET_NOT_FOUND = refuse("ticket_not_found", "That ticket is not one of yours in this world.");

type Submission = Pick<SubmitOfflineResultRequest, "ticketId" | "number" | "cellId" | "difficulty" | "answers">;

export interface CountOffline extends Submission {
  readonly type: "CountOffline";
  readonly playerId: string;
  readonly world: World;
  /** The edition that the ticket pinned. */
  readonly ticketWorld: World;
  readonly run: Run;
}

export function issueTicket(journey: Journey, world: World, { nowMs, random }: Context<unknown>): JourneyEvent[] {
  const issued: JourneyEvent = {
    type: "TicketIssued",
    ticketId: random.token(),
    seed: random.token(),
    shuffleSeed: random.token(),
    edition: world.edition,
    issuedAtMs: nowMs,
    level: levelOf(journey),
    rulesVersion: RULES_VERSION,
    miniGameRulesVersion: MINI_GAME_RULES_VERSION,
    ...abilitiesOf(journey),
  };
  // What the device shows as open must still be open when its results arrive.
  return [...catchUp(journey, outlookOf(journey, world)), issued];
}

export function findTicket({ tickets }: Journey, ticketId: string): TicketState | undefined {
  return tickets.find(({ issued }) => issued.ticketId === ticketId);
}

function conditionsOf(ticket: TicketIssued, difficulty: PlayedDifficulty, number: number): Conditions {
  return { ...ticket, difficulty, seed: `${ticket.seed}:${number}`, shuffle: new Random(ticket.shuffleSeed) };
}

/** The attempt that the device played. Of its stakes, only the mastery score is known from the ticket. */
export function offlineAttempt(
  ticket: TicketIssued,
  ticketWorld: World,
  { playerId, cellId, number, ...submission }: Submission & { playerId: string },
): { pinned: AttemptStarted; masteryScore: number } | undefined {
  if (!ticketWorld.board.has(cellId)) return undefined;
  const difficulty = orNormal(submission.difficulty);
  const { round, masteryScore, pin } = challengeAt(ticketWorld, cellId, ticket.issuedAtMs);
  const pinned = {
    playerId,
    worldId: ticketWorld.worldId,
    attemptId: `${ticket.ticketId}-${number}`,
    cellId,
    difficulty,
    round,
    level: ticket.level,
    rulesVersion: ticket.rulesVersion,
    startedAtMs: ticket.issuedAtMs,
    matchId: "",
    stakes: undefined,
    challenge: pin(conditionsOf(ticket, difficulty, number)),
  };
  return { pinned, masteryScore };
}

function markAll(quiz: PinnedQuiz, cellId: string, answers: OfflineAnswer[], timed: boolean): Marking[] | Refused {
  const fits = ({ choice }: OfflineAnswer, at: number): boolean =>
    (choice ?? 0) < (quiz.questions[at]?.order.length ?? 0);
  if (answers.length !== quiz.questions.length || !answers.every(fits)) {
    return refuse("invalid_answers", `That quiz takes ${quiz.questions.length} answers, each one of its choices.`);
  }
  const marked: Marking[] = [];
  for (const { choice, elapsedMs } of answers) {
    const answer = { cellId, chosen: choice, elapsedMs: timed ? elapsedMs : quiz.timeLimitMs };
    marked.push({ ...marking(quiz, marked, answer), offline: true });
  }
  return marked;
}

/** Play elsewhere has left its mini-games too easy to rank. One level is allowed, for a device that was slow to renew it. */
function isOutgrown({ cells }: Journey, { issued, completedCells }: TicketState): boolean {
  return levelAt(completedEver(cells) - completedCells) > issued.level + 1;
}

/**
 * The challenge is the ticket's. What it opens is today's, unless a new edition has shut or removed the cell, which must
 * not cost the player their result. A refused number is not used up.
 */
export function countOffline(journey: Journey, command: CountOffline, nowMs: number): Decision<JourneyEvent> {
  const { ticketId, number, cellId, ticketWorld } = command;
  const ticket = findTicket(journey, ticketId);
  if (!ticket) return TICKET_NOT_FOUND;
  if (number < 1 || number > MAX_TICKET_NUMBER) {
    return refuse("invalid_number", `A ticket's attempts are numbered from 1 to ${MAX_TICKET_NUMBER}.`);
  }
  if (ticket.countedNumbers.includes(number)) return refuse("already_counted", "That result has already been counted.");
  const attempt = offlineAttempt(ticket.issued, ticketWorld, command);
  if (!attempt) return CELL_NOT_FOUND;
  const world = barrier(outlookOf(journey, command.world), command.world, cellId) ? ticketWorld : command.world;
  const outlook = outlookOf(journey, world);
  const refused = barrier(outlook, world, cellId);
  if (refused) return refused;

  const { challenge } = attempt.pinned;
  const quiz = challenge?.$case === "quiz" ? challenge.value : undefined;
  const unranked = quiz ? ticketWorld.layout.plan.deviceMarking : isOutgrown(journey, ticket);
  const marked = quiz ? markAll(quiz, cellId, command.answers, unranked) : [];
  if ("code" in marked) return marked;
  const availableMs = nowMs - ticket.issued.issuedAtMs - ticket.playedMs;
  const outcome = quiz ? quizOutcome(quiz, marked) : judgeRun(journey, command.run, { availableMs, nowMs });
  if ("code" in outcome) return outcome;

  const recorded = catchUp(journey, outlook);
  const stakes = stakesOf(journey, world, outlook, { cellId, masteryScore: attempt.masteryScore });
  const counted = { ...outcome, unranked, ticketId, ticketNumber: number };
  return accept(...recorded, ...marked, ...settle(after(journey, recorded), { ...attempt.pinned, stakes }, counted));
}
