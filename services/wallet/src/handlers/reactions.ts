import { RewardEarned } from "@orrery/protocol/platform/v1/rewards";
import { type Call, isRefusal, type Origin, type Service } from "@orrery/runtime";
import type { Festivals, Tables } from "./festivals.ts";
import type { Accounts } from "./wallet.ts";

const MAX_REMEMBERED_CAUSES = 50_000;

export function addReactions(
  service: Service<Tables>,
  accounts: Accounts,
  festivals: Festivals,
  dailyCap: number,
): void {
  // A game's rules cannot know what a player has earned before, so an achievement comes again with every match.
  const paid = new Set<string>();
  const pay = async (reward: RewardEarned, call: Call, { atMs }: Origin): Promise<void> => {
    const key = `${service.epoch} ${reward.playerId} ${reward.cause}`;
    if (paid.has(key)) return;
    const terms = { earnedAtMs: atMs, dailyCap, festivals: await festivals.knownAt(atMs) };
    try {
      await accounts.execute(call, reward.playerId, { type: "PayReward", reward, ...terms });
    } catch (error) {
      if (!isRefusal(error, "already_done")) throw error;
      if (paid.size === MAX_REMEMBERED_CAUSES) paid.clear();
      paid.add(key);
    }
  };
  service.react(RewardEarned, pay, { laneOf: ({ playerId }) => playerId });
}
