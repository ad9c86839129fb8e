import { isDeepStrictEqual } from "node:util";
import { deserialize, serialize } from "node:v8";
import { listStreams, type ReportProgress, readHead, readTimers } from "@orrery/event-store";
import type { Replica } from "../replica.ts";
import { timersOf } from "../streams/deadlines.ts";

const PAGE_STREAMS = 50;
/** Enough to overlap the round trips, and to leave the players' own queries a short queue. */
const STREAMS_AT_ONCE = 4;
const MAX_PROBLEMS = 20;

async function forEachStream(
  replica: Replica,
  report: ReportProgress,
  visit: (stream: string) => Promise<number>,
): Promise<void> {
  const { position: total } = await readHead(replica.db);
  let events = 0;
  report(events, total);
  let page = await listStreams(replica.db, "", "", PAGE_STREAMS);
  while (page.length > 0) {
    const streams = page.values();
    const keepVisiting = async (): Promise<void> => {
      for (const stream of streams) {
        const visited = await visit(stream);
        events += visited;
      }
    };
    await Promise.all(Array.from({ length: STREAMS_AT_ONCE }, keepVisiting));
    report(Math.min(events, total), total);
    page = await listStreams(replica.db, "", page.at(-1) ?? "", PAGE_STREAMS);
  }
}

/** Replays every stream from its first event, and compares its snapshot and timers with the result. */
export async function verifyStreams(replica: Replica, report: ReportProgress): Promise<string[]> {
  const { db, states, snapshots } = replica;
  const problems: string[] = [];
  await forEachStream(replica, report, async (stream) => {
    const { version, timers } = await readTimers(db, stream);
    try {
      const { rules } = replica.streamsOf(stream).definition;
      const snapshot = await snapshots.load(stream, version);
      const then = snapshot && (await states.replay(stream, rules, snapshot.version));
      if (then && !isDeepStrictEqual(deserialize(serialize(then)), snapshot)) {
        problems.push(`${stream}: its snapshot differs from a replay`);
      }
      const now = await states.replay(stream, rules, version, then);
      if (!isDeepStrictEqual(timersOf(rules.clock, now.value) ?? {}, timers)) {
        problems.push(`${stream}: its timers differ from a replay`);
      }
    } catch (error) {
      problems.push(`${stream} cannot be replayed: ${(error as Error).message}`);
    }
    return version;
  });
  const more = problems.length - MAX_PROBLEMS;
  return more > 0 ? [...problems.slice(0, MAX_PROBLEMS), `and ${more} more`] : problems;
}

/** Makes every snapshot and timer again. A stream that moves meanwhile has just written its own timers. */
export async function rebuildStreams(replica: Replica, report: ReportProgress): Promise<void> {
  await replica.states.forgetAll();
  await forEachStream(replica, report, async (stream) => {
    const { rules } = replica.streamsOf(stream).definition;
    const { version, value } = await replica.states.fresh(stream, rules);
    const timers = timersOf(rules.clock, value);
    if (timers)
      await replica.committer.commit({ stream, expectedVersion: version, atMs: Date.now(), events: [], timers });
    return version;
  });
}
