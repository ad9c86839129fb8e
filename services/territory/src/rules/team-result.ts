import { earning, type Reward, reported } from "@orrery/match/rules";
import { PartStatus, TeamResult } from "@orrery/protocol/territory/v1/team";
import type { TeamStarted } from "@orrery/protocol/territory/v1/team_events";
import { hasPassed, hasPulledWeight } from "./team-goal.ts";
import { emptyClosing, isFinisher, isOpen, type Part, type Team, type TeamEvent } from "./team-state.ts";

const BONUS_PERCENT_PER_FRIEND = 10;
const MOST_BONUS_PERCENT = 50;

const idsOf = (parts: readonly Part[]): string[] => parts.map(({ playerId }) => playerId);
const poolOf = (parts: readonly Part[]): number => parts.reduce((sum, { score }) => sum + score, 0);

export function teamReward(matchId: string, playerId: string, coins: number): Reward[] {
  return coins > 0 ? [earning({ playerId, coins, cause: `territory:team:${matchId}`, reason: "territory.team" })] : [];
}

function ending(
  pinned: TeamStarted,
  parts: readonly Part[],
  result: TeamResult,
  shares: Record<string, number>,
): TeamEvent[] {
  const { matchId, worldId, cellId } = pinned;
  const finisherIds = idsOf(parts.filter(isFinisher));
  const memberIds = idsOf(parts.filter(({ status }) => status !== PartStatus.LEFT));
  const people = parts.map((part) => ({
    playerId: part.playerId,
    score: part.score,
    won: result.passed && isFinisher(part),
  }));
  // A team beats nobody, so its wins rank nobody.
  return [
    { type: "TeamFinished", matchId, worldId, cellId, result, memberIds, finisherIds, shares },
    reported(pinned, people, false),
  ];
}

/** Those who finished keep their own score, and gain on it for each other who got halfway. So nobody pays for a friend. */
export function finishTeam(pinned: TeamStarted, parts: readonly Part[]): TeamEvent[] {
  const passed = hasPassed(pinned, parts);
  const winners = passed ? parts.filter(isFinisher) : [];
  const shareOf = (own: Part): number => {
    const friends = winners.filter((other) => other !== own && hasPulledWeight(pinned, other));
    return Math.floor(
      (own.score * (100 + Math.min(friends.length * BONUS_PERCENT_PER_FRIEND, MOST_BONUS_PERCENT))) / 100,
    );
  };
  const shares = Object.fromEntries(winners.map((part) => [part.playerId, shareOf(part)]));
  const pool = poolOf(winners);
  const teamBonus = Object.values(shares).reduce((sum, share) => sum + share, 0) - pool;
  const bestPlayerId = winners.toSorted((one, other) => other.score - one.score)[0]?.playerId ?? "";
  return ending(pinned, parts, { passed, pool, teamBonus, share: 0, bestPlayerId }, shares);
}

/** When the rules keep failing, the room is freed and each pass keeps its own score. */
export function abortTeam({ pinned, parts }: Team): TeamEvent[] {
  if (!pinned) return [];
  const closings = idsOf(parts.filter(isOpen)).map((playerId) => emptyClosing(playerId, PartStatus.TIMED_OUT));
  const passes = parts.filter(({ status }) => status === PartStatus.PASSED);
  const result = TeamResult.fromPartial({ passed: passes.length > 0, pool: poolOf(passes) });
  const shares = Object.fromEntries(passes.map(({ playerId, score }) => [playerId, score]));
  return [...closings, ...ending(pinned, parts, result, shares)];
}
