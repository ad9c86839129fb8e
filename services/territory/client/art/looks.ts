import { Terrain } from "@orrery/protocol/territory/v1/map";
import { CellState } from "@orrery/protocol/territory/v1/play";

export interface TerrainLook {
  readonly ground: string;
  readonly picture: string;
}

const pictures = import.meta.glob<string>("./*/*.svg", { eager: true, import: "default" });
export const pictureOf = (name: string): string => pictures[`./${name}.svg`] as string;
const look = (name: string, ground: string): TerrainLook => ({ ground, picture: pictureOf(`terrain/${name}`) });

export const TERRAIN_LOOKS = {
  [Terrain.MEADOW]: look("meadow", "#5a9e58"),
  [Terrain.FOREST]: look("forest", "#23664f"),
  [Terrain.HILLS]: look("hills", "#7d9648"),
  [Terrain.MOUNTAIN]: look("mountain", "#6f74a3"),
  [Terrain.WATER]: look("water", "#2a74b5"),
  [Terrain.COAST]: look("coast", "#3795b0"),
  [Terrain.DESERT]: look("desert", "#cf9a52"),
  [Terrain.MARSH]: look("marsh", "#4a7565"),
  [Terrain.TOWN]: look("town", "#a9745a"),
  [Terrain.RUINS]: look("ruins", "#7b6c98"),
};

/** For a real place, whose terrain we do not know: scenery that would be at home almost anywhere. */
export const ANYWHERE = (
  [Terrain.TOWN, Terrain.MEADOW, Terrain.TOWN, Terrain.FOREST, Terrain.RUINS, Terrain.MEADOW] as const
).map((terrain) => TERRAIN_LOOKS[terrain]);

export function terrainLook(terrain: Terrain, cellId: string): TerrainLook {
  return terrain === Terrain.UNSPECIFIED ? pickBy(cellId, ANYWHERE) : TERRAIN_LOOKS[terrain];
}

/** The same choice for the same text, on every device. */
export function pickBy<Option>(text: string, options: readonly Option[]): Option {
  const hash = [...text].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x01000193), 7);
  return options[(hash >>> 8) % options.length] as Option;
}

export interface StateLook {
  /** Each state has a badge of its own shape, so that colour is never the only sign. */
  readonly badge: string;
  readonly edge: string;
  /** As a share of the cell's radius. */
  readonly edgeWidth: number;
}

const badge = (name: string): string => pictureOf(`states/${name}`);
const UNSEEN = { badge: badge("unseen"), edge: "#46549a", edgeWidth: 0.02 };

export const STATE_LOOKS: Record<CellState, StateLook> = {
  [CellState.UNSPECIFIED]: UNSEEN,
  [CellState.UNSEEN]: UNSEEN,
  [CellState.AVAILABLE]: { badge: badge("available"), edge: "#d6eeff", edgeWidth: 0.055 },
  [CellState.COMPLETED]: { badge: badge("completed"), edge: "#ffffff38", edgeWidth: 0.025 },
  [CellState.MASTERED]: { badge: badge("mastered"), edge: "#f3cf74", edgeWidth: 0.085 },
};

export const STATES = [CellState.UNSEEN, CellState.AVAILABLE, CellState.COMPLETED, CellState.MASTERED] as const;

/** A life, as an icon's path. */
export const HEART = "M12 20C-2 11 6 1 12 8c6-7 14 3 0 12z";
