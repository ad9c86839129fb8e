import { randomInt } from "node:crypto";
import { constants } from "node:os";
import { parseArgs } from "node:util";
import { Random } from "@orrery/rules";
import { startCrowd } from "../crowd/crowd.ts";
import { drawRounds } from "./faults.ts";
import { describeReport } from "./report.ts";
import { soak } from "./soak.ts";
import { startStage } from "./stage.ts";

const USAGE = `Bots play every game while processes, servers and connections fail. Then every promise is checked.

  npm run -s soak -- [--seconds 60] [--seed TEXT] [--tables 2] [--json]

  --seconds  how long faults go on, up to a day
  --seed     chooses the faults; random when left out
  --tables   matches of each game at once, up to 20
  --json     print the report as one JSON value`;

const CALM_MS = 1000;
const THINK_MS = 250;
/** Several times the longest fault. */
const PATIENCE_MS = 90_000;
/** For starting, finishing the matches and checking, beside a share that grows with the run. */
const OVERTIME_MS = 10 * 60_000;
/** The share of the run in which each first replica is never killed. */
const SPARED_SHARE = 0.8;

function readOptions() {
  const text = (fallback) => ({ type: "string", default: fallback }) as const;
  const flag = { type: "boolean" } as const;
  const options = {
    seconds: text("60"),
    seed: text(String(randomInt(1e6))),
    tables: text("2"),
    json: flag,
    help: flag,
  };
  const { values } = parseArgs({ options });
  const wholeNumber = (name, highest) => {
    if (/^[1-9]\d*$/.test(values[name]) && Number(values[name]) <= highest) return Number(values[name]);
    throw new Error(`--${name} must be a whole number from 1 to ${highest}.`);
  };
  return { ...values, seconds: wholeNumber("seconds", 86_400), tables: wholeNumber("tables", 20) };
}

function* roundsFor(seconds: number, seed: string) {
  const nextRound = drawRounds(new Random(seed));
  const startedAtMs = performance.now();
  const share = () => (performance.now() - startedAtMs) / (seconds * 1000);
  while (share() < 1) yield nextRound(share() < SPARED_SHARE);
}

const say = (line) => process.stderr.write(`${process.uptime().toFixed(0).padStart(5)} s  ${line}\n`);
const write = (stream, text) => new Promise((resolve) => stream.write(`${text}\n`, resolve));

async function main(): Promise<number> {
  const { seconds, seed, tables, json, help } = readOptions();
  if (help) return write(process.stdout, USAGE).then(() => 0);

  const stopping = new AbortController();
  const { signal } = stopping;
  const stopped = new Promise<never>((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  stopped.catch(() => {});
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    const exitCode = 128 + constants.signals[name];
    process.on(name, () => stopping.abort(Object.assign(new Error(`Stopped by ${name}.`), { exitCode })));
  }
  setTimeout(() => stopping.abort(new Error("The soak did not finish in time.")), seconds * 1250 + OVERTIME_MS);

  say(`starting two replicas of everything, with --seed ${seed}`);
  await using stage = await startStage();
  using crowd = startCrowd({ urls: stage.urls, seed, tables, thinkMs: THINK_MS, patienceMs: PATIENCE_MS });
  const soaking = soak(stage, crowd, { rounds: roundsFor(seconds, seed), calmMs: CALM_MS, signal, say });
  const report = { seed, seconds, ...(await Promise.race([soaking, stopped])) };
  await write(process.stdout, json ? JSON.stringify(report) : describeReport(report));
  return report.lost + report.duplicated + report.violations > 0 ? 1 : 0;
}

process.exit(await main().catch((error) => write(process.stderr, error.message).then(() => error.exitCode ?? 1)));
