import { earning, type Reward, reported } from "@orrery/match/rules";
import { PartStatus, TeamResult } from "@orrery/protocol/territory/v1/team";
import type { TeamStarted } from "@orrery/protocol/territory/v1/team_events";
import { isFinisher, isOpen, type Part, type Team, type TeamEvent } from "./team-state.ts";

const BONUS_PERCENT_PER_PASS = 10;
const MOST_BONUS_PERCENT = 50;

const idsOf = (parts: readonly Part[]): string[] => parts.map(({ playerId }) => playerId);
const passesIn = (parts: readonly Part[]): Part[] => parts.filter(({ status }) => status === PartStatus.PASSED);
const poolOf = (passes: readonly Part[]): number => passes.reduce((sum, { score }) => sum + score, 0);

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

/** The passes and a bonus for each after the first, split equally among those who finished. The best gets the remainder. */
export function finishTeam(pinned: TeamStarted, parts: readonly Part[]): TeamEvent[] {
  const finisherIds = idsOf(parts.filter(isFinisher));
  const passes = passesIn(parts);
  const [passed, pool] = [passes.length > 0, poolOf(passes)];
  const bonusPercent = Math.min(Math.max(0, passes.length - 1) * BONUS_PERCENT_PER_PASS, MOST_BONUS_PERCENT);
  const teamBonus = Math.floor((pool * bonusPercent) / 100);
  const share = passed ? Math.floor((pool + teamBonus) / finisherIds.length) : 0;
  const remainder = pool + teamBonus - share * finisherIds.length;
  const bestPlayerId = passes.toSorted((one, other) => other.score - one.score)[0]?.playerId ?? "";
  const shares = Object.fromEntries(
    passed ? finisherIds.map((id) => [id, share + (id === bestPlayerId ? remainder : 0)]) : [],
  );
  return ending(pinned, parts, { passed, pool, teamBonus, share, bestPlayerId }, shares);
}

/** When the rules keep failing, the room is freed and each pass keeps its own score. */
export function abortTeam({ pinned, parts }: Team): TeamEvent[] {
  if (!pinned) return [];
  const closings = idsOf(parts.filter(isOpen)).map(
    (playerId): TeamEvent => ({ type: "PartClosed", playerId, status: PartStatus.TIMED_OUT, score: 0, coins: 0 }),
  );
  const passes = passesIn(parts);
  const result = TeamResult.fromPartial({ passed: passes.length > 0, pool: poolOf(passes) });
  const shares = Object.fromEntries(passes.map(({ playerId, score }) => [playerId, score]));
  return [...closings, ...ending(pinned, parts, result, shares)];
}
