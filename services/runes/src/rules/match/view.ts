import type { Seen, Viewer } from "@orrery/match/rules";
import type { MatchView } from "@orrery/protocol/platform/v1/match";
import type { Mage } from "@orrery/protocol/runes/v1/arena";
import type { GetMatchResponse, Outcome } from "@orrery/protocol/runes/v1/runes";
import { nextShrink } from "../../shared/index.ts";
import { arenaView } from "../table.ts";
import type { Bout } from "./state.ts";

/** All that a bot is given. */
export function boutView({ table, choices }: Bout, { seat = 0, sees }: Viewer): GetMatchResponse {
  return {
    arena: arenaView(table, table.arena.mages[seat] as Mage),
    readySeats: choices.flatMap((choice, chooser) => (choice ? [chooser] : [])),
    choice: sees(seat) ? choices[seat] : undefined,
    shrink: nextShrink(table.turn, table.arena.size),
    roomId: "",
    dueAtMs: 0,
    outcome: undefined,
  };
}

/** The contract has the kit's part of a view among the game's. */
export function answerOf({ match, view }: Seen<GetMatchResponse>): GetMatchResponse {
  const { roomId, dueAtMs, over } = match;
  return { ...view, roomId, dueAtMs, ...(over && { readySeats: [], shrink: undefined, outcome: outcomeOf(match) }) };
}

function outcomeOf({ winners, results, aborted, coins, achievements: reasons, openedAtMs }: MatchView): Outcome {
  return {
    winnerSeat: winners[0],
    drawnSeats: aborted ? [] : results.flatMap(({ drew }, seat) => (drew ? [seat] : [])),
    aborted: aborted || undefined,
    coins,
    feats: reasons.length > 0 ? { reasons, sinceMs: openedAtMs } : undefined,
  };
}
