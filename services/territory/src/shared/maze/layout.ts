import type { Random } from "@orrery/rules";

/** Up, right, down and left. */
export const DIRECTIONS = [0, 1, 2, 3] as const;
export type Direction = (typeof DIRECTIONS)[number];
export const DX = [0, 1, 0, -1] as const;
export const DY = [-1, 0, 1, 0] as const;

export const opposite = (direction: Direction): Direction => ((direction + 2) % 4) as Direction;

/** A maze with no dead end, so that there is always a way to run. Cells are numbered row by row. */
export class Layout {
  readonly columns: number;
  readonly rows: number;
  readonly size: number;
  readonly #exits: Direction[][];
  readonly #distances: (Uint8Array | undefined)[] = [];

  constructor(columns: number, rows: number, shortcuts: number, random: Random) {
    this.columns = columns;
    this.rows = rows;
    this.size = columns * rows;
    this.#exits = Array.from({ length: this.size }, () => []);
    this.#carve(random.below(this.size), random);
    for (let cell = 0; cell < this.size; cell++) if (this.exits(cell).length === 1) this.#breach(cell, random);
    for (let count = 0; count < shortcuts; count++) this.#breach(random.below(this.size), random);
  }

  exits(cell: number): readonly Direction[] {
    return this.#exits[cell] ?? [];
  }

  isOpen(cell: number, direction: Direction): boolean {
    return this.exits(cell).includes(direction);
  }

  beyond(cell: number, direction: Direction): number {
    return cell + DX[direction] + DY[direction] * this.columns;
  }

  /** In steps along the corridors. */
  distance(from: number, to: number): number {
    this.#distances[to] ??= this.#flood(to);
    return this.#distances[to][from] ?? 0;
  }

  /** The one of `ways` that leads from `from` soonest to `to`. */
  towards(from: number, to: number, ways: readonly Direction[] = this.exits(from)): Direction {
    const left = (way: Direction): number => this.distance(this.beyond(from, way), to);
    return ways.reduce((best, way) => (left(way) < left(best) ? way : best));
  }

  #flood(source: number): Uint8Array {
    const distances = new Uint8Array(this.size);
    const queue = [source];
    for (const cell of queue) {
      for (const way of this.exits(cell)) {
        const next = this.beyond(cell, way);
        if (next === source || distances[next]) continue;
        distances[next] = (distances[cell] ?? 0) + 1;
        queue.push(next);
      }
    }
    return distances;
  }

  #innerWalls(cell: number): Direction[] {
    return DIRECTIONS.filter((way) => {
      const column = (cell % this.columns) + DX[way];
      const row = Math.floor(cell / this.columns) + DY[way];
      return column >= 0 && column < this.columns && row >= 0 && row < this.rows && !this.isOpen(cell, way);
    });
  }

  #open(cell: number, way: Direction): void {
    this.#exits[cell]?.push(way);
    this.#exits[this.beyond(cell, way)]?.push(opposite(way));
  }

  #carve(cell: number, random: Random): void {
    for (const way of random.shuffled(this.#innerWalls(cell))) {
      const next = this.beyond(cell, way);
      if (this.exits(next).length > 0) continue;
      this.#open(cell, way);
      this.#carve(next, random);
    }
  }

  #breach(cell: number, random: Random): void {
    const walls = this.#innerWalls(cell);
    if (walls.length > 0) this.#open(cell, random.pick(walls));
  }
}
