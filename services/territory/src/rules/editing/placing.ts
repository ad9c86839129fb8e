import { Arrangement, type Plan } from "@orrery/protocol/territory/v1/plan";
import type { Board } from "../board.ts";
import type { World } from "../world.ts";
import { nearest } from "./nearest.ts";
import { placeTreasures } from "./treasures.ts";

export type Ground = Pick<World, "board" | "layout">;

function startsOf(board: Board, plan: Plan, previous: Ground | undefined): string[] {
  const onMap = (cellIds: readonly string[]): string[] => cellIds.filter((cellId) => board.has(cellId));
  const chosen = onMap(plan.startCellIds);
  if (chosen.length > 0) return chosen;
  const isGivenUp = plan.startCellIds.length === 0 && previous?.layout.plan.startCellIds.length;
  if (!previous || isGivenUp) return board.chart.startCellIds;
  const last = previous.layout.gates.startCellIds;
  if (onMap(last).length > 0) return onMap(last);
  const sites = new Set([...plan.artifacts, ...previous.layout.artifacts].map(({ siteCellId }) => siteCellId));
  const cellIds = board.chart.cells.map(({ cellId }) => cellId);
  return [
    nearest(
      last[0] ?? "",
      cellIds.filter((cellId) => !sites.has(cellId)),
      cellIds,
    ) as string,
  ];
}

/** A cell beside a new start keeps its kind of challenge, and so does one beside the old. */
function doorstepOf(board: Board, starts: readonly string[], previous: Ground | undefined): string[] {
  const ring = starts.flatMap((cellId) => board.neighbours(cellId)).filter((cellId) => !previous?.board.has(cellId));
  return [...new Set([...(previous?.layout.doorstep ?? []), ...starts, ...ring])];
}

/** Settles the start and the treasures, keeping them where `previous` had them. It deals no questions. */
export function place(board: Board, plan: Plan, salt: string, previous: Ground | undefined): Arrangement {
  const startCellIds = startsOf(board, plan, previous);
  const artifacts = placeTreasures(board, { ...plan, startCellIds }, salt, previous?.layout);
  return Arrangement.fromPartial({
    startCellIds,
    artifacts,
    doorstepCellIds: doorstepOf(board, startCellIds, previous),
  });
}
