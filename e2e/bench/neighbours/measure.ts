import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { childrenOf, query } from "@orrery/local";
import type { Platform } from "@orrery/testkit/platform";
import { Bot } from "../../crowd/bot.ts";
import { percentile, rounded } from "../../harness/statistics.ts";
import type { Act, Neighbour } from "../../neighbours/neighbour.ts";
import { NEIGHBOURS } from "../../neighbours/neighbours.ts";
import type { Bench, Result, Row } from "../bench.ts";
import { residentBytes } from "../usage.ts";

const TARGET_MS = 100;
const TARGET_RATIO = 2;
const MOST_SECONDS = 5;
/** In `--seconds`. */
const [QUIET, LOADED] = [0.5, 1.5];
const EVERY_MS = 40;
const PATIENCE_MS = 60_000;
const SAMPLE_MS = 250;

/** The bystanders act in turn on a fixed schedule, and time runs from when an act was due, so a stall hides nothing. */
async function p99Of(acts: readonly Act[], everyMs: number, forMs: number): Promise<number> {
  const startedAtMs = performance.now();
  const delays: number[] = [];
  async function keepActing(act: Act, place: number): Promise<void> {
    for (let dueMs = place * everyMs; dueMs < forMs; dueMs += acts.length * everyMs) {
      await sleep(Math.max(0, startedAtMs + dueMs - performance.now()));
      const tidy = await act();
      delays.push(performance.now() - startedAtMs - dueMs);
      if (typeof tidy === "function") await tidy();
      if (performance.now() > startedAtMs + forMs) return;
    }
  }
  await Promise.all(acts.map(keepActing));
  return rounded(percentile(delays, 0.99), 1);
}

/** With the processes that it has started. */
function memoryOf(pid: number): number {
  const ofChild = (child: number): number => {
    try {
      return residentBytes(child) || 0;
    } catch {
      return 0;
    }
  };
  return childrenOf(pid).reduce((sum, child) => sum + ofChild(child), residentBytes(pid));
}

/** The files of its tables, and the content in them that is still there to be read. */
async function diskOf({ servers }: Platform, service: string): Promise<{ files: number; content: number }> {
  const [sizes] = await query(
    servers.databaseUrl,
    `select sum(pg_total_relation_size(oid))::float8 as files,
      (select coalesce(sum(pg_column_size(body)), 0)::float8 from ${service}.contents) as content
    from pg_class where relnamespace = $1::regnamespace and relkind = 'r'`,
    [service],
  );
  return sizes;
}

const megabytes = (bytes: number): number => Math.max(0, rounded(bytes / 1e6, 1));

async function measureOne(bench: Bench, platform: Platform, neighbour: Neighbour) {
  const { databaseUrl } = platform.servers;
  const { everyMs = EVERY_MS } = neighbour.bystander;
  const periodMs = Math.min(bench.seconds, MOST_SECONDS) * 1000;
  using bots = new DisposableStack();
  const newBot = () =>
    bots.adopt(new Bot(platform.gatewayUrls, "", PATIENCE_MS), ({ client }) => client.close()).signUp();

  const noisy = await newBot();
  await neighbour.furnish?.(databaseUrl, noisy);
  const disturb = await neighbour.prepare(noisy);
  const acts: Act[] = [];
  while (acts.length < Math.max(2, 400 / everyMs)) acts.push(await neighbour.bystander.prepare(await newBot()));
  await p99Of(acts, everyMs, Math.min(500, periodMs));
  const quietMs = await p99Of(acts, everyMs, QUIET * periodMs);

  const pid = neighbour.memoryOf && platform.pid(neighbour.memoryOf);
  const memory = pid ? [memoryOf(pid)] : [];
  const diskBefore = neighbour.diskOf && (await diskOf(platform, neighbour.diskOf));
  const stop = new AbortController();
  const signal = AbortSignal.any([stop.signal, bench.signal]);
  setMaxListeners(0, signal);
  const sampling = setInterval(() => pid && memory.push(memoryOf(pid)), SAMPLE_MS);
  const [loadedMs] = await Promise.all([
    p99Of(acts, everyMs, LOADED * periodMs).finally(() => stop.abort(clearInterval(sampling))),
    disturb(signal),
  ]);
  const disk = diskBefore && (await diskOf(platform, neighbour.diskOf));
  return {
    quietMs,
    loadedMs,
    memoryMegabytes: pid ? megabytes(Math.max(...memory) - memory[0]) : undefined,
    diskMegabytes: disk ? megabytes(disk.files - diskBefore.files) : undefined,
    keptMegabytes: disk ? megabytes(disk.content - diskBefore.content) : undefined,
    leftOver: await neighbour.leftOver?.(databaseUrl),
  };
}

function rowOf({ title, bystander }: Neighbour, figures: Awaited<ReturnType<typeof measureOne>>): Row {
  const { quietMs, loadedMs, memoryMegabytes, diskMegabytes, keptMegabytes, leftOver } = figures;
  const parts = [
    `${loadedMs} ms, and ${quietMs} when quiet`,
    memoryMegabytes !== undefined && `${memoryMegabytes} MB more memory`,
    diskMegabytes !== undefined && `${diskMegabytes} MB more disk, of which ${keptMegabytes} is kept`,
    leftOver,
  ];
  return {
    measure: `${title}: a bystander's ${bystander.title}, p99`,
    figure: parts.filter(Boolean).join("; "),
    target: `within ${TARGET_RATIO}×, or ${TARGET_MS} ms`,
    isMet: loadedMs <= Math.max(TARGET_MS, TARGET_RATIO * quietMs),
  };
}

/** Each is run once, whatever `--runs` says. NEIGHBOURS=a,b takes only those. */
export async function measure(bench: Bench): Promise<Result> {
  const names = process.env.NEIGHBOURS?.split(",") ?? Object.keys(NEIGHBOURS);
  const unknown = names.find((name) => !Object.hasOwn(NEIGHBOURS, name));
  if (unknown !== undefined)
    throw new Error(`NEIGHBOURS takes ${Object.keys(NEIGHBOURS).join(", ")}, not "${unknown}".`);
  const platform = await bench.platform({});
  const neighbours = {};
  for (const name of names) {
    neighbours[name] = await measureOne(bench, platform, NEIGHBOURS[name]);
    bench.say(`${name}: ${JSON.stringify(neighbours[name])}`);
  }
  return { figures: { neighbours }, rows: names.map((name) => rowOf(NEIGHBOURS[name], neighbours[name])) };
}
