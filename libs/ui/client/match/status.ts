import type { MatchView } from "@orrery/protocol/platform/v1/match";
import { lookUp, words } from "#kit";
import type { MatchGame } from "./board.ts";
import { t } from "./messages.ts";

export function hasWon({ seat, winners }: MatchView): boolean {
  return seat !== undefined && winners.includes(seat);
}

/** The turn's number, and its window if the game has words for it. */
export function turnOf({ text }: MatchGame, { turn, window }: MatchView): string {
  return [t.turn(turn), lookUp(text, `window.${window}`)].filter(Boolean).join(" · ");
}

/** Who is to move, or who has won. */
export function statusOf(
  { over, aborted, waiting, winners, results }: MatchView,
  players: readonly { displayName: string }[],
): string {
  // Isolated, so that a right-to-left name does not reorder the sentence.
  const names = (over ? winners : waiting).map((seat) => `\u2068${players[seat]?.displayName}\u2069`);
  if (!over) return t.waitingFor(names);
  if (aborted) return words.aborted;
  if (names.length > 0) return t.wonBy(names);
  return results.some(({ drew }) => drew) ? t.draw : t.lostByAll;
}
