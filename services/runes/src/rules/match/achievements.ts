import { RewardKind } from "@orrery/protocol/platform/v1/rewards";
import type { Mage } from "@orrery/protocol/runes/v1/arena";
import { MAX_HEALTH } from "../../shared/index.ts";
import { type Reward, SHORTEST_CONTEST_TURNS } from "../rewards.ts";
import { SEATS } from "../settings.ts";
import type { Table } from "../table.ts";

/** What a winner has achieved. The causes name no match, so the wallet pays each once. */
export function achievements({ turn, arena: { mages } }: Table, { playerId, health }: Mage): Reward[] {
  const wasFought = turn >= SHORTEST_CONTEST_TURNS;
  const feats = {
    victory: 50,
    rival: wasFought && mages.every(({ bot }) => !bot) && 100,
    melee: mages.length === SEATS.max && 100,
    unscathed: wasFought && health >= MAX_HEALTH && 150,
  };
  return Object.entries(feats).flatMap(([name, coins]): Reward[] => {
    const [cause, reason] = [`runes:achievement:${name}`, `runes.achievement.${name}`];
    return coins
      ? [{ type: "RewardEarned", playerId, cause, reason, coins, kind: RewardKind.BONUS, capped: false }]
      : [];
  });
}
