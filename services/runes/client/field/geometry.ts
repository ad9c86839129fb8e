import { cellAt, columnOf, rowOf } from "../../src/shared/index.ts";
import { UNITS } from "../art/drawing.ts";
import type { Point } from "../use-gestures.ts";

/** The north-west corner of a cell, in the units of the drawings. */
export function cornerOf(cell: number, size: number): Point {
  return { x: columnOf(cell, size) * UNITS, y: rowOf(cell, size) * UNITS };
}

export function middleOf(cell: number, size: number): Point {
  const { x, y } = cornerOf(cell, size);
  return { x: x + UNITS / 2, y: y + UNITS / 2 };
}

export function moveTo(cell: number, size: number): string {
  const { x, y } = cornerOf(cell, size);
  return `translate(${x} ${y})`;
}

export function cellsWhere(size: number, isWanted: (cell: number) => boolean): number[] {
  return Array.from({ length: size * size }, (_, cell) => cell).filter(isWanted);
}

/** A path that fills these cells. */
export function areaOf(cells: readonly number[], size: number): string {
  return cells
    .map((cell) => cornerOf(cell, size))
    .map(({ x, y }) => `M${x} ${y}h${UNITS}v${UNITS}h${-UNITS}z`)
    .join("");
}

/** A path along the edges between these cells and all others. */
export function borderOf(cells: readonly number[], size: number): string {
  const inside = new Set<number | undefined>(cells);
  let path = "";
  for (const cell of cells) {
    const { x, y } = cornerOf(cell, size);
    const isOpen = (dx: number, dy: number): boolean =>
      !inside.has(cellAt(columnOf(cell, size) + dx, rowOf(cell, size) + dy, size));
    if (isOpen(0, -1)) path += `M${x} ${y}h${UNITS}`;
    if (isOpen(0, 1)) path += `M${x} ${y + UNITS}h${UNITS}`;
    if (isOpen(-1, 0)) path += `M${x} ${y}v${UNITS}`;
    if (isOpen(1, 0)) path += `M${x + UNITS} ${y}v${UNITS}`;
  }
  return path;
}
