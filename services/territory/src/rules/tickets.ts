import type { CheckInProof } from "@orrery/protocol/territory/v1/check_in";
import { accept, type Context, type Decision, refuse } from "@orrery/rules";
import { abilitiesOf } from "./challenge.ts";
import type { Refereeing } from "./challenge-rules.ts";
import { checkInOffline } from "./check-ins.ts";
import { after } from "./evolve-journey.ts";
import { barrier, CELL_NOT_FOUND, completedEver, levelOf, outlookOf } from "./exploration.ts";
import { type Journey, type JourneyEvent, RULES_VERSION, type TicketState } from "./journey-state.ts";
import { levelAt } from "./levels.ts";
import { judgeRun, MINI_GAME_RULES_VERSION, type Run } from "./mini-games.ts";
import type { Submission } from "./offline-attempt.ts";
import { settle } from "./settlement.ts";
import { catchUp, stakesOf } from "./stakes.ts";
import type { World } from "./world.ts";

/** Years of play on one download. It bounds what a ticket remembers. */
export const MAX_TICKET_NUMBER = 100_000;
export const TICKET_NOT_FOUND = refuse("ticket_not_found", "That ticket is not one of yours in this world.");

export interface CountOffline extends Submission {
  readonly type: "CountOffline";
  readonly playerId: string;
  readonly world: World;
  /** The edition that the ticket pinned. */
  readonly ticketWorld: World;
  readonly run: Run;
  readonly checkIn?: CheckInProof | undefined;
}

export function issueTicket(
  journey: Journey,
  world: World,
  { content, nowMs, random }: Context<Refereeing>,
): JourneyEvent[] {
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
    challengeRulesHash: content.hash,
    ...abilitiesOf(journey),
  };
  // What the device shows as open must still be open when its results arrive.
  return [...catchUp(journey, outlookOf(journey, world)), issued];
}

export function findTicket({ tickets }: Journey, ticketId: string): TicketState | undefined {
  return tickets.find(({ issued }) => issued.ticketId === ticketId);
}

/** Play elsewhere has left its mini-games too easy to rank. One level is allowed, for a device that was slow to renew it. */
function isOutgrown({ cells }: Journey, { issued, completedCells }: TicketState): boolean {
  return levelAt(completedEver(cells) - completedCells) > issued.level + 1;
}

/**
 * The challenge is the ticket's. What it opens is today's, unless a new edition has shut or removed the cell, which must
 * not cost the player their result. A refused number is not used up.
 */
export function countOffline(
  journey: Journey,
  command: CountOffline,
  { content, nowMs }: Context<Refereeing>,
): Decision<JourneyEvent> {
  const { offlineAttempt, markAll, quizOutcome } = content.rules;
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
  const arrival = checkInOffline(journey, [command.world, ticketWorld], cellId, command.checkIn);
  if ("code" in arrival) return arrival;

  const { challenge } = attempt.pinned;
  const quiz = challenge?.$case === "quiz" ? challenge.value : undefined;
  const unranked = quiz ? ticketWorld.layout.plan.deviceMarking : isOutgrown(journey, ticket);
  const marked = quiz ? markAll(quiz, cellId, command.answers, unranked, ticketWorld.syllabus.bank) : [];
  if ("code" in marked) return marked;
  const availableMs = nowMs - ticket.issued.issuedAtMs - ticket.playedMs;
  const outcome = quiz ? quizOutcome(quiz, marked) : judgeRun(journey, command.run, { availableMs, nowMs });
  if ("code" in outcome) return outcome;

  const recorded = [...catchUp(journey, outlook), ...arrival];
  const stakes = stakesOf(journey, world, outlook, { cellId, masteryScore: attempt.masteryScore });
  const since = { ticketIssuedAtMs: ticket.issued.issuedAtMs };
  const counted = { ...outcome, ...since, unranked, ticketId, ticketNumber: number };
  const answers = marked.map((each) => ({ ...each, ...since }));
  return accept(...recorded, ...answers, ...settle(after(journey, recorded), { ...attempt.pinned, stakes }, counted));
}
