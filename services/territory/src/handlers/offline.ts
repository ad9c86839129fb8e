import { type EditionRef, Stakes } from "@orrery/protocol/territory/v1/journey_events";
import { type OfflineServiceDefinition, Ticket } from "@orrery/protocol/territory/v1/offline";
import { AttemptStatus } from "@orrery/protocol/territory/v1/play";
import { type Handlers, RefusalError } from "@orrery/runtime";
import { attemptSketch } from "../rules/attempt-view.ts";
import { CELL_NOT_FOUND } from "../rules/exploration.ts";
import { journeyId } from "../rules/journey-id.ts";
import { coinsByIdentity } from "../rules/known-questions.ts";
import { withLaterKeys } from "../rules/later-keys.ts";
import { NO_SCORE } from "../rules/scoring.ts";
import { ticketView } from "../rules/ticket-view.ts";
import { findTicket, TICKET_NOT_FOUND } from "../rules/tickets.ts";
import { type Journeys, viewingOf } from "./journeys.ts";
import type { Library } from "./library.ts";
import type { MiniGameReplays } from "./mini-game-replays.ts";

export function offlineHandlers(
  library: Library,
  journeys: Journeys,
  replays: MiniGameReplays,
): Handlers<typeof OfflineServiceDefinition> {
  async function openTicket(worldId: string, playerId: string, ticketId: string) {
    const entry = await library.find(worldId, playerId);
    const journey = await journeys.read(worldId, playerId);
    const ticket = findTicket(journey, ticketId)?.issued;
    if (!ticket) throw RefusalError.from(TICKET_NOT_FOUND);
    const { rules } = await journeys.challenges.byHash(ticket.challengeRulesHash);
    return {
      entry,
      journey,
      ticket,
      rules,
      ticketWorld: await library.editions.open(entry, ticket.edition as EditionRef),
    };
  }

  return {
    async downloadTicket({ worldId, language }, call) {
      const { playerId } = call;
      const command = { type: "IssueTicket", world: await library.world(worldId, playerId) } as const;
      // The receipt keeps only the ticket's id.
      const issued = await journeys.streams.execute(call, journeyId(worldId, playerId), command, ({ tickets }) => ({
        ticket: Ticket.fromPartial({ ticketId: tickets.at(-1)?.issued.ticketId ?? "" }),
      }));
      const { journey, ticket, rules, ticketWorld } = await openTicket(
        worldId,
        playerId,
        issued.ticket?.ticketId ?? "",
      );
      const viewing = viewingOf(journey, ticketWorld, language, ticket.issuedAtMs);
      return { ticket: { ...ticketView(viewing, ticket, rules), mapHash: journeys.mapHash(ticketWorld.edition) } };
    },
    async listQuestionBests({ worldId }, { playerId }) {
      await library.find(worldId, playerId);
      return { coins: coinsByIdentity(await journeys.read(worldId, playerId)) };
    },
    async submitOfflineResult({ worldId, language, inputs, ...submission }, call) {
      const { playerId } = call;
      const { entry, ticket, rules, ticketWorld } = await openTicket(worldId, playerId, submission.ticketId);
      const attempt = rules.offlineAttempt(ticket, ticketWorld, { ...submission, playerId });
      if (!attempt) throw RefusalError.from(CELL_NOT_FOUND);
      const [world, run] = await Promise.all([library.editions.current(entry), replays.of(attempt.pinned, inputs)]);
      const answers = submission.answers.map((answer) => library.typedAnswers.hashed(worldId, answer, language));
      const command = { type: "CountOffline", ...submission, answers, playerId, world, ticketWorld, run } as const;
      const sketched = await journeys.streams.execute(call, journeyId(worldId, playerId), command, (_, events) => {
        const finished = events.find((event) => event.type === "AttemptFinished");
        const sketch = attemptSketch({
          pinned: { ...attempt.pinned, stakes: Stakes.fromPartial({ masteryScore: attempt.masteryScore }) },
          status: finished?.passed ? AttemptStatus.PASSED : AttemptStatus.FAILED,
          score: finished?.score ?? NO_SCORE,
          marked: events.filter((event) => event.type === "QuestionMarked"),
          result: finished?.result,
        });
        return { attempt: sketch };
      });
      const { attempt: shown } = await journeys.worded(sketched.attempt, language);
      const { challenge } = attempt.pinned;
      const isCurrent = world.edition.bankHash === ticketWorld.edition.bankHash;
      if (isCurrent || !shown?.quiz || challenge?.$case !== "quiz") return { attempt: shown };
      const banks = { pinned: challenge.value, bank: ticketWorld.syllabus.bank, today: world.syllabus };
      return { attempt: { ...shown, quiz: withLaterKeys(shown.quiz, banks, language) } };
    },
  };
}
