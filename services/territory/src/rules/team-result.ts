import { PartStatus } from "@orrery/protocol/territory/v1/team";
import type { TeamStarted } from "@orrery/protocol/territory/v1/team_events";
import { isFinisher, type Part, type TeamEvent } from "./team-state.ts";

const BONUS_PERCENT_PER_PASS = 10;
const MOST_BONUS_PERCENT = 50;

/** The passes and a bonus for each after the first, split equally among those who finished. The best gets the remainder. */
export function finishTeam(pinned: TeamStarted, parts: readonly Part[]): TeamEvent[] {
  const { matchId, roomId, worldId, cellId } = pinned;
  const idsOf = (some: readonly Part[]): string[] => some.map(({ playerId }) => playerId);
  const finisherIds = idsOf(parts.filter(isFinisher));
  const passes = parts.filter(({ status }) => status === PartStatus.PASSED);
  const passed = passes.length > 0;
  const pool = passes.reduce((sum, { score }) => sum + score, 0);
  const bonusPercent = Math.min(Math.max(0, passes.length - 1) * BONUS_PERCENT_PER_PASS, MOST_BONUS_PERCENT);
  const teamBonus = Math.floor((pool * bonusPercent) / 100);
  const share = passed ? Math.floor((pool + teamBonus) / finisherIds.length) : 0;
  const remainder = pool + teamBonus - share * finisherIds.length;
  const bestPlayerId = passes.toSorted((one, other) => other.score - one.score)[0]?.playerId ?? "";
  const memberIds = idsOf(parts.filter(({ status }) => status !== PartStatus.LEFT));
  const result = { passed, pool, teamBonus, share, bestPlayerId };
  const shares = Object.fromEntries(
    passed ? finisherIds.map((id) => [id, share + (id === bestPlayerId ? remainder : 0)]) : [],
  );
  // A team beats nobody, so its wins rank nobody.
  const report = { seats: parts.map(({ playerId, score }) => ({ playerId, score })), ranked: false };
  return [
    { type: "TeamFinished", matchId, worldId, cellId, result, memberIds, finisherIds, shares },
    { type: "RoomMatchEnded", roomId, matchId, winnerIds: passed ? finisherIds : [], report },
  ];
}
