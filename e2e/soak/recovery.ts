import { BattleServiceDefinition as Battle } from "@orrery/protocol/battle/v1/battle";
import { DeductionServiceDefinition as Deduction } from "@orrery/protocol/deduction/v1/deduction";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";
import { RunesServiceDefinition as Runes } from "@orrery/protocol/runes/v1/runes";
import { TerritoryServiceDefinition as Territory } from "@orrery/protocol/territory/v1/territory";
import { WalletServiceDefinition as Wallet } from "@orrery/protocol/wallet/v1/wallet";
import type { Bot } from "../crowd/bot.ts";
import { median } from "../harness/statistics.ts";

export const TARGET_MS = 5000;

/** Each is routed by the player, so between them the bots ask both replicas. */
const QUESTIONS = {
  battle: [Battle, "getHome"],
  deduction: [Deduction, "checkTable", { seats: 6 }],
  identity: [Identity, "getProfile"],
  lobby: [Lobby, "getGames"],
  runes: [Runes, "getCodex"],
  territory: [Territory, "listWorlds"],
  wallet: [Wallet, "getBalance"],
};

/** Resolves once every bot has had the answers that it was waiting for, and a new one from the service. */
export async function playResumes(bots: readonly Bot[], service = "wallet"): Promise<void> {
  const [definition, method, request] = QUESTIONS[service] ?? QUESTIONS.wallet;
  const players = bots.filter(({ playerId }) => playerId);
  const waiting = Promise.allSettled(players.flatMap(({ unanswered }) => [...unanswered]));
  await Promise.all([waiting, ...players.map((bot) => bot.ask(definition, method, request))]);
}

export interface Recovery {
  readonly after: string;
  readonly service: string;
  readonly ms: number;
}

export function summariseRecoveries(recoveries: readonly Recovery[]) {
  const groups = Map.groupBy(recoveries, ({ after, service }) => `${after} ${service}`);
  return [...groups.keys()].toSorted().map((key) => {
    const [{ after, service }] = groups.get(key);
    const times = groups.get(key).map(({ ms }) => ms);
    const late = times.filter((ms) => ms > TARGET_MS).length;
    return { after, service, count: times.length, medianMs: median(times), worstMs: Math.max(...times), late };
  });
}
