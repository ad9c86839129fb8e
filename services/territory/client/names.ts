import { Artifact } from "@orrery/protocol/territory/v1/artifacts";
import { CellState, Difficulty } from "@orrery/protocol/territory/v1/play";
import { defineMessages } from "#kit";

export const stateNames = defineMessages<Record<CellState, string>>({
  en: {
    [CellState.UNSPECIFIED]: "",
    [CellState.UNSEEN]: "Unseen",
    [CellState.AVAILABLE]: "Available",
    [CellState.COMPLETED]: "Completed",
    [CellState.MASTERED]: "Mastered",
  },
  fr: {
    [CellState.UNSPECIFIED]: "",
    [CellState.UNSEEN]: "Inconnue",
    [CellState.AVAILABLE]: "Ouverte",
    [CellState.COMPLETED]: "Réussie",
    [CellState.MASTERED]: "Maîtrisée",
  },
});

export const difficultyNames = defineMessages<Record<Difficulty, string>>({
  en: {
    [Difficulty.UNSPECIFIED]: "",
    [Difficulty.EASY]: "Easy",
    [Difficulty.NORMAL]: "Normal",
    [Difficulty.HARD]: "Hard",
  },
  fr: {
    [Difficulty.UNSPECIFIED]: "",
    [Difficulty.EASY]: "Facile",
    [Difficulty.NORMAL]: "Normal",
    [Difficulty.HARD]: "Difficile",
  },
});

export const artifactWords = defineMessages<Record<Artifact, { name: string; ability: string }>>({
  en: {
    [Artifact.UNSPECIFIED]: { name: "", ability: "" },
    [Artifact.CODEX]: { name: "The Codex", ability: "Removes a wrong answer from quiz questions." },
    [Artifact.EYE]: { name: "The Eye", ability: "Shows on the map where each fragment lies." },
    [Artifact.COMPASS]: { name: "The Compass", ability: "Shows the way in the Spirit Maze." },
  },
  fr: {
    [Artifact.UNSPECIFIED]: { name: "", ability: "" },
    [Artifact.CODEX]: { name: "Le Codex", ability: "Retire une mauvaise réponse aux questions des quiz." },
    [Artifact.EYE]: { name: "L’Œil", ability: "Montre sur la carte où se cache chaque fragment." },
    [Artifact.COMPASS]: { name: "La Boussole", ability: "Montre le chemin dans le labyrinthe." },
  },
});

/** By skill rank, from 0. */
export const rankNames = defineMessages({
  en: { all: ["Untried", "Novice", "Apprentice", "Adept", "Expert", "Master"] },
  fr: { all: ["À découvrir", "Novice", "Apprenti", "Adepte", "Expert", "Maître"] },
});

export const markNames = defineMessages({
  en: {
    hint: "A fragment lies inside the dashed line",
    fragment: "A fragment, seen by the Eye",
    treasure: "A treasure site",
    held: "Locked",
    fresh: "New challenge",
    waiting: "A result waiting to be sent",
    "check-in": "Played on the spot, after a check-in",
  },
  fr: {
    hint: "Un fragment se cache dans les pointillés",
    fragment: "Un fragment, vu par l’Œil",
    treasure: "Le site d’un trésor",
    held: "Verrouillée",
    fresh: "Nouveau défi",
    waiting: "Un résultat en attente d’envoi",
    "check-in": "Se joue sur place, après un pointage",
  },
});
