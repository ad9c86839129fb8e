import type { RoomTurnChanged } from "@orrery/protocol/platform/v1/rooms";
import type { Match, SlowTurn } from "./definition.ts";

/** Long enough that a player puts the phone away, and that a notification still comes in time. */
export const SLOW_TURN_SECONDS = 600;

export type TurnChange = RoomTurnChanged & { readonly type: "RoomTurnChanged" };

const NOBODY = { turn: 0, playerIds: [] as string[], dueAtMs: 0 };

/** What the platform must hear of a commit. It costs a quick match two looks at the length of its turn. */
export function turnChanges<Played extends Match<unknown>>(
  game: string,
  slowTurn: ((match: Played) => SlowTurn | undefined) | undefined,
): (before: Played | null, after: Played | null) => TurnChange | undefined {
  function waitedFor(match: Played | null): typeof NOBODY {
    const slow = match && !match.ending && slowTurn?.(match);
    if (!slow) return NOBODY;
    const playerIds = match.seats.flatMap(({ playerId, bot }, seat) =>
      !bot && slow.seats.includes(seat) ? [playerId] : [],
    );
    return playerIds.length > 0 ? { turn: slow.turn, playerIds, dueAtMs: slow.dueAtMs } : NOBODY;
  }

  return (before, after) => {
    const was = waitedFor(before);
    const is = waitedFor(after);
    if (!after || was === is || JSON.stringify(was) === JSON.stringify(is)) return undefined;
    return { type: "RoomTurnChanged", game, roomId: after.roomId, matchId: after.matchId, ...is };
  };
}
