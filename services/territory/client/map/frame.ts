import type { CellState } from "@orrery/protocol/territory/v1/play";
import type { Chart, Point } from "./chart.ts";
import type { Marks } from "./marks.ts";
import type { Sprites } from "./sprites.ts";

/** Every cell that is not Unseen. */
export type States = ReadonlyMap<string, CellState>;

/** What the painters need for one picture of the map. Lengths are in CSS pixels. */
export interface Frame {
  readonly pen: CanvasRenderingContext2D;
  readonly sprites: Sprites;
  readonly chart: Chart;
  readonly states: States;
  readonly marks: Marks;
  /** A street map lies beneath, so the land and the cells must let it through. */
  readonly isOverStreets: boolean;
  readonly width: number;
  readonly height: number;
  /** Where the middle of the world is on the screen. */
  readonly origin: Point;
  /** The radius of a cell. */
  readonly radius: number;
}

export function onScreen({ origin, radius }: Frame, { x, y }: Point): Point {
  return { x: origin.x + x * radius, y: origin.y + y * radius };
}

export function isInView({ origin, radius, width, height }: Frame, point: Point): boolean {
  const margin = 2 * radius;
  const x = origin.x + point.x * radius;
  const y = origin.y + point.y * radius;
  return x > -margin && y > -margin && x < width + margin && y < height + margin;
}
