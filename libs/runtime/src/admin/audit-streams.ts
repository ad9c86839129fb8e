import { isDeepStrictEqual } from "node:util";
import { deserialize, serialize } from "node:v8";
import { listStreams, type ReportProgress, readHead, readStream, readTimers } from "@orrery/event-store";
import { StateFingerprinted } from "@orrery/protocol/platform/v1/pinning";
import { fingerprintOf } from "../pinning/fingerprint.ts";
import type { Replica } from "../replica.ts";
import { timersOf } from "../streams/deadlines.ts";
import { evolveStored, initialOf } from "../streams/states.ts";

const PAGE_STREAMS = 50;
/** Enough to overlap the round trips, and to leave the players' own queries a short queue. */
const STREAMS_AT_ONCE = 4;
export const MAX_PROBLEMS = 20;

export async function forEachStream(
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

/** Replays every stream from its first event, and compares its fingerprints, snapshot and timers with the result. */
export async function verifyStreams(replica: Replica, report: ReportProgress): Promise<string[]> {
  const problems: string[] = [];
  await forEachStream(replica, report, async (stream) => {
    const { version, timers } = await readTimers(replica.db, stream);
    try {
      for await (const problem of problemsOf(replica, stream, version, timers)) problems.push(`${stream}: ${problem}`);
    } catch (error) {
      problems.push(`${stream} cannot be replayed: ${(error as Error).message}`);
    }
    return version;
  });
  const more = problems.length - MAX_PROBLEMS;
  return more > 0 ? [...problems.slice(0, MAX_PROBLEMS), `and ${more} more`] : problems;
}

async function* problemsOf(replica: Replica, stream: string, version: number, timers: object): AsyncGenerator<string> {
  const ruleset = await replica.streamsOf(stream).rulebook.of(stream, version);
  const snapshot = await replica.snapshots.load(stream, ruleset.hash, version);
  let { state } = initialOf(ruleset);
  for await (const page of readStream(replica.db, stream, 0, version)) {
    for (const stored of page) {
      state = evolveStored(ruleset, state, stored);
      if (
        stored.type === "StateFingerprinted" &&
        StateFingerprinted.decode(stored.data).fingerprint !== fingerprintOf(state)
      ) {
        return yield `a replay does not reach the state that it had at version ${stored.version}`;
      }
      if (stored.version === snapshot?.version && !isDeepStrictEqual(deserialize(serialize(state)), snapshot.value)) {
        yield "its snapshot differs from a replay";
      }
    }
  }
  if (!isDeepStrictEqual(timersOf(ruleset.rules.clock, state) ?? {}, timers)) yield "its timers differ from a replay";
}

/** Makes every snapshot and timer again. A stream that moves meanwhile has just written its own timers. */
export async function rebuildStreams(replica: Replica, report: ReportProgress): Promise<void> {
  await replica.states.forgetAll();
  await forEachStream(replica, report, async (stream) => {
    const { version, state, ruleset } = await replica.states.fresh(stream, replica.streamsOf(stream).rulebook);
    const timers = timersOf(ruleset.rules.clock, state);
    const commit = { stream, expectedVersion: version, atMs: replica.now(), events: [], timers };
    if (timers) await replica.committer.commit(commit);
    return version;
  });
  replica.lookForWork();
}
