import { type RewardEarned, RewardKind } from "@orrery/protocol/platform/v1/rewards";
import type { CoinsEarned } from "@orrery/protocol/wallet/v1/events";
import type { GetAllowanceResponse } from "@orrery/protocol/wallet/v1/wallet";

/** What a player has used of the daily cap. */
export interface Allowance {
  /** By UTC day. */
  readonly usedByDay: Readonly<Record<number, number>>;
  /** The latest rewards that were not paid in full, so that a result's screen can say so. */
  readonly withheld: readonly (readonly [cause: string, coins: number])[];
}

export const UNUSED_ALLOWANCE: Allowance = { usedByDay: {}, withheld: [] };
export const DAY_MS = 86_400_000;
/** A reward counts for the day on which it was earned, even if an outage delays it this long. */
const DAYS_KEPT = 30;
const WITHHELD_KEPT = 100;

const dayOf = (atMs: number): number => Math.floor(atMs / DAY_MS);

/** The day whose cap a reward uses, if any. No game can put an EARN outside the cap. */
export function capDayOf({ kind, capped }: RewardEarned, earnedAtMs: number): number | undefined {
  return kind === RewardKind.EARN || capped ? dayOf(earnedAtMs) : undefined;
}

export function leftOn({ usedByDay }: Allowance, day: number, dailyCap: number): number {
  return Math.max(0, dailyCap - (usedByDay[day] ?? 0));
}

export function afterEarning(allowance: Allowance, { cause, coins, capDay, withheld }: CoinsEarned): Allowance {
  if (capDay === undefined) return allowance;
  const recent = Object.entries(allowance.usedByDay).filter(([day]) => Number(day) > capDay - DAYS_KEPT);
  return {
    usedByDay: { ...Object.fromEntries(recent), [capDay]: (allowance.usedByDay[capDay] ?? 0) + coins },
    withheld:
      withheld > 0 ? [...allowance.withheld, [cause, withheld] as const].slice(-WITHHELD_KEPT) : allowance.withheld,
  };
}

export function allowanceView(allowance: Allowance, dailyCap: number, nowMs: number): GetAllowanceResponse {
  const day = dayOf(nowMs);
  return {
    dailyCap,
    left: leftOn(allowance, day, dailyCap),
    renewsAtMs: (day + 1) * DAY_MS,
    withheld: Object.fromEntries(allowance.withheld),
  };
}
