import { setTimeout as sleep } from "node:timers/promises";
import { diagnose, readHead } from "@orrery/event-store";
import { describeDatabase, isRefusal, unavailable } from "@orrery/protocol";
import type { GetStatusResponse } from "@orrery/protocol/platform/v1/admin";
import { sql } from "kysely";
import type { Replica } from "../replica.ts";
import { MAX_LISTED } from "./admin.ts";
import { countParked } from "./parked.ts";
import { readLatestRebuild } from "./rebuild.ts";

const LATE_MS = 5000;
/** For a database that is known not to answer, so that the caller hears why before giving up. */
const PATIENCE_MS = 2000;

export async function getStatus(replica: Replica): Promise<GetStatusResponse> {
  const reading = readStatus(replica).catch((error) => {
    throw isRefusal(error, "unavailable") ? unavailable(describeDatabase(diagnose(error))) : error;
  });
  const { monitor } = replica;
  if (monitor.health.problem !== "unreachable") return reading;
  const status = await Promise.race([reading, sleep(PATIENCE_MS)]);
  if (!status && monitor.health.problem) throw unavailable(describeDatabase(monitor.health));
  return reading;
}

async function readStatus(replica: Replica): Promise<GetStatusResponse> {
  const { db, consumer, router } = replica;
  const { position, publicSequence } = await readHead(db);
  const parked = await db
    .selectFrom("parked_events")
    .select(["source", "sequence", "type", "reason"])
    .orderBy("at_ms")
    .limit(MAX_LISTED)
    .execute();
  const timers = await db
    .selectFrom("timers")
    .select(db.fn.countAll<number>().as("late"))
    .where("due_at_ms", "<", Date.now() - LATE_MS)
    .executeTakeFirstOrThrow();
  return {
    events: position,
    publicEvents: publicSequence,
    consumes: consumer !== undefined,
    cursors: Object.fromEntries((await consumer?.positions()) ?? []),
    parked,
    parkedCount: parked.length < MAX_LISTED ? parked.length : await countParked(db),
    calls: router.playerCalls,
    relayLag: Math.max(0, publicSequence - replica.relayedSequence),
    projectionLags: await readProjectionLags(replica, position),
    lateTimers: timers.late,
    faults: await replica.faults.latest(),
    rebuild: await readLatestRebuild(db),
    database: replica.monitor.health,
  };
}

/** From the saved positions, since a read model that keeps failing never learns how far behind it is. */
async function readProjectionLags({ db, readModels }: Replica, head: number): Promise<Record<string, number>> {
  const live = await db
    .selectFrom("projections")
    .leftJoin("events as next", (join) => join.on("next.position", "=", sql<number>`projections.position + 1`))
    .select(["name", "projections.position", "next.at_ms as waitingSinceMs"])
    .where("is_live", "=", true)
    .orderBy("projections.version")
    .execute();
  const lags = readModels.map(({ name }) => {
    const { position = 0, waitingSinceMs } = live.findLast((row) => row.name === name) ?? {};
    // Between its rounds it rests on purpose.
    const isResting = Date.now() - (waitingSinceMs ?? 0) < LATE_MS;
    return [name, isResting ? 0 : Math.max(0, head - position)];
  });
  return Object.fromEntries(lags);
}
