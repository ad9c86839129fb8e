import { type RecordsServiceDefinition, type RunBrief, RunState } from "@orrery/protocol/battle/v1/records";
import { type Handlers, type ReadModel, readPage, type Service } from "@orrery/runtime";
import { firstTryOf, history, runsOf } from "../projections/history.ts";
import { type LeaderboardTables, standingsOf } from "../projections/leaderboard.ts";
import { DAY_MS, dayOf } from "../rules/daily.ts";
import type { Runs } from "./runs.ts";

export function recordsHandlers(
  service: Service,
  runs: Runs,
  standings: ReadModel<LeaderboardTables>,
): Handlers<RecordsServiceDefinition> {
  const past = service.project(history);

  async function activeRun(playerId: string): Promise<(RunBrief & { day: number }) | undefined> {
    const { active } = await runs.summoners.read(playerId);
    if (!active) return undefined;
    const { runId, day, difficulty } = active;
    const { floor, summary } = await runs.facts(runId);
    if (summary) return undefined;
    return { runId, day, difficulty, floor, state: RunState.UNDER_WAY, daily: day > 0, score: 0, endedAtMs: 0 };
  }

  return {
    async getToday(_, { playerId }) {
      const day = dayOf(Date.now());
      const active = await activeRun(playerId);
      const finished = await past.read((db) => firstTryOf(db, playerId, day));
      const { own, players } = await standings.read((db) => standingsOf(db, day, playerId, 0));
      const daily = finished ?? (active?.day === day ? active : undefined);
      return { active, daily, rank: own?.rank ?? 0, players, dayEndsAtMs: (day + 1) * DAY_MS };
    },
    async listRuns({ pageToken }, { playerId }) {
      const { rows, nextPageToken } = await readPage(pageToken, (before, limit) =>
        past.read((db) => runsOf(db, playerId, before, limit)),
      );
      return { runs: rows, nextPageToken };
    },
  };
}
