import { Camp } from "@orrery/protocol/deduction/v1/table";
import { type RewardEarned, RewardKind } from "@orrery/protocol/platform/v1/rewards";
import type { Match, Seat } from "./match.ts";

const FULL_TABLE_SEATS = 12;

/** Only for a match that is over, since each tells a camp. The wallet pays each cause once in a player's life. */
export function achievements(
  match: Match,
  seat: Seat,
  winners: readonly Seat[],
): (RewardEarned & { type: "RewardEarned" })[] {
  const hasWon = winners.some(({ id }) => id === seat.id);
  const survivors = winners.filter(({ alive }) => alive);
  const feats: [name: string, coins: number, isDone: boolean][] = [
    ["village", 50, hasWon && seat.camp === Camp.VILLAGE],
    ["wolves", 100, hasWon && seat.camp === Camp.WOLVES],
    ["sect", 200, hasWon && seat.camp === Camp.SECT],
    ["mayor", 100, hasWon && match.mayor === seat.id],
    ["last_alive", 150, hasWon && seat.alive && survivors.length === 1 && winners.length > 1],
    ["full_table", 200, match.seats.length >= FULL_TABLE_SEATS && !match.setup.botsPlayed],
  ];
  const bonus = { type: "RewardEarned", playerId: seat.playerId, kind: RewardKind.BONUS, capped: false } as const;
  return feats.flatMap(([name, coins, isDone]) =>
    isDone ? { ...bonus, coins, cause: `deduction:achievement:${name}`, reason: `deduction.achievement.${name}` } : [],
  );
}
