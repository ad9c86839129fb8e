import { distance, type Point } from "./chart.ts";

/** Wide enough to take in a neighbour at any turn of the grid. */
const LEAST_ALIGNMENT = 0.3;

export const ARROWS: Readonly<Record<string, Point>> = {
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
};

/** Where an arrow key leads: the cell that is nearest and most in line, across any gap. */
export function stepTowards<Cell extends Point>(from: Point, way: Point, cells: readonly Cell[]): Cell | undefined {
  return cheapest(cells, (cell) => {
    const length = distance(cell, from);
    const alignment = ((cell.x - from.x) * way.x + (cell.y - from.y) * way.y) / length;
    return alignment > LEAST_ALIGNMENT ? length / Math.sqrt(alignment) : Number.POSITIVE_INFINITY;
  });
}

export function nearest<Cell extends Point>(from: Point, cells: readonly Cell[]): Cell | undefined {
  return cheapest(cells, (cell) => distance(cell, from));
}

function cheapest<Cell>(cells: readonly Cell[], costOf: (cell: Cell) => number): Cell | undefined {
  let best: Cell | undefined;
  let lowest = Number.POSITIVE_INFINITY;
  for (const cell of cells) {
    const cost = costOf(cell);
    if (cost < lowest) [best, lowest] = [cell, cost];
  }
  return best;
}
