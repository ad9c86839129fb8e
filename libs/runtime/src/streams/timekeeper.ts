import { setImmediate as nextTurn } from "node:timers/promises";
import { claimDueTimers, nextTimerAtMs, type Timer } from "@orrery/event-store";
import { FailureLog, type Logger, Loop, meter, spanStarter } from "@orrery/process";
import { isRefusal } from "@orrery/protocol";
import type { Databases } from "../databases.ts";

const MAX_TIMERS_AT_ONCE = 500;
/** Bots think when their timers fire, and players' moves get through between turns of the event loop. */
const TIMERS_PER_TURN = 4;
/** Commits, outages and other replicas wake it. This is for a replica that died with nobody knowing of it. */
const POLL_MS = 15_000;
const RETRY_MS = 1000;

/** Fires due timers. Every replica runs one. A timer that fails is claimed again two seconds later. */
export function keepTime(
  { queries, lookups }: Pick<Databases, "queries" | "lookups">,
  log: Logger,
  now: () => number,
  fire: (timer: Timer, traceparent: string) => Promise<void>,
): Loop {
  const startSpan = spanStarter();
  const lateness = meter().createHistogram("orrery.timer.lateness", { unit: "ms" });
  const outages = new FailureLog("Firing timers", log);
  const fireOne = async (timer: Timer): Promise<void> => {
    lateness.record(Math.max(0, now() - timer.dueAtMs));
    const span = startSpan("timer", "consumer", "");
    try {
      await fire(timer, span.traceparent);
      span.end();
    } catch (err) {
      span.end(isRefusal(err) ? err.code : "internal");
      if (isRefusal(err, "unavailable")) outages.failed(err);
      else log.error({ err, stream: timer.stream }, "a timer failed");
    }
  };
  const fireAll = async (timers: readonly Timer[]): Promise<void> => {
    const firing: Promise<void>[] = [];
    for (const timer of timers) if (firing.push(fireOne(timer)) % TIMERS_PER_TURN === 0) await nextTurn();
    await Promise.all(firing);
  };
  const options = { name: "The timekeeper", log, everyMs: POLL_MS, atMostEveryMs: 10, retryMs: RETRY_MS };
  const loop: Loop = new Loop(options, async () => {
    const nextAtMs = (await nextTimerAtMs(lookups)) ?? Number.POSITIVE_INFINITY;
    if (nextAtMs <= now()) await fireAll(await claimDueTimers(queries, now(), MAX_TIMERS_AT_ONCE));
    loop.wake(nextAtMs - now());
  });
  return loop;
}
