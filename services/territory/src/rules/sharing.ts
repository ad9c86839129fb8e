import { CellState, Result } from "@orrery/protocol/territory/v1/play";
import type { TeamFinished } from "@orrery/protocol/territory/v1/team_events";
import { TEAM_PLAYER } from "./achievements.ts";
import { lacksCheckIn } from "./check-ins.ts";
import { after } from "./evolve-journey.ts";
import { levelOf, outlookOf } from "./exploration.ts";
import type { Journey, JourneyEvent, OwnPart } from "./journey-state.ts";
import { knownBest, raiseBests } from "./known-questions.ts";
import { ifHigher } from "./settlement.ts";
import { type Spoils, spoilsOf } from "./spoils.ts";
import { catchUp, stakesOf } from "./stakes.ts";
import { partIn } from "./team-parts.ts";
import { teamReward } from "./team-result.ts";
import type { World } from "./world.ts";

export interface ShareVictory {
  readonly type: "ShareVictory";
  readonly playerId: string;
  /** Undefined once it is gone, which leaves only the coins. */
  readonly world: World | undefined;
  readonly team: TeamFinished;
}

/**
 * A quiz's share pays the gain over the member's best. Their own pass raised that best and paid nothing, so the share up
 * to its score is set against the best before it, and only the rest against today's, which another team may have raised.
 */
function coinsOf(journey: Journey, { quiz, passingScore, result }: OwnPart, share: number): number {
  if (!quiz) return share;
  const bestBefore = Math.max(result?.previousBest ?? 0, result?.knownBest ?? 0);
  const bestNow = Math.max(journey.bests[quiz.key] ?? 0, knownBest(journey, quiz.hand));
  return Math.max(0, Math.min(share, passingScore) - bestBefore) + Math.max(0, share - bestNow);
}

/** A team's pass completes its cell for a member to whom it is Available. It sets no best and masters nothing. */
function shareCell(journey: Journey, world: World, { playerId, team }: ShareVictory): Spoils {
  const { worldId, cellId, matchId, finisherIds } = team;
  const outlook = outlookOf(journey, world);
  const events = catchUp(journey, outlook);
  if (outlook.seen.get(cellId)?.state === CellState.AVAILABLE) {
    events.push({ type: "CellShared", playerId, worldId, cellId, matchId });
  }
  const stakes = stakesOf(journey, world, outlook, { cellId, masteryScore: 0 });
  const honours = finisherIds.length > 1 && finisherIds.includes(playerId) ? [TEAM_PLAYER] : [];
  const spoils = spoilsOf(after(journey, events), { playerId, worldId, stakes }, honours);
  return { gains: spoils.gains, events: [...events, ...spoils.events] };
}

export function shareVictory(journey: Journey, command: ShareVictory): JourneyEvent[] {
  const { playerId, world, team } = command;
  const { matchId } = team;
  const part = partIn(journey, matchId);
  if (part?.isShared) return [];
  const share = team.shares[playerId] ?? 0;
  const coins = part ? coinsOf(journey, part, share) : 0;
  const isAbsent = world && !part?.hasBegun && lacksCheckIn(journey, world, team.cellId);
  const { gains, events = [] } = world && !isAbsent ? shareCell(journey, world, command) : {};
  const newLevel = ifHigher(levelOf(after(journey, events)), levelOf(journey));
  return [
    ...teamReward(matchId, playerId, coins),
    ...raiseBests(journey, part?.quiz?.hand ?? [], { coins: share, points: 0 }),
    ...events,
    { type: "ShareCounted", matchId, result: Result.fromPartial({ ...gains, coins, newLevel }) },
  ];
}
