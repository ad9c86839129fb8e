import { print, runCommand, say, stopAtSignalOr } from "../harness/command.ts";
import { Bench, type Result } from "./bench.ts";
import { describeMachine } from "./machine.ts";
import { readOptions, USAGE } from "./options.ts";
import { asJson, asMarkdown } from "./report.ts";

/** For each run of each measure, beside a share that grows with `--seconds`. */
const PATIENCE_MS = 10 * 60_000;

async function main(): Promise<number> {
  const options = readOptions(process.argv.slice(2));
  if (options.help) return print(USAGE).then(() => 0);
  const { only, runs, seconds, json } = options;
  const limitMs = only.length * runs * (PATIENCE_MS + seconds * 20_000);
  const { signal, unlessStopped } = stopAtSignalOr(limitMs, "The benchmarks did not finish in time.");
  async function onBench<Outcome>(name: string, work: (bench: Bench) => Promise<Outcome>): Promise<Outcome> {
    await using bench = new Bench(name, options, { signal, say });
    return await unlessStopped(work(bench));
  }

  const machine = await onBench("machine", async (bench) => describeMachine(await bench.servers()));
  const results: Result[] = [];
  const failures: Record<string, string> = {};
  for (const name of only) {
    const { measure } = await import(`./${name}/measure.ts`);
    try {
      results.push(await onBench(name, measure));
    } catch (error) {
      signal.throwIfAborted();
      say(`${name}: ${error.stack}`);
      failures[name] = error.message;
    }
  }
  await print((json ? asJson : asMarkdown)({ options, machine, results, failures }));
  return results.length === only.length ? 0 : 1;
}

await runCommand(main);
