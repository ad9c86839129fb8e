import { randomInt } from "node:crypto";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { Random } from "@orrery/rules";
import { startCrowd } from "../crowd/crowd.ts";
import { print, runCommand, say, stopAtSignalOr, wholeNumber } from "../harness/command.ts";
import { ACTIVITIES } from "./activities.ts";
import { Evidence } from "./evidence.ts";
import { leftOutOn } from "./faults.ts";
import { describeReport } from "./report.ts";
import { drawRounds } from "./rounds.ts";
import { soak } from "./soak.ts";
import { startStage } from "./stage.ts";

const USAGE = `Bots play every game while processes, servers and connections fail. Then every promise is checked.

  npm run -s soak -- [--faults N] [--seconds 60] [--from DIR] [--seed TEXT] [--tables 2] [--json]

  --faults   how many to strike, up to 30,000
  --seconds  how long faults go on, up to a day; with --faults, whichever comes first
  --from     a built checkout of an earlier release, to begin on and upgrade from
  --seed     chooses the faults; random when left out
  --tables   matches of each game at once, up to 20
  --json     print the report as one JSON value`;

const CALM_MS = 1000;
const THINK_MS = 250;
/** Many times the longest fault, so that a slow machine is not taken for a stuck match. */
const PATIENCE_MS = 180_000;
/** For starting, upgrading, finishing the matches and checking, beside a share that grows with the run. */
const OVERTIME_MS = 30 * 60_000;
const SLOWEST_SECONDS_PER_FAULT = 30;
/** The share of the run in which each first replica is never killed. */
const SPARED_SHARE = 0.8;

function readOptions() {
  const [text, flag] = [{ type: "string" }, { type: "boolean" }] as const;
  const options = { faults: text, seconds: text, from: text, seed: text, tables: text, json: flag, help: flag };
  const given = parseArgs({ options }).values;
  const values = {
    seed: String(randomInt(1e6)),
    tables: "2",
    ...(!("faults" in given) && { seconds: "60" }),
    ...given,
  };
  const limit = (name, highest) => (name in values ? wholeNumber(values, name, highest) : Infinity);
  return { ...values, faults: limit("faults", 30_000), seconds: limit("seconds", 86_400), tables: limit("tables", 20) };
}

function* roundsFor({ faults, seconds, seed }, leftOut: readonly string[]) {
  const nextRound = drawRounds(new Random(seed), leftOut);
  const startedAtMs = performance.now();
  let struck = 0;
  const share = () => Math.max(struck / faults, (performance.now() - startedAtMs) / (seconds * 1000));
  while (share() < 1) {
    const round = nextRound(share() < SPARED_SHARE).slice(0, faults - struck);
    struck += round.length;
    yield round;
  }
}

async function main(): Promise<number> {
  const options = readOptions();
  const { seed, tables, from, json, help } = options;
  if (help) return print(USAGE).then(() => 0);
  const longestSeconds = Math.min(options.seconds, options.faults * SLOWEST_SECONDS_PER_FAULT);
  const limit = stopAtSignalOr(longestSeconds * 1250 + OVERTIME_MS, "The soak did not finish in time.");

  const evidence = new Evidence();
  const tell = (line: string): void => {
    say(line);
    evidence.log("soak", line);
  };
  tell(`starting two replicas of everything, with --seed ${seed}. Unless it passes, see ${evidence.path}`);
  await using stage = await startStage({ from: from && resolve(process.env.INIT_CWD ?? "", from), log: evidence.log });
  // An earlier release has leaks that are known, and lacks methods that a survey calls.
  const playing = { tables, activities: ACTIVITIES, maySurvey: stage.isUpgraded };
  using crowd = startCrowd({ urls: stage.urls, seed, thinkMs: THINK_MS, patienceMs: PATIENCE_MS, ...playing });
  let hasPassed = false;
  try {
    const rounds = roundsFor(options, leftOutOn(stage));
    const found = await limit.unlessStopped(
      soak(stage, crowd, { rounds, calmMs: CALM_MS, signal: limit.signal, say: tell }),
    );
    const report = { seed, seconds: Math.round(process.uptime()), ...found };
    evidence.write("report.json", report);
    await print(json ? JSON.stringify(report) : describeReport(report));
    hasPassed = report.lost + report.duplicated + report.violations === 0;
    return hasPassed ? 0 : 1;
  } finally {
    if (hasPassed) evidence.discard();
    else await evidence.collect(stage, crowd);
  }
}

await runCommand(main);
