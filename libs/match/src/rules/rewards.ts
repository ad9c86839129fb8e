import { type RewardEarned, RewardKind } from "@orrery/protocol/platform/v1/rewards";

export type Reward = { readonly type: "RewardEarned" } & RewardEarned;
type Payment = Pick<RewardEarned, "playerId" | "cause" | "reason" | "coins">;

/** Coins for play, within the daily cap. The wallet pays a player each cause once. */
export function earning(payment: Payment): Reward {
  return { type: "RewardEarned", ...payment, kind: RewardKind.EARN, capped: true };
}

/** Outside the cap, so its cause must be one that a player cannot bring about again. */
export function bonus(payment: Payment): Reward {
  return { type: "RewardEarned", ...payment, kind: RewardKind.BONUS, capped: false };
}

/** By name. */
export type Achievements<Facts extends unknown[]> = Readonly<
  Record<string, { readonly coins: number; isEarned(...facts: Facts): boolean }>
>;

/** The causes name no match, so the wallet pays each once in a player's life. */
export function achieved<Facts extends unknown[]>(
  { game, playerId }: { readonly game: string; readonly playerId: string },
  achievements: Achievements<Facts>,
  ...facts: Facts
): Reward[] {
  return Object.entries(achievements)
    .filter(([, { isEarned }]) => isEarned(...facts))
    .map(([name, { coins }]) =>
      bonus({ playerId, coins, cause: `${game}:achievement:${name}`, reason: `${game}.achievement.${name}` }),
    );
}
