import { Outcome } from "@orrery/protocol/battle/v1/log";
import { type RunBrief, RunState } from "@orrery/protocol/battle/v1/records";
import { RunMode } from "@orrery/protocol/battle/v1/run";
import type { Projection } from "@orrery/runtime";
import type { Kysely, SelectQueryBuilder } from "kysely";
import type { RunEvent } from "../rules/run.ts";
import type { SummonerEvent } from "../rules/summoner.ts";

interface HistoryTables {
  runs: {
    player_id: string;
    position: number;
    run_id: string;
    state: RunState;
    daily: boolean;
    difficulty: number;
    floor: number;
    score: number;
    ended_at_ms: number;
  };
  first_tries: { player_id: string; day: number; run_id: string };
}

type Db = Kysely<HistoryTables>;
type PastRun = RunBrief & { position: number };

const STATES = {
  [Outcome.UNSPECIFIED]: RunState.UNSPECIFIED,
  [Outcome.VICTORY]: RunState.WON,
  [Outcome.DEFEAT]: RunState.LOST,
  [Outcome.ABANDONED]: RunState.ABANDONED,
};

/** Every finished run, and each player's first try at each daily run. */
export const history: Projection<
  HistoryTables,
  Extract<RunEvent | SummonerEvent, { type: "RunEnded" | "RunClaimed" }>
> = {
  name: "history",
  version: 1,
  eventTypes: ["RunClaimed", "RunEnded"],
  tables: {
    runs: {
      columns: `player_id text collate "C", position bigint, run_id text collate "C" not null, state text not null,
        daily boolean not null, difficulty integer not null, floor integer not null, score integer not null,
        ended_at_ms bigint not null, primary key (player_id, position)`,
      indexes: ["(run_id)"],
    },
    first_tries: {
      columns: `player_id text collate "C", day bigint, run_id text not null, primary key (player_id, day)`,
    },
  },
  async apply(db, events) {
    const runs: HistoryTables["runs"][] = [];
    const tries: HistoryTables["first_tries"][] = [];
    for (const { event, id, position } of events) {
      if (event.type === "RunClaimed") {
        if (event.setup?.day) tries.push({ player_id: id, day: event.setup.day, run_id: event.setup.runId });
      } else if (event.summary) {
        const { mode, outcome, difficulty, floor, score, endedAtMs: ended_at_ms } = event.summary;
        const run = { state: STATES[outcome], daily: mode === RunMode.DAILY, difficulty, floor, score, ended_at_ms };
        runs.push({ ...run, player_id: event.playerId, position, run_id: id });
      }
    }
    if (runs.length > 0) await db.insertInto("runs").values(runs).execute();
    if (tries.length === 0) return;
    await db
      .insertInto("first_tries")
      .values(tries)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  },
};

function pastRuns(db: Db): SelectQueryBuilder<HistoryTables, "runs", PastRun> {
  return db
    .selectFrom("runs")
    .select([
      "position",
      "run_id as runId",
      "state",
      "daily",
      "difficulty",
      "floor",
      "score",
      "ended_at_ms as endedAtMs",
    ]);
}

export function runsOf(db: Db, playerId: string, before: number, limit: number): Promise<PastRun[]> {
  return pastRuns(db)
    .where("player_id", "=", playerId)
    .where("position", "<", before)
    .orderBy("position", "desc")
    .limit(limit)
    .execute();
}

/** Undefined until it is over. */
export async function firstTryOf(db: Db, playerId: string, day: number): Promise<PastRun | undefined> {
  const first = await db
    .selectFrom("first_tries")
    .select("run_id")
    .where("player_id", "=", playerId)
    .where("day", "=", day)
    .executeTakeFirst();
  return first && pastRuns(db).where("run_id", "=", first.run_id).executeTakeFirst();
}
