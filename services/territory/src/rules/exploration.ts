import { CellState } from "@orrery/protocol/territory/v1/play";
import type { Progress } from "@orrery/protocol/territory/v1/territory";
import { type Refused, refuse } from "@orrery/rules";
import type { Board, Site } from "./board.ts";
import { type CellRecord, isCompleted, type Journey, UNPLAYED } from "./journey-state.ts";
import { cellsForLevel, levelAt } from "./levels.ts";

type Cells = Journey["cells"];

/**
 * The player's cells on today's map. Besides those on record, the start is open, and so is any cell that a new edition
 * has put beside a completed one.
 */
export function seenCells(cells: Cells, board: Board): Map<string, CellRecord> {
  const seen = new Map(Object.entries(cells).filter(([cellId]) => board.has(cellId)));
  const completed = [...seen].filter(([, cell]) => isCompleted(cell));
  for (const cellId of [...board.chart.startCellIds, ...completed.flatMap(([cellId]) => board.neighbours(cellId))]) {
    if (!seen.has(cellId)) seen.set(cellId, UNPLAYED);
  }
  return seen;
}

export interface Visit {
  readonly accepted: true;
  readonly site: Site;
  readonly cell: CellRecord;
  readonly seen: ReadonlyMap<string, CellRecord>;
}

export function visit(cells: Cells, board: Board, cellId: string): Visit | Refused {
  const site = board.site(cellId);
  if (!site) return refuse("cell_not_found", "This world has no such cell.");
  const seen = seenCells(cells, board);
  const cell = seen.get(cellId);
  if (!cell) return refuse("cell_unseen", "Complete a cell next to this one first.");
  return { accepted: true, site, cell, seen };
}

/** Cells that have left the map still count, so a level is never lost. */
export function completedEver(cells: Cells): number {
  return Object.values(cells).filter(isCompleted).length;
}

export function progressOf(cells: Cells, isOnMap: (cellId: string) => boolean): Progress {
  const completed = Object.entries(cells).filter(([, cell]) => isCompleted(cell));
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
