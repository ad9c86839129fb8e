import type { TicketCell } from "@orrery/protocol/territory/v1/offline";
import { CellState } from "@orrery/protocol/territory/v1/play";
import { CellProgress, type GetJourneyResponse, type HeldCell } from "@orrery/protocol/territory/v1/territory";

/**
 * The journey as it will be if the `passedIds`, which wait on the device, all count. It opens only downloaded cells, and
 * finds no fragment, since the device is not told where they lie.
 */
export function provisionalJourney(
  journey: GetJourneyResponse,
  passedIds: readonly string[],
  downloaded: readonly TicketCell[],
  neighboursOf: (cellId: string) => readonly string[],
): GetJourneyResponse {
  if (passedIds.length === 0) return journey;
  const cells = new Map(journey.cells.map((cell) => [cell.cellId, cell]));
  const held = new Map(journey.heldCells.map((hold) => [hold.cellId, hold]));
  const offered = new Map(downloaded.map((cell) => [cell.challenge?.cell?.cellId, cell]));
  const isDone = (cellId: string): boolean => (cells.get(cellId)?.state ?? CellState.AVAILABLE) !== CellState.AVAILABLE;
  let gained = 0;

  const holds = ({ chapter, requiredCellIds, artifact }: HeldCell): boolean =>
    journey.chapters.some((each) => each.number === chapter && !each.open && each.cellsToGo > gained) ||
    !requiredCellIds.every(isDone) ||
    journey.artifacts.some((each) => each.artifact === artifact && each.fragments.some(({ found }) => !found));

  for (const passedId of passedIds) {
    const passed = cells.get(passedId);
    if (passed?.state !== CellState.AVAILABLE) continue;
    cells.set(passedId, { ...passed, state: CellState.COMPLETED });
    gained++;
    for (const cellId of [...neighboursOf(passedId), ...held.keys()]) {
      const offer = offered.get(cellId);
      if (!offer || cells.has(cellId)) continue;
      const hold = held.get(cellId) ?? offer.hold;
      if (hold && holds(hold)) held.set(cellId, { ...hold, cellId });
      else
        cells.set(
          cellId,
          CellProgress.fromPartial({ cellId, kind: offer.challenge?.kind, state: CellState.AVAILABLE }),
        );
    }
  }
  return {
    ...journey,
    cells: [...cells.values()],
    heldCells: [...held.values()].filter(({ cellId }) => !cells.has(cellId)),
  };
}
