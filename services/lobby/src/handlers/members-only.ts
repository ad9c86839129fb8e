import { RefusalError } from "@orrery/runtime";
import { whyOutside } from "../rules/membership.ts";
import type { Room } from "../rules/state.ts";

/** In a view, the refusal also ends the watch. */
export function asMember(room: Room, playerId: string): Room {
  const refusal = whyOutside(room, playerId);
  if (refusal) throw RefusalError.from(refusal);
  return room;
}
