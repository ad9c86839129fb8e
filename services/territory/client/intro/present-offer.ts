import { AttemptStatus } from "@orrery/protocol/territory/v1/play";
import type { CellProgress, Offer } from "@orrery/protocol/territory/v1/territory";
import { asksAnyOf, questionsOf, upToDate } from "../offline/offers.ts";
import { isUnsent } from "../offline/outbox.ts";
import { ticketCell } from "../offline/use-ticket.ts";
import type { Expedition } from "../use-expedition.ts";

/** What an offer is worth to the player as things stand. `mayPayLess` when that rests on a result yet to be marked. */
export function presentOffer(
  { playsOnDevice, download: { ticket }, questionBests, submissions }: Expedition,
  { cellId, bestScore }: CellProgress,
  offer: Offer,
): { offer: Offer; mayPayLess: boolean } {
  const cell = ticketCell(ticket, cellId);
  if (!playsOnDevice || !ticket || !cell) return { offer, mayPayLess: false };
  const questions = questionsOf(ticket, cell, offer.difficulty);
  const passes = submissions.filter(
    (submission) => isUnsent(submission) && submission.attempt.status === AttemptStatus.PASSED,
  );
  return {
    offer: upToDate(offer, questions, { cell: bestScore, byQuestion: questionBests }),
    mayPayLess: passes.some(
      ({ attempt }) => attempt.quiz && (attempt.cellId === cellId || asksAnyOf(attempt, questions)),
    ),
  };
}
