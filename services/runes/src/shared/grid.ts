import { Direction } from "@orrery/protocol/runes/v1/arena";

/** In cells, eastwards and southwards. */
export interface Shift {
  readonly x: number;
  readonly y: number;
}

export const STILL: Shift = { x: 0, y: 0 };
export const DIRECTIONS: readonly Direction[] = [Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST];
export const SHIFTS: Readonly<Record<Direction, Shift>> = {
  [Direction.UNSPECIFIED]: STILL,
  [Direction.NORTH]: { x: 0, y: -1 },
  [Direction.EAST]: { x: 1, y: 0 },
  [Direction.SOUTH]: { x: 0, y: 1 },
  [Direction.WEST]: { x: -1, y: 0 },
};

export function columnOf(cell: number, size: number): number {
  return cell % size;
}

export function rowOf(cell: number, size: number): number {
  return Math.floor(cell / size);
}

export function isCell(cell: number, size: number): boolean {
  return Number.isInteger(cell) && cell >= 0 && cell < size * size;
}

/** Undefined beyond the wall. */
export function cellAt(x: number, y: number, size: number): number | undefined {
  return x >= 0 && x < size && y >= 0 && y < size ? y * size + x : undefined;
}

export function shifted(cell: number, { x, y }: Shift, size: number): number | undefined {
  return cellAt(columnOf(cell, size) + x, rowOf(cell, size) + y, size);
}

export function shiftBetween(from: number, to: number, size: number): Shift {
  return { x: columnOf(to, size) - columnOf(from, size), y: rowOf(to, size) - rowOf(from, size) };
}

/** Counted in steps. */
export function distance(from: number, to: number, size: number): number {
  return Math.abs(columnOf(to, size) - columnOf(from, size)) + Math.abs(rowOf(to, size) - rowOf(from, size));
}

/** The cells at these shifts from a cell that are inside the wall. */
export function around(cell: number, shifts: readonly Shift[], size: number): number[] {
  const cells: number[] = [];
  for (const shift of shifts) {
    const other = shifted(cell, shift, size);
    if (other !== undefined) cells.push(other);
  }
  return cells;
}

const STEPS = DIRECTIONS.map((direction) => SHIFTS[direction]);

export function neighboursOf(cell: number, size: number): number[] {
  return around(cell, STEPS, size);
}

/** Every shift of up to `radius` cells along both axes. */
export function square(radius: number): Shift[] {
  const span = Array.from({ length: 2 * radius + 1 }, (_, index) => index - radius);
  return span.flatMap((y) => span.map((x) => ({ x, y })));
}

const REGION = square(2).filter(({ x, y }) => Math.abs(x) + Math.abs(y) < 4);

/** What a triple rune on this cell transforms: five cells across, less the corners. */
export function regionOf(cell: number, size: number): number[] {
  return around(cell, REGION, size);
}

/** Where a triple rune on this cell strikes mages. */
export function burstOf(cell: number, size: number): number[] {
  return [cell, ...neighboursOf(cell, size)];
}

/** The distance from the wall: 0 is the outermost ring. */
export function ringOf(cell: number, size: number): number {
  const [x, y] = [columnOf(cell, size), rowOf(cell, size)];
  return Math.min(x, y, size - 1 - x, size - 1 - y);
}
