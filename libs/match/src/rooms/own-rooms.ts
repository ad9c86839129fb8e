import type { ReactionOptions } from "@orrery/runtime";

/** For reactions to the lobby's events: only this game's, and each room's in order. */
export const ownRooms = (game: string): ReactionOptions<{ readonly game: string; readonly roomId: string }> => ({
  only: (event) => event.game === game,
  laneOf: ({ roomId }) => roomId,
});
