import { Terrain } from "@orrery/protocol/territory/v1/map";
import { CellState } from "@orrery/protocol/territory/v1/play";
import type { JSX } from "preact";
import "./art.css";
import { ANYWHERE, pickBy, STATE_LOOKS, TERRAIN_LOOKS, type TerrainLook, terrainLook } from "./looks.ts";

const OUTLINE = "M0-48l41.6 24v48L0 48l-41.6-24v-48z";

interface HexProps {
  readonly look: TerrainLook;
  readonly state?: CellState;
}

function Tile({ look, state }: HexProps): JSX.Element {
  const { badge, edge, edgeWidth } = STATE_LOOKS[state ?? CellState.COMPLETED];
  const isUnseen = state === CellState.UNSEEN;
  return (
    <g stroke-linejoin="round">
      <path d={OUTLINE} fill="#060a20" transform="translate(0 5)" />
      <path
        d={OUTLINE}
        fill={isUnseen ? "#16204d" : look.ground}
        stroke={edge}
        stroke-width={edgeWidth * 52}
        stroke-dasharray={isUnseen ? "4 5" : undefined}
      />
      <image href={look.picture} x="-40" y="-42" width="80" height="80" opacity={isUnseen ? 0.14 : 1} />
      {state && !isUnseen && <image href={badge} x="-14" y="18" width="28" height="28" />}
    </g>
  );
}

/** One cell, as the map draws it. */
export function Hex(props: HexProps): JSX.Element {
  return (
    <svg class="territory-hex" viewBox="-46 -52 92 108" aria-hidden="true">
      <Tile {...props} />
    </svg>
  );
}

const VISTA = [-1, 0, 1].flatMap((row) =>
  [-3, -2, -1, 0, 1, 2, 3].map((column) => ({ x: column * 88 + (row ? 44 : 0), y: row * 77 })),
);

interface VistaProps {
  readonly seed: string;
  /** Leaves out the seas, peaks and deserts that a real place may not have. */
  readonly isRealPlace: boolean;
  readonly centre?: HexProps;
}

/** A strip of land that fades into the night, the same for the same `seed`. `centre` is set in its middle. */
export function Vista({ seed, isRealPlace, centre }: VistaProps): JSX.Element {
  return (
    <svg class="territory-vista" viewBox="-230 -85 460 170" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      {VISTA.map(({ x, y }) => (
        <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
          <Tile
            look={pickBy(`${x}${seed}${y}`, isRealPlace ? ANYWHERE : Object.values(TERRAIN_LOOKS))}
            state={centre || Math.abs(x) > 140 ? CellState.UNSEEN : undefined}
          />
        </g>
      ))}
      {centre && (
        <g transform="translate(0 -2) scale(1.45)">
          <Tile {...centre} />
        </g>
      )}
    </svg>
  );
}

export function CellVista(props: { cell: { cellId: string; terrain: Terrain }; state?: CellState }): JSX.Element {
  const { cellId, terrain } = props.cell;
  const centre = { look: terrainLook(terrain, cellId), state: props.state };
  return <Vista seed={cellId} isRealPlace={terrain === Terrain.UNSPECIFIED} centre={centre} />;
}

export function StateBadge({ state }: { state: CellState }): JSX.Element {
  return <img class="territory-badge" src={STATE_LOOKS[state].badge} alt="" />;
}
