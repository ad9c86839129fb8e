import { type RewardEarned, RewardKind } from "@orrery/protocol/platform/v1/rewards";

export const COINS = { win: 50, discovery: 2, firstVoid: 100 } as const;
/** A match that is won sooner was handed over, so it ranks nobody. */
export const SHORTEST_CONTEST_TURNS = 5;

export type Reward = { readonly type: "RewardEarned" } & RewardEarned;

export function winReward(playerId: string, matchId: string): Reward {
  const cause = `runes:win:${matchId}`;
  return {
    type: "RewardEarned",
    playerId,
    cause,
    coins: COINS.win,
    kind: RewardKind.EARN,
    reason: "runes.win",
    capped: true,
  };
}

// The causes below name no match. The wallet pays a cause once, so finding the same thing again pays nothing.

export function discoveryReward(playerId: string, pair: string): Reward {
  const cause = `runes:discovery:${pair}`;
  const coins = COINS.discovery;
  return {
    type: "RewardEarned",
    playerId,
    cause,
    coins,
    kind: RewardKind.EARN,
    reason: "runes.discovery",
    capped: true,
  };
}

export function voidReward(playerId: string): Reward {
  const coins = COINS.firstVoid;
  return {
    type: "RewardEarned",
    playerId,
    cause: "runes:void",
    coins,
    kind: RewardKind.BONUS,
    reason: "runes.void",
    capped: false,
  };
}
