import { CellState } from "@orrery/protocol/territory/v1/play";
import { CellProgress, type GetJourneyResponse } from "@orrery/protocol/territory/v1/territory";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog } from "#kit";
import { Hex } from "../art/hex.tsx";
import { STATES, terrainLook } from "../art/looks.ts";
import { kindName } from "../kinds.ts";
import { t } from "../messages.ts";
import { markNames, stateNames } from "../names.ts";
import { cellName } from "./cell-name.ts";
import type { Chart, ChartCell } from "./chart.ts";

const PAGE_CELLS = 30;

interface CellListProps {
  readonly chart: Chart;
  readonly journey: GetJourneyResponse;
  onPick(cell: ChartCell): void;
  onClose(): void;
}

/** The map as a list, for a screen reader or for finding a score to beat. What is left to do comes first. */
export function CellList({ chart, journey, onPick, onClose }: CellListProps): JSX.Element {
  const [count, setCount] = useState(PAGE_CELLS);
  const sorted = [
    ...STATES.flatMap((state) => journey.cells.filter((cell) => cell.state === state)),
    ...journey.heldCells.map(({ cellId }) => CellProgress.fromPartial({ cellId, state: CellState.UNSEEN })),
  ];
  return (
    <Dialog title={t.openCells} onClose={onClose}>
      <ul class="territory-cells">
        {sorted.slice(0, count).map(({ cellId, state, bestScore, kind, fresh }) => {
          const cell = chart.cellsById.get(cellId);
          if (!cell) return null;
          return (
            <li key={cellId}>
              <button type="button" onClick={() => onPick(cell)}>
                <Hex look={terrainLook(cell.terrain, cellId)} state={state} />
                <span>
                  <bdi>{cellName(cell)}</bdi>{" "}
                  <span class="small muted">
                    {state === CellState.UNSEEN ? markNames.held : `${kindName(kind)} · ${stateNames[state]}`}
                    {fresh && ` · ${markNames.fresh}`}
                    {bestScore > 0 && ` · ${t.best(bestScore)}`}
                  </span>
                </span>
              </button>
            </li>
          );
        })}
      </ul>
      {count < sorted.length && <Button onClick={() => setCount(count + PAGE_CELLS)}>{t.showMore}</Button>}
    </Dialog>
  );
}
