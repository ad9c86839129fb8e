import { nextShrink } from "@orrery/elements";
import type { GetMatchResponse } from "@orrery/protocol/runes/v1/runes";
import { COINS } from "../rewards.ts";
import { arenaView, mageOf } from "../table.ts";
import type { MatchState } from "./state.ts";

/** Undefined for anyone without a seat. */
export function matchView(match: MatchState, playerId: string): GetMatchResponse | undefined {
  const viewer = match && mageOf(match.table, playerId);
  if (!match || !viewer) return undefined;
  const { table, choices, ending } = match;
  return {
    arena: arenaView(table, viewer),
    roomId: match.roomId,
    dueAtMs: match.dueAtMs,
    readySeats: ending ? [] : choices.flatMap((sealed, seat) => (sealed ? [seat] : [])),
    choice: choices[viewer.seat]?.choice,
    shrink: ending ? undefined : nextShrink(table.turn, table.arena.size),
    outcome: ending && {
      winnerSeat: ending.winnerSeat,
      drawnSeats: ending.drawnSeats,
      coins: ending.winnerSeat === viewer.seat ? COINS.win : 0,
    },
  };
}
