import type { Ticket, TicketCell, TicketQuestion } from "@orrery/protocol/territory/v1/offline";
import type { Attempt, Difficulty } from "@orrery/protocol/territory/v1/play";
import type { Offer } from "@orrery/protocol/territory/v1/territory";

export function questionsOf(ticket: Ticket, { hands }: TicketCell, difficulty: Difficulty): TicketQuestion[] {
  const hand = hands.find((each) => each.difficulty === difficulty)?.questions ?? [];
  return hand.flatMap((index) => ticket.questions[index] ?? []);
}

/** A downloaded offer, less what its cell and its questions have paid since. */
export function upToDate(
  offer: Offer,
  questions: readonly TicketQuestion[],
  bests: { readonly cell: number; readonly byQuestion: Readonly<Record<string, number>> },
): Offer {
  if (questions.length === 0) return offer;
  const known = questions.reduce((sum, { identity }) => sum + (bests.byQuestion[identity] ?? 0), 0);
  const gain = Math.max(0, offer.maxScore - Math.max(known, bests.cell));
  return { ...offer, maxCoins: Math.min(offer.maxCoins, gain) };
}

export function asksAnyOf({ quiz }: Attempt, questions: readonly TicketQuestion[]): boolean {
  return questions.some(({ text }) => quiz?.marked.some((asked) => asked.text === text));
}
