import type { FragmentFound } from "@orrery/protocol/territory/v1/journey_events";
import { CellState } from "@orrery/protocol/territory/v1/play";
import type { HeldCell, Progress } from "@orrery/protocol/territory/v1/territory";
import { memoized, type Refused, refuse } from "@orrery/rules";
import type { Keys } from "./gates.ts";
import { FRAGMENTS_PER_ARTIFACT } from "./hiding.ts";
import { type CellRecord, isCompleted, type Journey, UNPLAYED } from "./journey-state.ts";
import { cellsForLevel, levelAt } from "./levels.ts";
import type { World } from "./world.ts";

type Cells = Journey["cells"];

export const CELL_NOT_FOUND = refuse("cell_not_found", "This world has no such cell.");

/** Where a player stands in today's edition: what is on record, and what follows from it there. */
export interface Outlook {
  readonly seen: ReadonlyMap<string, CellRecord>;
  /** Beside a completed cell, and shut. */
  readonly held: readonly HeldCell[];
  readonly fragments: readonly FragmentFound[];
  readonly keys: Keys;
}

export function isSameFragment({ fragment: one }: FragmentFound, { fragment: other }: FragmentFound): boolean {
  return one?.artifact === other?.artifact && one?.number === other?.number;
}

/** A fragment that a new edition puts on a completed cell is found at once. */
function fragmentsOf({ cells, fragments }: Journey, { layout }: World): FragmentFound[] {
  const found = [...fragments];
  for (const place of layout.hidingPlaces) {
    if (isCompleted(cells[place.cellId]) && !found.some((had) => isSameFragment(had, place))) found.push(place);
  }
  return found;
}

export function outlookOf(journey: Journey, world: World): Outlook {
  const { board, layout } = world;
  const fragments = fragmentsOf(journey, world);
  const keys: Keys = {
    chapters: Math.max(journey.chapters, layout.gates.chaptersAt(completedEver(journey.cells))),
    isCompleted: (cellId) => isCompleted(journey.cells[cellId]),
    hasFullSet: (artifact) =>
      fragments.filter(({ fragment }) => fragment?.artifact === artifact).length === FRAGMENTS_PER_ARTIFACT,
  };
  const seen = new Map(Object.entries(journey.cells).filter(([cellId]) => board.has(cellId)));
  const frontier = new Set([...seen.keys()].filter(keys.isCompleted).flatMap((cellId) => board.neighbours(cellId)));
  for (const cellId of layout.gates.startCellIds) if (!seen.has(cellId)) seen.set(cellId, UNPLAYED);
  const held: HeldCell[] = [];
  for (const cellId of new Set([...frontier, ...layout.artifacts.map(({ siteCellId }) => siteCellId)])) {
    if (seen.has(cellId)) continue;
    const hold = layout.gates.holdOn(cellId, keys);
    if (!hold) seen.set(cellId, UNPLAYED);
    else if (frontier.has(cellId)) held.push(hold);
  }
  return { seen, held, fragments, keys };
}

/** Why the player cannot play a cell, or undefined when they can. */
export function barrier({ seen, held }: Outlook, { board }: World, cellId: string): Refused | undefined {
  if (!board.has(cellId)) return CELL_NOT_FOUND;
  if (seen.has(cellId)) return undefined;
  return held.some((each) => each.cellId === cellId)
    ? refuse("cell_held", "A chapter, another cell or missing fragments keep this one shut.")
    : refuse("cell_unseen", "Complete a cell next to this one first.");
}

const completedOf = memoized((cells: Cells) => Object.entries(cells).filter(([, cell]) => isCompleted(cell)));

/** Cells that have left the map still count, so a level is never lost. */
export function completedEver(cells: Cells): number {
  return completedOf(cells).length;
}

export function levelOf({ cells }: Journey): number {
  return levelAt(completedEver(cells));
}

export function progressOf(cells: Cells, isOnMap: (cellId: string) => boolean): Progress {
  const completed = completedOf(cells);
  const onMap = completed.filter(([cellId]) => isOnMap(cellId));
  const offMap = completed.length - onMap.length;
  const level = levelAt(completed.length);
  return {
    completedCells: onMap.length,
    masteredCells: onMap.filter(([, cell]) => cell.state === CellState.MASTERED).length,
    totalScore: completed.reduce((total, [, cell]) => total + cell.bestScore, 0),
    level,
    levelFromCells: Math.max(0, cellsForLevel(level) - offMap),
    nextLevelAtCells: cellsForLevel(level + 1) - offMap,
  };
}
