import { setTimeout as sleep } from "node:timers/promises";
import type { Platform } from "@orrery/testkit/platform";
import { rounded } from "../../harness/statistics.ts";
import type { Bench } from "../bench.ts";
import { diskMeter } from "../disk.ts";
import { eachOf, sumOf } from "../records.ts";
import { cpuClock, serverBytes, serverShare } from "../usage.ts";
import { summaryOf } from "./delays.ts";
import type { Town } from "./town.ts";

export type Step = Awaited<ReturnType<typeof watchStep>>;

/** What the people who are there now see and cost, over `--seconds`. */
export async function watchStep(bench: Bench, platform: Platform, services: readonly string[], town: Town) {
  const disk = await diskMeter(platform.servers);
  const cpuMs = await cpuClock(platform, services);
  await town.census();
  const startedAtMs = performance.now();
  await town.unlessFailed(sleep(1000 * bench.seconds, undefined, { signal: bench.signal }));
  const [census, ms] = [await town.census(), performance.now() - startedAtMs];
  const [moves, others] = [summaryOf(census.map(({ moves }) => moves)), summaryOf(census.map(({ others }) => others))];
  const players = census.reduce((sum, district) => sum + district.players, 0);
  const cores = eachOf(cpuMs(), (used) => rounded(used / ms, 3));
  return {
    players,
    movesPerSecond: rounded((1000 * moves.answered) / ms, 1),
    medianMs: moves.medianMs,
    p99Ms: moves.p99Ms,
    otherCommandsPerSecond: rounded((1000 * others.answered) / ms, 1),
    otherCommandsP99Ms: others.p99Ms,
    serverCores: rounded(serverShare(cores), 3),
    cores,
    diskBytesPerPlayerHour: rounded((sumOf(await disk()) * 3_600_000) / ms / players),
    serverBytes: await serverBytes(platform, services),
  };
}
