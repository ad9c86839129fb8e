import { type BannedTable, bannedIds, bannedTable, recordBan } from "@orrery/match";
import type { GetLeaderboardResponse, Standing } from "@orrery/protocol/battle/v1/battle";
import {
  type LadderTables,
  ladderTables,
  type Projection,
  putScores,
  readStandings,
  type Score,
} from "@orrery/runtime";
import type { Kysely } from "kysely";
import type { RunEvent } from "../rules/run.ts";
import type { SummonerEvent } from "../rules/summoner.ts";

const STANDINGS_SHOWN = 50;

/** Each day is a board. */
export type LeaderboardTables = LadderTables & BannedTable;

type LeaderboardEvent = Extract<RunEvent | SummonerEvent, { type: "RunEnded" | "StandingChanged" }>;
type Ending = Pick<Standing, "floor" | "outcome">;

export const leaderboard: Projection<LeaderboardTables, LeaderboardEvent> = {
  name: "leaderboard",
  version: 2,
  eventTypes: ["RunEnded", "StandingChanged"],
  tables: { ...ladderTables, ...bannedTable },
  async apply(db, events) {
    const scores: Score<Ending>[] = [];
    for (const { event, id } of events) {
      if (event.type === "StandingChanged") {
        await recordBan(db, id, event.banned);
      } else if (event.leaderboardDay > 0 && event.summary) {
        const { score, floor, outcome, endedAtMs } = event.summary;
        const board = String(event.leaderboardDay);
        scores.push({ board, playerId: event.playerId, score, tieBreak: endedAtMs, details: { floor, outcome } });
      }
    }
    await putScores(db, scores, "latest");
  },
};

export async function standingsOf(
  db: Kysely<LeaderboardTables>,
  day: number,
  playerId: string,
  shown = STANDINGS_SHOWN,
): Promise<GetLeaderboardResponse> {
  const query = { board: String(day), top: shown, without: bannedIds };
  const { top, around, players } = await readStandings<Ending, LeaderboardTables>(db, query, playerId);
  return { day, standings: top, own: around[0], players };
}
