import { type LeaveFootprint, matchIn, openRoom } from "@orrery/e2e/data/footprint.ts";

export const leaveFootprint: LeaveFootprint = async (player) => {
  const { roomId } = await openRoom(player, { game: "runes", againstBots: true });
  return { exported: { matches: [{ id: await matchIn(roomId, player), seat: 0 }] } };
};
