import { Terrain } from "@orrery/protocol/territory/v1/map";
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

export const terrainNames = defineMessages<Record<Terrain, string>>({
  en: {
    [Terrain.UNSPECIFIED]: "Cell",
    [Terrain.MEADOW]: "Meadow",
    [Terrain.FOREST]: "Forest",
    [Terrain.HILLS]: "Hills",
    [Terrain.MOUNTAIN]: "Mountain",
    [Terrain.WATER]: "Waters",
    [Terrain.COAST]: "Coast",
    [Terrain.DESERT]: "Desert",
    [Terrain.MARSH]: "Marsh",
    [Terrain.TOWN]: "Town",
    [Terrain.RUINS]: "Ruins",
  },
  fr: {
    [Terrain.UNSPECIFIED]: "Case",
    [Terrain.MEADOW]: "Prairie",
    [Terrain.FOREST]: "Forêt",
    [Terrain.HILLS]: "Collines",
    [Terrain.MOUNTAIN]: "Montagne",
    [Terrain.WATER]: "Eaux",
    [Terrain.COAST]: "Côte",
    [Terrain.DESERT]: "Désert",
    [Terrain.MARSH]: "Marais",
    [Terrain.TOWN]: "Bourg",
    [Terrain.RUINS]: "Ruines",
  },
});
