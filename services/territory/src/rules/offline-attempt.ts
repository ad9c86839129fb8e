import type { AttemptStarted, TicketIssued } from "@orrery/protocol/territory/v1/journey_events";
import type { SubmitOfflineResultRequest } from "@orrery/protocol/territory/v1/offline";
import { Random } from "@orrery/rules";
import { type Conditions, challengeAt, orNormal } from "./challenge.ts";
import type { PlayedDifficulty } from "./scoring.ts";
import type { World } from "./world.ts";

export type Submission = Pick<SubmitOfflineResultRequest, "ticketId" | "number" | "cellId" | "difficulty" | "answers">;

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
    challengeRulesHash: ticket.challengeRulesHash,
    startedAtMs: ticket.issuedAtMs,
    matchId: "",
    stakes: undefined,
    challenge: pin(conditionsOf(ticket, difficulty, number)),
  };
  return { pinned, masteryScore };
}
