import type { Artifact } from "@orrery/protocol/territory/v1/artifacts";
import { CellState } from "@orrery/protocol/territory/v1/play";
import type { GetJourneyResponse } from "@orrery/protocol/territory/v1/territory";
import type { Chart, ChartCell } from "./chart.ts";
import { nearest } from "./wayfinding.ts";

/** What to go for next: a treasure whose `site` is open, or else the nearest fragment, with its `clue`. */
export interface Quest {
  readonly artifact: Artifact;
  readonly site?: ChartCell;
  readonly clue?: string;
  /** The nearest cell that the clue may mean, of those that are open and not yet searched. */
  readonly lead?: ChartCell;
}

export function questOf({ cellsById }: Chart, journey: GetJourneyResponse, here: ChartCell): Quest | undefined {
  const sought = journey.artifacts.filter(({ assembled }) => !assembled);
  const ready = sought.find(
    ({ fragments, siteCellId }) =>
      fragments.every(({ found }) => found) && journey.cells.some(({ cellId }) => cellId === siteCellId),
  );
  if (ready) return { artifact: ready.artifact, site: cellsById.get(ready.siteCellId) };
  // A later chapter's fragments may lie nearer, so only patches with an open cell count.
  const open = new Map(journey.cells.map(({ cellId, state }) => [cellId, state]));
  const leads = sought.flatMap(({ artifact, fragments }) =>
    fragments.flatMap(({ hintCellIds, clue, cellId: seenAt }) =>
      hintCellIds.flatMap((cellId) => {
        const cell = open.has(cellId) && cellsById.get(cellId);
        if (!cell) return [];
        const mayHold = seenAt ? seenAt === cellId : clue !== "";
        const lead = mayHold && open.get(cellId) === CellState.AVAILABLE ? cell : undefined;
        return { x: cell.x, y: cell.y, artifact, clue, lead };
      }),
    ),
  );
  const unsearched = leads.filter(({ lead }) => lead);
  return nearest(here, unsearched) ?? nearest(here, leads);
}
