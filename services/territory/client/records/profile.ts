import { RecordsServiceDefinition } from "@orrery/protocol/territory/v1/records";
import { TerritoryServiceDefinition, type WorldSummary } from "@orrery/protocol/territory/v1/territory";
import { type Board, defineMessages, type GameRecords, language, orrery, profile } from "#kit";
import { kindName } from "../kinds.ts";
import { difficultyNames } from "../names.ts";
import { isPreview } from "../visits.ts";

const t = defineMessages({
  en: { passed: "Passed", failed: "Not passed", boardAbout: "The sum of each cell’s best score." },
  fr: { passed: "Réussi", failed: "Manqué", boardAbout: "La somme du meilleur score de chaque case." },
});

const achievements = defineMessages({
  en: {
    "territory.achievement.first_cell": "Complete a cell.",
    "territory.achievement.first_mastery": "Master a cell.",
    "territory.achievement.first_fragment": "Find a fragment of an artifact.",
    "territory.achievement.all_rounder": "Pass a quiz and each mini-game in one world.",
    "territory.achievement.team_player": "Pass a challenge as a team.",
    "territory.achievement.codex": "Bring the Codex’s fragments together.",
    "territory.achievement.eye": "Bring the Eye’s fragments together.",
    "territory.achievement.compass": "Bring the Compass’s fragments together.",
    "territory.achievement.three_guardians": "Assemble every artifact in one world.",
    "territory.achievement.whole_world": "Complete every cell of a world.",
  },
  fr: {
    "territory.achievement.first_cell": "Réussissez une case.",
    "territory.achievement.first_mastery": "Maîtrisez une case.",
    "territory.achievement.first_fragment": "Trouvez un fragment d’artefact.",
    "territory.achievement.all_rounder": "Réussissez un quiz et chaque mini-jeu dans un même monde.",
    "territory.achievement.team_player": "Réussissez un défi en équipe.",
    "territory.achievement.codex": "Réunissez les fragments du Codex.",
    "territory.achievement.eye": "Réunissez les fragments de l’Œil.",
    "territory.achievement.compass": "Réunissez les fragments de la Boussole.",
    "territory.achievement.three_guardians": "Reconstituez tous les artefacts d’un même monde.",
    "territory.achievement.whole_world": "Réussissez toutes les cases d’un monde.",
  },
});

function boardOf({ worldId, name }: WorldSummary): Board {
  return {
    id: worldId,
    title: name,
    about: t.boardAbout,
    async load() {
      const { top, aroundMe, playerCount } = await orrery.call(RecordsServiceDefinition, "getLeaderboard", { worldId });
      const isMe = ({ playerId }: { playerId: string }): boolean => playerId === profile.value?.playerId;
      return { places: top.some(isMe) ? top : [...top, ...aroundMe.filter(isMe)], players: playerCount };
    },
  };
}

const records: GameRecords = {
  achievements,
  async history(pageToken) {
    const request = { language: language.value, pageToken };
    const { attempts, nextPageToken } = await orrery.call(RecordsServiceDefinition, "listAttempts", request);
    return {
      nextPageToken,
      lines: attempts.map(({ attemptId, atMs, passed, score, kind, difficulty, worldName }) => ({
        id: attemptId,
        atMs,
        verdict: passed ? "won" : "lost",
        headline: passed ? t.passed : t.failed,
        details: [worldName, kindName(kind), difficultyNames[difficulty]],
        score,
      })),
    };
  },
  async boards() {
    const { worlds } = await orrery.call(TerritoryServiceDefinition, "listWorlds", { language: language.value });
    return worlds
      .filter(({ worldId, builtIn, progress }) => !isPreview(worldId) && (builtIn || progress?.completedCells))
      .map(boardOf);
  },
};

export default records;
