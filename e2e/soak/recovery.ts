import type { Bot } from "../crowd/bot.ts";
import { PROBES } from "../crowd/probes.ts";
import { median } from "../harness/statistics.ts";

export const TARGET_MS = 5000;

/** Resolves once every bot has had the answers that it was waiting for, and a new one from the service. */
export async function playResumes(bots: readonly Bot[], service = "wallet"): Promise<void> {
  const [definition, method, request] = PROBES[service] ?? PROBES.wallet;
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
