import { CellState } from "@orrery/protocol/territory/v1/play";
import { STATE_LOOKS, terrainLook } from "../art/looks.ts";
import type { ChartCell } from "./chart.ts";
import { type Frame, isInView, onScreen } from "./frame.ts";
import { paintBorder } from "./paint-land.ts";

// Detail goes as cells shrink, which bounds the work for a frame however large the world is.
const GRID_FROM_PX = 13;
const SCENERY_FROM_PX = 13;
const NIGHT_SCENERY_FROM_PX = 28;
/** An open cell stays findable from any height. */
const LEAST_BADGE_PX = 13;
const INSET = 0.94;

function trace(frame: Frame, cell: ChartCell, scale: number, drop = 0): void {
  const { x, y } = onScreen(frame, cell);
  const size = frame.radius * scale;
  frame.pen.beginPath();
  for (const corner of frame.chart.cornersOf(cell)) frame.pen.lineTo(x + corner.x * size, y + drop + corner.y * size);
  frame.pen.closePath();
}

function paintScenery(frame: Frame, cell: ChartCell, scale: number): void {
  const { x, y } = onScreen(frame, cell);
  const { picture } = terrainLook(cell.terrain, cell.cellId);
  frame.sprites.draw(frame.pen, picture, x, y - frame.radius * 0.05, frame.radius * 1.52 * scale);
}

function paintUnseen(frame: Frame, cell: ChartCell): void {
  const { pen, radius } = frame;
  trace(frame, cell, INSET);
  pen.fillStyle = frame.isOverStreets ? "rgb(18 26 70 / 0.55)" : "#1d2858";
  pen.fill();
  if (frame.isOverStreets || radius < NIGHT_SCENERY_FROM_PX) return;
  pen.globalAlpha = 0.14;
  paintScenery(frame, cell, 1);
  pen.globalAlpha = 1;
}

function paintOpen(frame: Frame, cell: ChartCell, state: CellState, scale: number): void {
  const { pen, radius, sprites } = frame;
  const { badge, edge, edgeWidth } = STATE_LOOKS[state];
  const { x, y } = onScreen(frame, cell);
  const isAvailable = state === CellState.AVAILABLE;
  const isLarge = radius >= SCENERY_FROM_PX;
  const hasScenery = isLarge && !frame.isOverStreets;
  if (hasScenery) {
    trace(frame, cell, INSET * scale, radius * 0.1);
    pen.fillStyle = "#060a20";
    pen.fill();
  }
  trace(frame, cell, INSET * scale);
  pen.fillStyle = frame.isOverStreets ? "rgb(255 226 140 / 0.14)" : terrainLook(cell.terrain, cell.cellId).ground;
  pen.fill();
  if (hasScenery) paintScenery(frame, cell, scale);
  if (isAvailable && !frame.isOverStreets) {
    // Dawn, between the night of an Unseen cell and the day of a Completed one.
    pen.fillStyle = "rgb(20 34 96 / 0.26)";
    pen.fill();
    pen.strokeStyle = "rgb(140 200 255 / 0.22)";
    pen.lineWidth = radius * 0.18;
    pen.stroke();
  }
  if (frame.isOverStreets) {
    // The pale edges would be lost on pale streets.
    pen.strokeStyle = "#111838";
    pen.lineWidth = Math.max(1, radius * edgeWidth) + 2.5;
    pen.stroke();
  }
  pen.strokeStyle = edge;
  pen.lineWidth = Math.max(1, radius * edgeWidth);
  pen.stroke();
  if (!isLarge && !isAvailable && radius < LEAST_BADGE_PX / 2) return;
  const size = Math.max(LEAST_BADGE_PX, Math.min(36, radius * (isAvailable ? 0.68 : 0.52)));
  sprites.draw(pen, badge, x, isLarge ? y + radius * 0.52 * scale : y, size * scale);
}

/** `progressOf` runs from 0 to 1 while a cell turns from its state in `before` to its new one. */
export function paintCells(frame: Frame, before: Frame["states"], progressOf: (cell: ChartCell) => number): void {
  const open = [...frame.states.keys()]
    .flatMap((cellId) => frame.chart.cellsById.get(cellId) ?? [])
    .filter((cell) => isInView(frame, cell))
    .sort((one, other) => one.y - other.y);
  if (frame.radius >= GRID_FROM_PX) {
    const visible = frame.chart.cells.filter((cell) => isInView(frame, cell));
    for (const cell of visible) if (!frame.states.has(cell.cellId) || progressOf(cell) < 1) paintUnseen(frame, cell);
  }
  paintBorder(frame);
  for (const cell of open) {
    const state = (progressOf(cell) < 1 ? before : frame.states).get(cell.cellId);
    if (state) paintOpen(frame, cell, state, 1);
  }
  for (const cell of open) {
    const progress = progressOf(cell);
    if (progress <= 0 || progress >= 1) continue;
    paintOpen(frame, cell, frame.states.get(cell.cellId) as CellState, overshoot(progress));
    paintRing(frame, cell, `rgb(251 231 169 / ${1 - progress})`, 0.6 + progress * 1.1, 4);
  }
}

/** Bordered in night, to stand out from the bright edges of open cells. */
export function paintCursor(frame: Frame, cell: ChartCell): void {
  paintRing(frame, cell, "#080c20", 1.08, 11);
  paintRing(frame, cell, "#ffb066", 1.08, 5);
}

function paintRing(frame: Frame, cell: ChartCell, colour: string, scale: number, width: number): void {
  trace(frame, cell, scale);
  frame.pen.strokeStyle = colour;
  frame.pen.lineWidth = width;
  frame.pen.stroke();
}

function overshoot(progress: number): number {
  return 1 + 3.2 * (progress - 1) ** 3 + 2.2 * (progress - 1) ** 2;
}
