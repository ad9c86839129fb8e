import { RewardKind } from "@orrery/protocol/platform/v1/rewards";
import { accept, type Decider, type Decision, type Refused, refuse } from "@orrery/rules";
import { type Allowance, afterEarning, capDayOf, leftOn, UNUSED_ALLOWANCE } from "./allowance.ts";
import { causeOf, FESTIVAL_REASON, festivalIdIn, honours } from "./festival.ts";
import type { BuyItem, CorrectBalance, PayReward, SpendCoins, WalletCommand, WalletEvent } from "./messages.ts";

/** It holds no list of causes, which would grow for ever: the log's unique keys pay each one once. */
export interface Account {
  readonly balance: number;
  readonly allowance: Allowance;
  readonly items: readonly string[];
  /** The festivals that have paid their bonus. */
  readonly festivalIds: readonly string[];
}

/** The most that a `uint32` holds. */
export const MAX_BALANCE = 2 ** 32 - 1;
export const CORRECTION_REASON = "operator.correction";
const LABEL = /^[\x21-\x7e]{1,200}$/;

export const account: Decider<Account, WalletCommand, WalletEvent> = {
  initial: { balance: 0, allowance: UNUSED_ALLOWANCE, items: [], festivalIds: [] },

  decide(state, command) {
    switch (command.type) {
      case "PayReward":
        return payReward(state, command);
      case "SpendCoins":
        return spendCoins(state, command);
      case "BuyItem":
        return buyItem(state, command);
      case "CorrectBalance":
        return correctBalance(state, command);
    }
  },

  evolve(state, event) {
    switch (event.type) {
      case "CoinsEarned": {
        const allowance = afterEarning(state.allowance, event);
        const festivalId = festivalIdIn(event.cause);
        const festivalIds = festivalId ? [...state.festivalIds, festivalId] : state.festivalIds;
        return { ...state, balance: state.balance + event.coins, allowance, festivalIds };
      }
      case "CoinsSpent":
        return { ...state, balance: state.balance - event.coins };
      case "ItemBought":
        return { ...state, items: [...state.items, event.itemId] };
    }
  },
};

/** A player is paid once for a cause, and charged once for a cause. */
export function uniqueKey(event: WalletEvent, playerId: string): string | undefined {
  return event.type === "ItemBought" ? undefined : `${event.type} ${playerId} ${event.cause}`;
}

function payReward(state: Account, command: PayReward): Decision<WalletEvent> {
  const { reward, earnedAtMs, dailyCap } = command;
  const { kind, cause, reason } = reward;
  if (kind === RewardKind.UNSPECIFIED) return refuse("invalid_kind", "A reward is an EARN or a BONUS.");
  const refusal = checkLabels(cause, reason);
  if (refusal) return refusal;
  if (reward.coins === 0) return accept();

  const capDay = capDayOf(reward, earnedAtMs);
  const leftToday = capDay === undefined ? MAX_BALANCE : leftOn(state.allowance, capDay, dailyCap);
  const coins = Math.min(reward.coins, leftToday, MAX_BALANCE - state.balance);
  const [withheld, balanceAfter] = [reward.coins - coins, state.balance + coins];
  return accept(
    { type: "CoinsEarned", kind, coins, cause, reason, withheld, capDay, balanceAfter },
    ...festivalBonuses({ ...state, balance: balanceAfter }, command),
  );
}

/** Written with the reward that wins them, so that neither is ever paid without the other. */
function festivalBonuses(
  { balance, festivalIds }: Account,
  { reward, earnedAtMs, festivals }: PayReward,
): WalletEvent[] {
  if (reward.kind !== RewardKind.EARN) return [];
  let balanceAfter = balance;
  return festivals
    .filter((festival) => honours(festival, reward.reason, earnedAtMs) && !festivalIds.includes(festival.festivalId))
    .map((festival) => {
      const coins = Math.min(festival.coins, MAX_BALANCE - balanceAfter);
      balanceAfter += coins;
      const entry = { kind: RewardKind.BONUS, cause: causeOf(festival), reason: FESTIVAL_REASON };
      return { type: "CoinsEarned", ...entry, coins, withheld: festival.coins - coins, balanceAfter };
    });
}

function spendCoins({ balance }: Account, { coins, cause, reason }: SpendCoins): Decision<WalletEvent> {
  if (!Number.isSafeInteger(coins) || coins < 1)
    return refuse("invalid_amount", "Spend a whole number of coins, from 1.");
  if (coins > balance) return refuse("not_enough_coins", `That costs ${coins} coins, and the balance is ${balance}.`);
  return (
    checkLabels(cause, reason) ?? accept({ type: "CoinsSpent", coins, cause, reason, balanceAfter: balance - coins })
  );
}

function buyItem(state: Account, { playerId, item }: BuyItem): Decision<WalletEvent> {
  const { id: itemId, kind, price } = item;
  if (state.items.includes(itemId)) return refuse("already_owned", "You already own this.");
  const payment = spendCoins(state, {
    type: "SpendCoins",
    coins: price,
    cause: `shop:${itemId}`,
    reason: `shop.${kind}`,
  });
  return payment.accepted ? accept(...payment.events, { type: "ItemBought", playerId, itemId, kind }) : payment;
}

/** An ordinary entry, outside the daily cap, so that the ledger still adds up. It is made whole or not at all. */
function correctBalance(state: Account, { coins, correctionId }: CorrectBalance): Decision<WalletEvent> {
  const [cause, reason] = [`correction:${correctionId}`, CORRECTION_REASON];
  if (coins === 0) return refuse("invalid_amount", "A correction adds or takes at least one coin.");
  if (coins < 0) return spendCoins(state, { type: "SpendCoins", coins: -coins, cause, reason });
  const balanceAfter = state.balance + coins;
  if (balanceAfter > MAX_BALANCE) return refuse("balance_too_high", `A balance is at most ${MAX_BALANCE} coins.`);
  return (
    checkLabels(cause, reason) ??
    accept({ type: "CoinsEarned", kind: RewardKind.BONUS, coins, cause, reason, withheld: 0, balanceAfter })
  );
}

function checkLabels(cause: string, reason: string): Refused | undefined {
  if (LABEL.test(cause) && LABEL.test(reason)) return undefined;
  return refuse("invalid_cause", "A cause and a reason are 1 to 200 printable ASCII characters, without spaces.");
}
