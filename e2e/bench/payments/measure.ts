import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { RewardEarned, RewardKind } from "@orrery/protocol/platform/v1/rewards";
import type { Bench, Result } from "../bench.ts";
import { Log, startPatron } from "../log.ts";
import { count } from "../report.ts";
import { cpuClock, microsecondsEach } from "../usage.ts";

const PLAYERS = 1000;
/** Rewards that are kept waiting, so that neither the relay nor the wallet ever rests. */
const BACKLOG = 15_000;
const POLL_MS = 100;

function rewardFor(playerId: string) {
  const cause = `patron:win:${crypto.randomUUID()}`;
  const reward = { playerId, cause, coins: 10, kind: RewardKind.EARN, reason: "patron.win", capped: true };
  return { type: "RewardEarned", data: RewardEarned.encode(reward).finish(), isPublic: true };
}

export async function measure(bench: Bench): Promise<Result> {
  const platform = await startPatron(bench, ["wallet"]);
  const [game, wallet] = ["patron", "wallet"].map((service) => bench.keep(new Log(platform.servers, service)));
  const players = Array.from({ length: bench.scaled(PLAYERS) }, () => randomBytes(12).toString("hex"));
  let earned = 0;

  async function keepEarning(seconds: number) {
    const [before, startedAtMs] = [await wallet.length(), performance.now()];
    let paid = before;
    while (performance.now() < startedAtMs + seconds * 1000 || paid === before) {
      for (; earned - paid < bench.scaled(BACKLOG); earned += players.length) {
        await game.append("patron.purse.bench", players.map(rewardFor));
      }
      await sleep(POLL_MS, undefined, { signal: bench.signal });
      paid = await wallet.length();
    }
    return { payments: paid - before, seconds: (performance.now() - startedAtMs) / 1000 };
  }

  bench.say("warming up");
  await keepEarning(bench.seconds / 2);
  const { perSecond, cpuMicroseconds } = await bench.medianOfRuns(async () => {
    const cpuMs = await cpuClock(platform, ["patron", "wallet"]);
    const { payments, seconds } = await keepEarning(bench.seconds);
    return { perSecond: Math.round(payments / seconds), cpuMicroseconds: microsecondsEach(cpuMs(), payments) };
  });
  while ((await wallet.length()) < earned) await sleep(POLL_MS, undefined, { signal: bench.signal });
  assert.equal(await wallet.length(), earned, "Each reward is paid once");

  return {
    figures: { paymentsPerSecond: perSecond, paymentCpuMicroseconds: cpuMicroseconds },
    rows: [{ measure: "Rewards paid a second, through the bus", figure: count(perSecond) }],
  };
}
