import type { MatchView } from "@orrery/protocol/platform/v1/match";
import { words } from "#kit";
import { t } from "./messages.ts";

export function isAwaited({ seat, waiting }: MatchView): boolean {
  return seat !== undefined && waiting.includes(seat);
}

export function hasWon({ seat, winners }: MatchView): boolean {
  return seat !== undefined && winners.includes(seat);
}

/** Who is to move, or who has won. */
export function statusOf(
  { over, aborted, waiting, winners }: MatchView,
  players: readonly { displayName: string }[],
): string {
  // Isolated, so that a right-to-left name does not reorder the sentence.
  const names = (over ? winners : waiting).map((seat) => `\u2068${players[seat]?.displayName}\u2069`);
  if (!over) return t.waitingFor(names);
  if (aborted) return words.aborted;
  return names.length > 0 ? t.wonBy(names) : t.draw;
}
