import type { PlayerName } from "@orrery/protocol/identity/v1/identity";
import type { RoomSeat } from "@orrery/protocol/platform/v1/rooms";
import type { Session } from "../match/session.ts";

/** With the id that it has in a `Trial`. */
export const ROOM = { roomId: "room", code: "BENCH" };
const SPECTATOR = "spectator";
/** Initials would all be the same. */
const AVATARS = ["sun", "moon", "comet", "saturn", "owl", "dragon", "telescope", "astrolabe"].map(
  (name) => `avatar-${name}`,
);

/** As in a `Trial`. */
export function playerIdOf(seat: number | undefined): string {
  return String(seat ?? SPECTATOR);
}

export function nameOf(playerId: string): PlayerName {
  if (playerId === SPECTATOR) return { playerId, displayName: "Spectator", avatar: "" };
  return { playerId, displayName: `Seat ${playerId}`, avatar: AVATARS[Number(playerId)] ?? "" };
}

export function seatsOf({ table, bots }: Session): RoomSeat[] {
  return Array.from({ length: table.seats }, (_, seat) => ({ playerId: playerIdOf(seat), bot: bots.has(seat) }));
}
