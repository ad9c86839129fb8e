import { randomInt } from "node:crypto";
import { parseArgs } from "node:util";
import { Random } from "@orrery/rules";
import { startCrowd } from "../crowd/crowd.ts";
import { print, runCommand, say, stopAtSignalOr, wholeNumber } from "../harness/command.ts";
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
  return { ...values, seconds: wholeNumber(values, "seconds", 86_400), tables: wholeNumber(values, "tables", 20) };
}

function* roundsFor(seconds: number, seed: string) {
  const nextRound = drawRounds(new Random(seed));
  const startedAtMs = performance.now();
  const share = () => (performance.now() - startedAtMs) / (seconds * 1000);
  while (share() < 1) yield nextRound(share() < SPARED_SHARE);
}

async function main(): Promise<number> {
  const { seconds, seed, tables, json, help } = readOptions();
  if (help) return print(USAGE).then(() => 0);

  const { signal, unlessStopped } = stopAtSignalOr(seconds * 1250 + OVERTIME_MS, "The soak did not finish in time.");

  say(`starting two replicas of everything, with --seed ${seed}`);
  await using stage = await startStage();
  using crowd = startCrowd({ urls: stage.urls, seed, tables, thinkMs: THINK_MS, patienceMs: PATIENCE_MS });
  const soaking = soak(stage, crowd, { rounds: roundsFor(seconds, seed), calmMs: CALM_MS, signal, say });
  const report = { seed, seconds, ...(await unlessStopped(soaking)) };
  await print(json ? JSON.stringify(report) : describeReport(report));
  return report.lost + report.duplicated + report.violations > 0 ? 1 : 0;
}

await runCommand(main);
