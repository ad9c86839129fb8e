import { BattleServiceDefinition } from "@orrery/protocol/battle/v1/battle";
import { Outcome } from "@orrery/protocol/battle/v1/log";
import { RecordsServiceDefinition, RunState } from "@orrery/protocol/battle/v1/records";
import { type Board, defineMessages, type GameRecords, orrery } from "#kit";
import { progressOf, t } from "./messages.ts";

const DAY_MS = 86_400_000;

const achievements = defineMessages({
  en: {
    "battle.achievement.first_boss": "Defeat a boss.",
    "battle.achievement.daily": "Play a daily run to its end.",
    "battle.achievement.elites": "Defeat three elites in one run.",
    "battle.achievement.flawless": "Win five combats without a scratch in one run.",
    "battle.achievement.victory": "Win a run.",
    "battle.achievement.summit": "Win a run at the highest difficulty.",
  },
  fr: {
    "battle.achievement.first_boss": "Battez un boss.",
    "battle.achievement.daily": "Jouez une expédition du jour jusqu’au bout.",
    "battle.achievement.elites": "Battez trois élites en une expédition.",
    "battle.achievement.flawless": "Gagnez cinq combats sans une égratignure en une expédition.",
    "battle.achievement.victory": "Gagnez une expédition.",
    "battle.achievement.summit": "Gagnez une expédition à la plus haute difficulté.",
  },
});

function dailyBoard(daysAgo: number, title: string): Board {
  return {
    id: String(daysAgo),
    title,
    about: t.boardAbout,
    async load() {
      const day = Math.floor(orrery.serverNowMs() / DAY_MS) - daysAgo;
      const { standings, own, players } = await orrery.call(BattleServiceDefinition, "getLeaderboard", { day });
      const places = [...standings, ...(own && own.rank > standings.length ? [own] : [])].map((standing) => ({
        ...standing,
        note: standing.outcome === Outcome.VICTORY ? t.won : progressOf(standing),
      }));
      return { places, players };
    },
  };
}

const records: GameRecords = {
  achievements,
  async history(pageToken) {
    const { runs, nextPageToken } = await orrery.call(RecordsServiceDefinition, "listRuns", { pageToken });
    return {
      nextPageToken,
      lines: runs.map((run) => ({
        id: run.runId,
        atMs: run.endedAtMs,
        verdict: run.state === RunState.WON ? "won" : run.state === RunState.LOST ? "lost" : "left",
        details: [run.daily ? t.daily : t.difficulty(run.difficulty), t.floor(run.floor)],
        score: run.score,
        hasReplay: true,
      })),
    };
  },
  boards: async () => [dailyBoard(0, t.today), dailyBoard(1, t.yesterday)],
};

export default records;
