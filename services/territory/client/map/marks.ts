import { ChallengeKind } from "@orrery/protocol/territory/v1/play";
import type { GetJourneyResponse } from "@orrery/protocol/territory/v1/territory";
import type { Mark } from "../art/emblems.tsx";
import { checkInsAhead } from "../check-in/checking-in.ts";
import { type Chart, type ChartCell, distance } from "./chart.ts";

/** What is drawn on the cells besides their states. */
export interface Marks {
  readonly byCell: ReadonlyMap<string, Mark>;
  /** The cells that hold a mini-game. */
  readonly games: ReadonlyMap<string, ChallengeKind>;
  /** In each patch, one cell holds a fragment. */
  readonly patches: readonly (readonly ChartCell[])[];
  /** From the player to a treasure that they can now take. */
  readonly trail?: readonly [ChartCell, ChartCell];
}

/** All nine would cover a small world. The inventory leads to the others. */
const PATCHES_SHOWN = 2;

/** A later mark on a cell replaces an earlier one. The patches are those nearest to `here`, if it is given. */
export function marksOf(chart: Chart, journey: GetJourneyResponse, waitingIds: string[], here?: ChartCell): Marks {
  const missing = journey.artifacts.flatMap(({ fragments }) => fragments.filter(({ found }) => !found));
  const marked = (mark: Mark, cellIds: string[]): [string, Mark][] => cellIds.map((cellId) => [cellId, mark]);
  const idsOf = (cells: { cellId: string }[]): string[] => cells.map(({ cellId }) => cellId);
  const away = (patch: ChartCell[]): number => Math.min(...patch.map((cell) => distance(cell, here ?? cell)));
  const sites = journey.artifacts.flatMap(({ assembled, siteCellId }) => (assembled ? [] : siteCellId));
  return {
    byCell: new Map([
      ...marked("check-in", idsOf(checkInsAhead(chart, journey, true))),
      ...marked("held", idsOf(journey.heldCells)),
      ...marked("fresh", idsOf(journey.cells.filter(({ fresh }) => fresh))),
      ...marked("fragment", idsOf(missing)),
      ...marked("treasure", sites),
      ...marked("waiting", waitingIds),
    ]),
    games: new Map(journey.cells.filter(({ kind }) => isGame(kind)).map(({ cellId, kind }) => [cellId, kind])),
    patches: missing
      .filter(({ cellId }) => !cellId)
      .map(({ hintCellIds }) => hintCellIds.flatMap((cellId) => chart.cellsById.get(cellId) ?? []))
      .filter((patch) => patch.length > 0)
      .sort((one, other) => away(one) - away(other))
      .slice(0, here ? PATCHES_SHOWN : 0),
  };
}

function isGame(kind: ChallengeKind): boolean {
  return kind !== ChallengeKind.QUIZ && kind !== ChallengeKind.UNSPECIFIED;
}
