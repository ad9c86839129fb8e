import { readStream } from "@orrery/event-store";
import type { RepinResponse } from "@orrery/protocol/platform/v1/admin";
import { fingerprintOf } from "../pinning/fingerprint.ts";
import type { Replica } from "../replica.ts";
import { toStored } from "../streams/appended.ts";
import { timersOf } from "../streams/deadlines.ts";
import { evolveStored, initialOf } from "../streams/states.ts";
import { forEachStream, MAX_PROBLEMS } from "./audit-streams.ts";

/** Each conflict means that a player moved meanwhile. */
const MAX_ATTEMPTS = 10;

/** Lets a mended view or rule reach the matches of earlier rules, where that changes nothing that has happened. */
export async function repin(replica: Replica): Promise<RepinResponse> {
  const outcome: RepinResponse = { repinned: 0, keptCount: 0, kept: [] };
  await forEachStream(
    replica,
    () => {},
    async (stream) => {
      try {
        const isRepinned = await repinStream(replica, stream);
        if (isRepinned) outcome.repinned++;
      } catch (error) {
        if (outcome.keptCount++ < MAX_PROBLEMS) outcome.kept.push(`${stream}: ${(error as Error).message}`);
      }
      return 0;
    },
  );
  return outcome;
}

async function repinStream(replica: Replica, stream: string): Promise<boolean> {
  const { rulebook } = replica.streamsOf(stream);
  const { latest } = rulebook;
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const version = await replica.states.versionOf(stream);
    const own = await rulebook.of(stream, version);
    if (own === latest) return false;

    let [was, is] = [initialOf(own).state, initialOf(latest).state];
    for await (const page of readStream(replica.db, stream, 0, version)) {
      for (const stored of page) {
        [was, is] = [evolveStored(own, was, stored), evolveStored(latest, is, stored)];
        if (fingerprintOf(was) !== fingerprintOf(is)) {
          throw new Error(`today's rules reach another state at version ${stored.version} (${stored.type})`);
        }
      }
    }
    const pin = { type: "RulesPinned", hash: latest.hash };
    const [events, timers] = [[toStored(latest.codec, pin)], timersOf(latest.rules.clock, is)];
    const { kind } = await replica.committer.commit({
      stream,
      expectedVersion: version,
      atMs: replica.now(),
      events,
      timers,
    });
    if (kind !== "committed") continue;
    replica.watches.changed(stream);
    replica.lookForWork();
    return true;
  }
  throw new Error("it kept moving");
}
