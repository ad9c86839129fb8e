import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { childrenOf } from "@orrery/local";
import { scratchFolder } from "@orrery/testkit/servers";
import { rounded } from "../../harness/statistics.ts";
import type { Bench, Result, Row } from "../bench.ts";
import { type Checkout, HERE } from "../checkouts.ts";
import { cpuMsOf, proportionalBytes } from "../usage.ts";

/** Long enough for idle connections to close, and for V8 to give back what the start took. */
const SETTLE_MS = 45_000;
const WATCH_MS = 30_000;
const MAX_CPU_PERCENT = 2;
const MAX_COMPACT_MIB = 400;

const treeOf = (pid: number): number[] => [pid, ...childrenOf(pid).flatMap(treeOf)];

async function idle(bench: Bench, { folder }: Checkout, flags: string[]) {
  const data = bench.keep({ ...scratchFolder(), [Symbol.dispose]: () => data.remove() });
  const env = { PATH: process.env.PATH, HOME: process.env.HOME, PORT: "0", ORRERY_DATA: data.path };
  const npm = spawn("npm", ["-s", "start", "--", ...flags], { cwd: folder, env, stdio: ["ignore", "pipe", "ignore"] });
  const ended = once(npm, "close");
  await using _ = bench.keep({
    async [Symbol.asyncDispose]() {
      npm.kill();
      await ended;
    },
  });
  const [line] = await Promise.race([once(createInterface(npm.stdout), "line"), ended]);
  if (!/ is ready at /.test(line)) throw new Error(`npm start ${flags.join(" ")} did not start in ${folder}.`);

  const cpuMs = () => treeOf(npm.pid).reduce((sum, pid) => sum + cpuMsOf(pid), 0);
  await sleep(bench.scaled(SETTLE_MS), undefined, bench);
  const beforeMs = cpuMs();
  await sleep(bench.scaled(WATCH_MS), undefined, bench);
  const cpuPercent = rounded((100 * (cpuMs() - beforeMs)) / bench.scaled(WATCH_MS), 1);
  return { cpuPercent, mib: Math.round((await proportionalBytes(treeOf(npm.pid))) / 2 ** 20) };
}

export async function measure(bench: Bench): Promise<Result> {
  if (process.platform !== "linux") throw new Error("Only Linux tells how processes share their memory.");
  const other = bench.checkouts.find((checkout) => checkout !== HERE);
  const figures = {
    ...(other && { other: await idle(bench, other, []) }),
    here: await idle(bench, HERE, []),
    compact: await idle(bench, HERE, ["--compact"]),
  };
  const { here, compact } = figures;
  const rows: Row[] = [
    {
      measure: "Idle CPU of npm start",
      figure: `${here.cpuPercent}% of a core${figures.other ? `; the other's ${figures.other.cpuPercent}%` : ""}`,
      target: `under ${MAX_CPU_PERCENT}%`,
      isMet: here.cpuPercent < MAX_CPU_PERCENT,
    },
    { measure: "Its memory", figure: `${here.mib} MiB${figures.other ? `; the other's ${figures.other.mib}` : ""}` },
    {
      measure: "Idle memory with --compact",
      figure: `${compact.mib} MiB, at ${compact.cpuPercent}% of a core`,
      target: `under ${MAX_COMPACT_MIB} MiB`,
      isMet: compact.mib < MAX_COMPACT_MIB,
    },
  ];
  return { figures: { idle: figures }, rows };
}
