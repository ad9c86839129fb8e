import { Arrangement, type HidingPlace, type Plan } from "@orrery/protocol/territory/v1/plan";
import type { Board } from "../board.ts";
import { hidingPlaces } from "../hiding.ts";
import type { World } from "../world.ts";
import { nearest } from "./nearest.ts";
import { placeTreasures } from "./treasures.ts";

export type Ground = Pick<World, "board" | "layout">;

/** Nine can move with each edition. */
const MAX_FORMER_PLACES = 180;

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

/** A fragment that was put on a completed cell is the player's before their journey records it. */
function formerPlaces(board: Board, plan: Plan, now: readonly HidingPlace[], { layout }: Ground): HidingPlace[] {
  const keyOf = ({ fragment, cellId }: HidingPlace): string => `${fragment?.artifact} ${fragment?.number} ${cellId}`;
  const keysOf = (places: readonly HidingPlace[]): string[] => places.map(keyOf);
  const isOwnMove = keysOf(hidingPlaces(plan.artifacts)).join() !== keysOf(hidingPlaces(layout.plan.artifacts)).join();
  const left = hidingPlaces(layout.artifacts).filter(({ cellId }) => !isOwnMove || !board.has(cellId));
  const places = new Map(
    [...(layout.plan.arrangement?.formerPlaces ?? []), ...left].map((each) => [keyOf(each), each]),
  );
  for (const key of keysOf(now)) places.delete(key);
  return [...places.values()].slice(-MAX_FORMER_PLACES);
}

/** Settles the start and the treasures, keeping them where `previous` had them. It deals no questions. */
export function place(board: Board, plan: Plan, salt: string, previous: Ground | undefined): Arrangement {
  const startCellIds = startsOf(board, plan, previous);
  const artifacts = placeTreasures(board, { ...plan, startCellIds }, salt, previous?.layout);
  return Arrangement.fromPartial({
    startCellIds,
    artifacts,
    doorstepCellIds: doorstepOf(board, startCellIds, previous),
    formerPlaces: previous ? formerPlaces(board, plan, hidingPlaces(artifacts), previous) : [],
  });
}
