import type { LeaveFootprint } from "@orrery/e2e/data/footprint.ts";
import { RecordsServiceDefinition as Records } from "@orrery/protocol/territory/v1/records";
import { expect } from "vitest";
import { playUntilPaid } from "./crowd.ts";
import { worldId } from "./vesper.ts";

export const leaveFootprint: LeaveFootprint = async (player, friend) => {
  await playUntilPaid(player);
  return {
    exported: { journeys: [{ cells: expect.any(Object) }] },
    leaderboard: () => friend.ask(Records, "getLeaderboard", { worldId }),
  };
};
