import { CellState } from "@orrery/protocol/territory/v1/play";
import type { TeamFinished } from "@orrery/protocol/territory/v1/team_events";
import { TEAM_PLAYER } from "./achievements.ts";
import { after } from "./evolve-journey.ts";
import { outlookOf } from "./exploration.ts";
import type { Journey, JourneyEvent } from "./journey-state.ts";
import { spoilsOf } from "./spoils.ts";
import { catchUp, stakesOf } from "./stakes.ts";
import type { World } from "./world.ts";

export interface ShareVictory {
  readonly type: "ShareVictory";
  readonly playerId: string;
  readonly world: World;
  readonly team: TeamFinished;
}

/** A team's pass completes its cell for a member to whom it is Available. It sets no best and masters nothing. */
export function shareVictory(journey: Journey, { playerId, world, team }: ShareVictory): JourneyEvent[] {
  const { worldId, cellId, matchId, finisherIds } = team;
  const outlook = outlookOf(journey, world);
  const events = catchUp(journey, outlook);
  if (outlook.seen.get(cellId)?.state === CellState.AVAILABLE) {
    events.push({ type: "CellShared", playerId, worldId, cellId, matchId });
  }
  const stakes = stakesOf(journey, world, outlook, { cellId, masteryScore: 0 });
  const honours = finisherIds.length > 1 && finisherIds.includes(playerId) ? [TEAM_PLAYER] : [];
  return [...events, ...spoilsOf(after(journey, events), { playerId, worldId, stakes }, honours).events];
}
