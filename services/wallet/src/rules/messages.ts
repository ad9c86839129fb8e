import type { RewardEarned } from "@orrery/protocol/platform/v1/rewards";
import { CoinsEarned, CoinsSpent, ItemBought } from "@orrery/protocol/wallet/v1/events";
import type { Festival } from "@orrery/protocol/wallet/v1/wallet";
import type { MessageOf } from "@orrery/rules";

export const walletEvents = { CoinsEarned, CoinsSpent, ItemBought };
export type WalletEvent = MessageOf<typeof walletEvents>;

export interface Item {
  readonly id: string;
  readonly kind: string;
  readonly price: number;
}

export interface PayReward {
  readonly type: "PayReward";
  readonly reward: RewardEarned;
  readonly earnedAtMs: number;
  readonly dailyCap: number;
  readonly festivals: readonly Festival[];
}

export interface SpendCoins {
  readonly type: "SpendCoins";
  readonly coins: number;
  readonly cause: string;
  readonly reason: string;
}

export interface BuyItem {
  readonly type: "BuyItem";
  readonly playerId: string;
  readonly item: Item;
}

export interface CorrectBalance {
  readonly type: "CorrectBalance";
  /** Negative to take coins away. */
  readonly coins: number;
  readonly correctionId: string;
}

export type WalletCommand = PayReward | SpendCoins | BuyItem | CorrectBalance;
