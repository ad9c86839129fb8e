import { CellState } from "@orrery/protocol/territory/v1/play";
import type { GetJourneyResponse, WorldSummary } from "@orrery/protocol/territory/v1/territory";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Button, LinkButton, Meter, Screen, words } from "#kit";
import { StateBadge } from "../art/hex.tsx";
import { STATES } from "../art/looks.ts";
import { CellIntro } from "../cell-intro.tsx";
import { t } from "../messages.ts";
import { stateNames } from "../names.ts";
import { CellList } from "./cell-list.tsx";
import type { Chart, ChartCell } from "./chart.ts";
import "./map.css";
import { MapView } from "./map-view.tsx";
import { nearest } from "./wayfinding.ts";

interface MapScreenProps {
  readonly world: WorldSummary;
  readonly journey: GetJourneyResponse;
  readonly chart: Chart;
  readonly introCellId: string | undefined;
  onIntro(cellId: string | undefined): void;
}

export function MapScreen({ world, journey, chart, introCellId, onIntro }: MapScreenProps): JSX.Element {
  const [isListing, setListing] = useState(false);
  const states = useMemo(() => new Map(journey.cells.map(({ cellId, state }) => [cellId, state])), [journey.cells]);
  const openCells = useMemo(() => chart.cells.filter(({ cellId }) => states.has(cellId)), [chart, states]);
  const { completedCells = 0, level = 1, totalScore = 0 } = world.progress ?? {};

  const here = chart.cellsById.get(journey.attempt?.cellId ?? "") ?? openCells[0] ?? (chart.cells[0] as ChartCell);
  const nearestIn = (state: CellState): ChartCell | undefined =>
    nearest(
      here,
      openCells.filter(({ cellId }) => states.get(cellId) === state),
    );
  const next = nearestIn(CellState.AVAILABLE) ?? nearestIn(CellState.COMPLETED);
  const picked = chart.cellsById.get(introCellId ?? "");
  const tip = next ? [t.firstTip, t.secondTip][completedCells] : t.allMastered;

  function pick(cell: ChartCell): void {
    setListing(false);
    onIntro(cell.cellId);
  }

  return (
    <Screen title={world.name} hideTitle width="full" class="territory-board">
      <div class="territory-hud">
        <LinkButton href="/territory" icon="back" label={t.allWorlds} />
        <div class="territory-standing">
          <h2 dir="auto">{world.name}</h2>
          <Meter label={t.explored(completedCells, world.cellCount)} value={completedCells} max={world.cellCount} />
          <p>
            <span>{t.explored(completedCells, world.cellCount)}</span>
            <span class="territory-points">{t.points(totalScore)}</span>
            <span>{t.level(level)}</span>
          </p>
        </div>
        <LinkButton href="/rules/territory" icon="help" label={words.rules} />
      </div>
      <MapView
        chart={chart}
        states={states}
        openCells={openCells}
        start={here}
        picked={picked}
        beckoning={completedCells === 0 ? next : undefined}
        onPick={pick}
      >
        <Button icon="list" label={t.listCells} onClick={() => setListing(true)} />
      </MapView>
      <div class="territory-dock">
        {tip && <p class="territory-tip">{tip}</p>}
        {next && (
          <Button kind="primary" size="large" icon="flag" onClick={() => pick(next)}>
            {completedCells === 0 ? t.firstChallenge : t.nextChallenge}
          </Button>
        )}
        <ul class="territory-legend" aria-label={t.legend}>
          {STATES.map((state) => (
            <li key={state}>
              <StateBadge state={state} /> {stateNames[state]}
            </li>
          ))}
        </ul>
      </div>
      {isListing && <CellList chart={chart} cells={journey.cells} onPick={pick} onClose={() => setListing(false)} />}
      {picked && <CellIntro worldId={world.worldId} cell={picked} onClose={() => onIntro(undefined)} />}
    </Screen>
  );
}
