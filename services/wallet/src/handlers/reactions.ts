import { RewardEarned } from "@orrery/protocol/platform/v1/rewards";
import { type Call, isRefusal, type Origin, type Service } from "@orrery/runtime";
import type { Festivals, Tables } from "./festivals.ts";
import type { Accounts } from "./wallet.ts";

export function addReactions(
  service: Service<Tables>,
  accounts: Accounts,
  festivals: Festivals,
  dailyCap: number,
): void {
  const pay = async (reward: RewardEarned, call: Call, { atMs }: Origin): Promise<void> => {
    const terms = { earnedAtMs: atMs, dailyCap, festivals: await festivals.knownAt(atMs) };
    try {
      await accounts.execute(call, reward.playerId, { type: "PayReward", reward, ...terms });
    } catch (error) {
      if (!isRefusal(error, "already_done")) throw error;
    }
  };
  service.react(RewardEarned, pay, { laneOf: ({ playerId }) => playerId });
}
