import { bonus, earning, type Reward } from "@orrery/match/rules";

export const COINS = { win: 50, discovery: 2, firstVoid: 100 } as const;
/** A match that is won sooner was handed over, so it ranks nobody. */
export const SHORTEST_CONTEST_TURNS = 5;

// The causes below name no match. The wallet pays a cause once, so finding the same thing again pays nothing.

export function discoveryReward(playerId: string, pair: string): Reward {
  return earning({ playerId, cause: `runes:discovery:${pair}`, reason: "runes.discovery", coins: COINS.discovery });
}

export function voidReward(playerId: string): Reward {
  return bonus({ playerId, cause: "runes:void", reason: "runes.void", coins: COINS.firstVoid });
}
