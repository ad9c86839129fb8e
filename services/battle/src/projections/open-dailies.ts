import type { Projection } from "@orrery/runtime";
import type { Kysely } from "kysely";
import type { RunEvent } from "../rules/run.ts";
import type { SummonerEvent } from "../rules/summoner.ts";

interface OpenDailiesTables {
  runs: { run_id: string; day: number };
}

type OpenDailiesEvent = Extract<RunEvent | SummonerEvent, { type: "RunClaimed" | "RunEnded" }>;

/** The daily runs that have not ended. They count from their claim, which a crash can leave unstarted for a while. */
export const openDailies: Projection<OpenDailiesTables, OpenDailiesEvent> = {
  name: "open dailies",
  version: 1,
  eventTypes: ["RunClaimed", "RunEnded"],
  tables: { runs: { columns: `run_id text collate "C" primary key, day bigint not null` } },
  async apply(db, events) {
    const claimed = events.flatMap(({ event }) =>
      event.type === "RunClaimed" && event.setup?.day ? [{ run_id: event.setup.runId, day: event.setup.day }] : [],
    );
    const ended = events.flatMap(({ event, id }) => (event.type === "RunEnded" ? [id] : []));
    if (claimed.length > 0) await db.insertInto("runs").values(claimed).execute();
    if (ended.length > 0) await db.deleteFrom("runs").where("run_id", "in", ended).execute();
  },
};

export async function isStillPlayed(db: Kysely<OpenDailiesTables>, day: number): Promise<boolean> {
  return (await db.selectFrom("runs").select("run_id").where("day", "=", day).limit(1).execute()).length > 0;
}
