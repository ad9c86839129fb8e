import { peopleIn } from "@orrery/rules";
import { jsonRows, type Recorded } from "@orrery/runtime";
import { type Kysely, sql } from "kysely";
import type { RoomEvent } from "../rules/messages.ts";

export interface RunningTable {
  /** It outlives its room, since bots play on after everyone has left. */
  running_matches: { room_id: string; starter_id: string; started_at_ms: number };
}

export const runningTable = {
  running_matches: {
    columns: "room_id text primary key, starter_id text not null, started_at_ms bigint not null",
    indexes: ["(starter_id)"],
  },
};

export async function followMatches<Tables>(db: Kysely<Tables>, events: readonly Recorded<RoomEvent>[]): Promise<void> {
  const latest = new Map<string, RunningTable["running_matches"] | undefined>();
  for (const { event, id: room_id, atMs: started_at_ms } of events) {
    if (event.type === "RoomStarted") {
      // A found match has no host, and its seats are shuffled.
      const starter_id = event.hostId || (peopleIn(event.seats)[0] ?? "");
      latest.set(room_id, { room_id, starter_id, started_at_ms });
    }
    if (event.type === "RoomMatchEnded" || event.type === "RoomMatchRefused") latest.set(room_id, undefined);
  }
  if (latest.size === 0) return;
  const table = sql.table("running_matches");
  const running = [...latest.values()].filter((row) => row !== undefined);
  const overIds = [...latest.keys()].filter((roomId) => !latest.get(roomId));
  await sql`
    with ended as (delete from ${table} where room_id = any (${overIds}))
    insert into ${table} select * from ${jsonRows("running_matches", running)}
    on conflict (room_id) do update set starter_id = excluded.starter_id, started_at_ms = excluded.started_at_ms
  `.execute(db);
}

export async function countRunning<Tables>(db: Kysely<Tables>, starterId: string, sinceMs: number): Promise<number> {
  const { rows } = await sql<{ count: number }>`
    select count(*) from ${sql.table("running_matches")} where starter_id = ${starterId} and started_at_ms > ${sinceMs}
  `.execute(db);
  return rows[0]?.count ?? 0;
}
