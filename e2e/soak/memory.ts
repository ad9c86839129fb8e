import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Platform } from "@orrery/testkit/platform";
import { median } from "../harness/statistics.ts";
import { REPLICAS, SERVICES } from "./stage.ts";

export interface Sample {
  readonly name: string;
  readonly pid: number;
  readonly atMs: number;
  readonly megabytes: number;
}

const PERIODS = 6;
/** A younger process is still compiling its code and sizing its heap. */
const SHORTEST_JUDGED_MS = 10 * 60_000;
const FLAT_GROWTH = 0.1;

/** The resident memory of each replica that is running. */
export async function sampleMemory(platform: Platform): Promise<Sample[]> {
  const names = new Map<number, string>();
  for (const service of SERVICES) {
    for (const replica of REPLICAS) {
      try {
        names.set(platform.pid(service, replica), `${service}.${replica}`);
      } catch {
        // It is between two lives.
      }
    }
  }
  const { stdout } = await promisify(execFile)("ps", ["-o", "pid=,rss=", "-p", [...names.keys()].join(",")]);
  return Array.from(stdout.matchAll(/(\d+) +([1-9]\d*)/g), ([, pid, kilobytes]) => {
    return { name: names.get(Number(pid)), pid: Number(pid), atMs: performance.now(), megabytes: kilobytes / 1024 };
  });
}

/** For each replica's longest life, the median of each sixth. It is flat if its second half grew by under a tenth. */
export function summariseMemory(samples: readonly Sample[]) {
  const replicas = Map.groupBy(samples, ({ name }) => name);
  return [...replicas.keys()].toSorted().map((name) => {
    const lives = [...Map.groupBy(replicas.get(name), ({ pid }) => pid).values()];
    const life = lives.reduce((longest, other) => (other.length > longest.length ? other : longest));
    const periods = Map.groupBy(life, (_, index) => Math.floor((index * PERIODS) / life.length));
    const megabytes = Array.from(periods.values(), (period) => Math.round(median(period.map((at) => at.megabytes))));
    const livedMs = life.at(-1).atMs - life[0].atMs;
    // The first period is left out: what a process takes to start, and later gives back, would hide a leak.
    const isFlat = megabytes.at(-1) <= Math.max(...megabytes.slice(1, PERIODS / 2)) * (1 + FLAT_GROWTH);
    const flat = livedMs < SHORTEST_JUDGED_MS ? null : isFlat;
    return { process: name, lives: lives.length, seconds: Math.round(livedMs / 1000), megabytes, flat };
  });
}
