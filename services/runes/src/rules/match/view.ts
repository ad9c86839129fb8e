import { RewardKind } from "@orrery/protocol/platform/v1/rewards";
import type { GetMatchResponse, Outcome } from "@orrery/protocol/runes/v1/runes";
import { nextShrink } from "../../shared/index.ts";
import { arenaView, mageOf } from "../table.ts";
import { BOT_PAUSE_MS } from "./progress.ts";
import type { Match, MatchState } from "./state.ts";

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
    outcome: outcomeFor(match, playerId),
  };
}

function outcomeFor({ ending, prizes, botsAtMs }: Match, viewerId: string): Outcome | undefined {
  if (!ending) return undefined;
  const own = prizes.filter(({ playerId }) => playerId === viewerId);
  const reasons = own.filter(({ kind }) => kind === RewardKind.BONUS).map(({ reason }) => reason);
  return {
    winnerSeat: ending.winnerSeat,
    drawnSeats: ending.drawnSeats,
    aborted: ending.aborted,
    coins: own.find(({ kind }) => kind === RewardKind.EARN)?.coins ?? 0,
    feats: reasons.length > 0 ? { reasons, sinceMs: botsAtMs - BOT_PAUSE_MS } : undefined,
  };
}
