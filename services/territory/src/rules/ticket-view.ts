import type { TicketIssued } from "@orrery/protocol/territory/v1/journey_events";
import type { Ticket, TicketCell, TicketQuestion } from "@orrery/protocol/territory/v1/offline";
import { Random } from "@orrery/rules";
import { shownQuestion } from "../shared/questions/index.ts";
import { type ChallengeRules, challengeRules } from "./challenge-rules.ts";
import { isCompleted } from "./journey-state.ts";
import { DIFFICULTIES } from "./scoring.ts";
import type { Card } from "./syllabus.ts";
import { challengeView, type Viewing } from "./world-views.ts";

/** More than anyone plays in a day out, and still a small download. */
export const MAX_TICKET_CELLS = 300;

function cellsWithinReach({ world, outlook }: Viewing): string[] {
  const seen = [...outlook.seen];
  const available = seen.filter(([, cell]) => !isCompleted(cell));
  const reached = new Set((available.length > 0 ? available : seen).map(([cellId]) => cellId));
  // A set's iterator also visits what is added on the way.
  for (const cellId of reached) {
    if (reached.size >= MAX_TICKET_CELLS) break;
    for (const other of world.board.neighbours(cellId)) reached.add(other);
  }
  return [...reached].slice(0, MAX_TICKET_CELLS);
}

/** `viewing` is of the edition and the moment that the ticket pinned. */
export function ticketView(
  viewing: Viewing,
  ticket: TicketIssued,
  { challengeAt, pinQuestion }: ChallengeRules = challengeRules,
): Omit<Ticket, "mapHash"> {
  const { world, outlook, language } = viewing;
  const { ticketId, issuedAtMs, seed, level, codex, compass, miniGameRulesVersion: rulesVersion } = ticket;
  const { deviceMarking } = world.layout.plan;
  const shuffle = new Random(ticket.shuffleSeed);
  const questions: TicketQuestion[] = [];
  const placesByIndex = new Map<number, number>();

  function placeOf(card: Card): number {
    const known = placesByIndex.get(card.index);
    if (known !== undefined) return known;
    const { order, correctChoices, identity, timePercent, seconds } = pinQuestion(card, { codex, shuffle });
    const { question } = card;
    placesByIndex.set(card.index, questions.length);
    questions.push({
      ...shownQuestion(question, order, language),
      correctChoices: deviceMarking ? correctChoices : [],
      key: deviceMarking && (question.kind || question.feedback) ? { question, order } : undefined,
      identity,
      timePercent,
      seconds,
    });
    return questions.length - 1;
  }

  const cells = cellsWithinReach(viewing).map((cellId): TicketCell => {
    const { lesson } = challengeAt(world, cellId, issuedAtMs);
    const hands = DIFFICULTIES.flatMap((difficulty) =>
      lesson ? { difficulty, questions: lesson.hand(difficulty).map(placeOf) } : [],
    );
    const hold = outlook.seen.has(cellId) ? undefined : world.layout.gates.holdOn(cellId, outlook.keys);
    return { challenge: challengeView(viewing, cellId, { level, hasTimeBonus: deviceMarking }), hands, hold };
  });
  const miniGame = { seed, level, compass, rulesVersion };
  return { ticketId, issuedAtMs, miniGame, codex, deviceMarking, cells, questions };
}
