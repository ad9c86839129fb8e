import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { childrenOf, query } from "@orrery/local";
import type { Platform } from "@orrery/testkit/platform";
import type { Servers } from "@orrery/testkit/servers";
import { rounded } from "../harness/statistics.ts";
import { eachOf, sumOf } from "./records.ts";

const IS_LINUX = process.platform === "linux";
/** Linux reports CPU time in hundredths of a second, whatever the kernel's own tick. */
const TICK_MS = 10;

export function residentBytes(pid: number): number {
  if (IS_LINUX) return 1024 * Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]);
  return 1024 * Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)], { encoding: "utf8" }));
}

/** The time includes that of children that have ended, as PostgreSQL's connections do. */
function statOf(pid: number): { parent: number; cpuMs: number } {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return {
      parent: Number(fields[1]),
      cpuMs: TICK_MS * fields.slice(11, 15).reduce((sum, at) => sum + Number(at), 0),
    };
  } catch {
    return { parent: 0, cpuMs: 0 };
  }
}

export const cpuMsOf = (pid: number): number => statOf(pid).cpuMs;

async function findPostgres(servers: Servers): Promise<number | undefined> {
  if (servers.kind !== "local") return undefined;
  const [{ pid }] = await query(
    servers.databaseUrl,
    "select pid from pg_stat_activity where backend_type = 'checkpointer'",
  );
  return statOf(pid).parent;
}

/** It is the child of this process that was given its port. */
function findNats({ natsUrl }: Servers): number[] {
  const isNats = (pid: number) =>
    readFileSync(`/proc/${pid}/cmdline`, "utf8").includes(`\0-p\0${new URL(natsUrl).port}\0`);
  return childrenOf(process.pid).filter(isNats);
}

/**
 * Starts counting CPU time, which another load on the machine changes far less than it does a rate. The result gives
 * the milliseconds used since by each service, `postgres`, `nats` and this process, `load`. Only Linux tells the servers'.
 */
export function cpuClock(platform: Platform, services: readonly string[]): Promise<() => Record<string, number>> {
  return cpuClockOf(platform.servers, pidsOf(platform, services));
}

export function pidsOf(platform: Platform, services: readonly string[]): Record<string, number[]> {
  const replicasOf = (service: string) => platform.addresses(service).map((_, at) => platform.pid(service, at));
  return Object.fromEntries(services.map((service) => [service, replicasOf(service)]));
}

/** The same for any processes. Those named `load` are counted instead of this one. */
export async function cpuClockOf(
  servers: Servers,
  pidsByName: Record<string, number[]>,
): Promise<() => Record<string, number>> {
  const postgres = IS_LINUX && (await findPostgres(servers));
  const nats = postgres ? findNats(servers) : [];
  const total = (pids: number[]) => pids.reduce((sum, pid) => sum + statOf(pid).cpuMs, 0);
  const read = (): Record<string, number> => {
    const { user, system } = process.cpuUsage();
    return {
      load: (user + system) / 1000,
      ...(IS_LINUX && Object.fromEntries(Object.entries(pidsByName).map(([name, pids]) => [name, total(pids)]))),
      ...(postgres && { postgres: total([postgres, ...childrenOf(postgres)]), nats: total(nats) }),
    };
  };
  const start = read();
  return () => Object.fromEntries(Object.entries(read()).map(([name, ms]) => [name, ms - start[name]]));
}

/** The memory of those services, PostgreSQL and NATS, with a page that they share counted once. 0 but on Linux. */
export async function serverBytes(platform: Platform, services: readonly string[]): Promise<number> {
  const postgres = IS_LINUX && (await findPostgres(platform.servers));
  if (!postgres) return 0;
  const own = Object.values(pidsOf(platform, services)).flat();
  return proportionalBytes([...own, postgres, ...childrenOf(postgres), ...findNats(platform.servers)]);
}

/** Pages that processes share, such as PostgreSQL's buffers and Node's own code, are divided among them. */
export async function proportionalBytes(pids: readonly number[]): Promise<number> {
  // One of PostgreSQL's connections may have just ended.
  const kibibytesOf = (pid: number) =>
    readFile(`/proc/${pid}/smaps_rollup`, "utf8").then(
      (text) => Number(/^Pss:\s*(\d+)/m.exec(text)?.[1] ?? 0),
      () => 0,
    );
  const sizes = await Promise.all(pids.map(kibibytesOf));
  return 1024 * sizes.reduce((sum, each) => sum + each, 0);
}

export function microsecondsEach(cpuMs: Record<string, number>, operations: number): Record<string, number> {
  return eachOf(cpuMs, (ms) => rounded((ms * 1000) / operations, 1));
}

/** All but the load's. */
export function serverShare({ load: _, ...servers }: Record<string, number>): number {
  return sumOf(servers);
}
