import { randomBytes, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { rounded } from "../../harness/statistics.ts";
import type { Bench, Result } from "../bench.ts";
import { Log, startPatron } from "../log.ts";
import { count } from "../report.ts";
import { cpuClockOf, microsecondsEach } from "../usage.ts";

/** While one's batch is written, the other's is made ready. */
const WRITERS = 2;
const STREAMS_EACH = 1000;
const EVENTS_IN_A_COMMAND = { small: 1, large: 10 };
const EVENT = { type: "Moved", data: randomBytes(64), isPublic: false };

async function commitFlatOut(bench: Bench, eventsEach: number) {
  await using platform = await startPatron(bench);
  await platform.stopService("patron");
  await using logs = new AsyncDisposableStack();
  const writers = Array.from({ length: WRITERS }, () => logs.use(new Log(platform.servers, "patron")));
  const events = Array(eventsEach).fill(EVENT);
  let isOver = false;

  async function keepCommitting(log: Log): Promise<void> {
    const [id, bodyHash] = [randomBytes(12).toString("hex"), randomBytes(16)];
    while (!isOver) {
      const receipt = { caller: id, commandId: randomUUID(), bodyHash, answer: new Uint8Array() };
      await log.append(`patron.purse.${id}`, events, receipt);
    }
  }
  const committing = Promise.all(
    writers.flatMap((log) => Array.from({ length: bench.scaled(STREAMS_EACH) }, () => keepCommitting(log))),
  );
  const rest = (seconds: number) =>
    Promise.race([committing, sleep(1000 * seconds, undefined, { signal: bench.signal })]);
  try {
    await rest(bench.seconds / 4);
    const cpuMs = await cpuClockOf(platform.servers, {});
    const [before, startedAtMs] = [await writers[0].length(), performance.now()];
    let written = 0;
    // A disk can take longer over one flush than a short run lasts.
    while (written < WRITERS * bench.scaled(STREAMS_EACH) * eventsEach) {
      await rest(bench.seconds);
      written = (await writers[0].length()) - before;
    }
    const eventsPerSecond = rounded((1000 * written) / (performance.now() - startedAtMs));
    const cpuMicroseconds = microsecondsEach(cpuMs(), written / eventsEach);
    return { commandsPerSecond: rounded(eventsPerSecond / eventsEach), eventsPerSecond, cpuMicroseconds };
  } finally {
    isOver = true;
    await committing;
  }
}

export async function measure(bench: Bench): Promise<Result> {
  const commits = await bench.inTurns(EVENTS_IN_A_COMMAND, (events) => commitFlatOut(bench, events));
  const rows = Object.entries(commits).map(([name, { commandsPerSecond, eventsPerSecond }]) => ({
    measure: `One log, with events in commands of ${EVENTS_IN_A_COMMAND[name]}`,
    figure: `${count(commandsPerSecond)} commands and ${count(eventsPerSecond)} events a second`,
  }));
  return { figures: { commits }, rows };
}
