import type { Input } from "../inputs.ts";
import type { Point } from "../run.ts";
import { type Direction, DX, DY, type Layout, opposite } from "./layout.ts";

/** The width of a cell, in the maze's units. */
export const CELL = 1080;
/** A cell takes a whole number of ticks, so the player lands on every centre. */
export const PLAYER_SPEED = 60;
/** A turn asked for this far past a junction still takes it. */
const LATE_TURN = CELL / 3;
/** A slighter lean across the main one is an unsteady hand. */
const LEAST_SECOND_LEAN = 2;

/** Someone who has left the centre of `cell` by `progress`. */
export interface Walker {
  cell: number;
  heading: Direction;
  progress: number;
}

export interface Player extends Walker {
  isMoving: boolean;
}

export function centreOf({ columns }: Layout, cell: number): Point {
  return { x: (cell % columns) * CELL + CELL / 2, y: Math.floor(cell / columns) * CELL + CELL / 2 };
}

export function placeOf(layout: Layout, { cell, heading, progress }: Walker): Point {
  const { x, y } = centreOf(layout, cell);
  return { x: x + DX[heading] * progress, y: y + DY[heading] * progress };
}

export function nearestCell(layout: Layout, { cell, heading, progress }: Walker): number {
  return 2 * progress > CELL ? layout.beyond(cell, heading) : cell;
}

export function turnBack(layout: Layout, walker: Walker): void {
  if (walker.progress === 0) return;
  walker.cell = layout.beyond(walker.cell, walker.heading);
  walker.heading = opposite(walker.heading);
  walker.progress = CELL - walker.progress;
}

/** The ways that a tilt asks for, the stronger first. Of two equal ones the turn comes first. */
function wishes({ x, y }: Input, heading: Direction): Direction[] {
  if (x === 0 && y === 0) return [];
  const [across, along] = [Math.abs(x), Math.abs(y)];
  const [sideways, upOrDown]: [Direction, Direction] = [x > 0 ? 1 : 3, y > 0 ? 2 : 0];
  const isSidewaysFirst = across === along ? DX[heading] === 0 : across > along;
  const both = isSidewaysFirst ? [sideways, upOrDown] : [upOrDown, sideways];
  return Math.min(across, along) >= LEAST_SECOND_LEAN ? both : both.slice(0, 1);
}

/** On ice, whoever is moving neither stops nor turns back. */
function sliding(wanted: Direction[], { heading }: Player): Direction[] {
  const onward = wanted.filter((way) => way !== opposite(heading));
  return onward.length > 0 ? onward : [heading];
}

/** A turn asked for early waits for the next opening. With no tilt, the player stops at the next centre. */
export function walk(layout: Layout, player: Player, input: Input, speed = PLAYER_SPEED, isIcy = false): void {
  const asked = wishes(input, player.heading);
  const wanted = isIcy && player.isMoving ? sliding(asked, player) : asked;
  const open = wanted.find((way) => layout.isOpen(player.cell, way));
  const wantsBack = wanted.includes(opposite(player.heading));
  if (player.progress === 0) {
    const rollsOn = player.isMoving && wanted.length > 0 && !wantsBack && layout.isOpen(player.cell, player.heading);
    player.isMoving = open !== undefined || rollsOn;
    player.heading = open ?? player.heading;
  } else if (!wanted.includes(player.heading) && (wantsBack || (open !== undefined && player.progress <= LATE_TURN))) {
    turnBack(layout, player);
  }
  if (!player.isMoving) return;
  player.progress += speed;
  if (player.progress < CELL) return;
  player.cell = layout.beyond(player.cell, player.heading);
  player.progress = 0;
}
