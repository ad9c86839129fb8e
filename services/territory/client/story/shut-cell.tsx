import { CellState } from "@orrery/protocol/territory/v1/play";
import type { GetJourneyResponse } from "@orrery/protocol/territory/v1/territory";
import type { JSX } from "preact";
import { Dialog } from "#kit";
import { CellVista } from "../art/hex.tsx";
import { cellName } from "../map/cell-name.ts";
import type { Chart, ChartCell } from "../map/chart.ts";
import { Notes, notesOn } from "./cell-notes.tsx";
import { t } from "./messages.ts";

interface ShutCellProps {
  readonly cell: ChartCell;
  readonly journey: GetJourneyResponse;
  readonly chart: Chart;
  onClose(): void;
}

/** How to open an Unseen cell. */
export function ShutCell({ cell, journey, chart, onClose }: ShutCellProps): JSX.Element {
  const isBeside = journey.heldCells.some(({ cellId }) => cellId === cell.cellId);
  const far = isBeside ? [] : [{ mark: "held", text: t.needsNeighbour } as const];
  const region = chart.regions.find(({ regionId }) => regionId === cell.regionId);
  return (
    <Dialog title={cellName(cell)} banner={<CellVista cell={cell} state={CellState.UNSEEN} />} onClose={onClose}>
      <p class="territory-intro-tags">
        <span class="chip">{t.shut}</span>
        <bdi class="small muted">{region?.name}</bdi>
      </p>
      <Notes notes={[...far, ...notesOn(cell.cellId, journey, chart)]} />
    </Dialog>
  );
}
