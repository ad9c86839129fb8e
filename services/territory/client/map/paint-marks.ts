import { kindPicture, markPicture } from "../art/emblems.tsx";
import { type ChartCell, distance, type Point } from "./chart.ts";
import { type Frame, isInView, onScreen } from "./frame.ts";

const DETAIL_FROM_PX = 20;
/** Treasure stays findable from any height. */
const LEAST_TREASURE_PX = 18;
/** Two cells' shared edge has one middle, give or take rounding. */
const SAME_POINT = 0.05;

export function paintMarks(frame: Frame): void {
  const { pen, chart, marks, states, sprites, radius } = frame;
  const draw = (cellId: string, picture: string, side: number, leastPx = 0): void => {
    const cell = chart.cellsById.get(cellId);
    if (!cell || !isInView(frame, cell) || (radius < DETAIL_FROM_PX && !leastPx)) return;
    const { x, y } = onScreen(frame, cell);
    const isOpen = states.has(cellId);
    const size = Math.max(leastPx, Math.min(48, radius * (isOpen ? 0.52 : 0.66)));
    sprites.draw(pen, picture, isOpen ? x + side * radius * 0.52 : x, y + radius * 0.1, size);
  };
  for (const patch of marks.patches) paintPatch(frame, patch);
  if (marks.trail) paintTrail(frame, ...marks.trail);
  for (const [cellId, kind] of marks.games) draw(cellId, kindPicture(kind), -1);
  for (const [cellId, mark] of marks.byCell) {
    draw(cellId, markPicture(mark), 1, mark === "treasure" || mark === "fragment" ? LEAST_TREASURE_PX : 0);
  }
}

function paintTrail(frame: Frame, from: Point, to: Point): void {
  const { pen, radius } = frame;
  const [start, end] = [onScreen(frame, from), onScreen(frame, to)];
  const bend = { x: (start.x + end.x) / 2 + (end.y - start.y) / 4, y: (start.y + end.y) / 2 - (end.x - start.x) / 4 };
  const dot = Math.min(8, Math.max(4, radius / 6));
  pen.save();
  pen.beginPath();
  pen.moveTo(start.x, start.y);
  pen.quadraticCurveTo(bend.x, bend.y, end.x, end.y);
  pen.setLineDash([0.1, 2 * dot]);
  Object.assign(pen, { lineCap: "round", strokeStyle: "#3a2408", lineWidth: dot + 3 });
  pen.stroke();
  Object.assign(pen, { strokeStyle: "#ffe28a", lineWidth: dot });
  pen.stroke();
  pen.restore();
}

/** A dashed fence around the patch, with a question mark on its top corner. */
function paintPatch(frame: Frame, patch: readonly ChartCell[]): void {
  if (!patch.some((cell) => isInView(frame, cell))) return;
  const { pen, radius } = frame;
  const fence = outerEdges(frame, patch).map((edge) => edge.map((end) => onScreen(frame, end)));
  pen.save();
  pen.beginPath();
  for (const edge of fence) for (const [at, { x, y }] of edge.entries()) pen[at ? "lineTo" : "moveTo"](x, y);
  pen.lineCap = "round";
  pen.strokeStyle = "#2a1766";
  pen.lineWidth = Math.min(4.5, radius * 0.2);
  pen.stroke();
  pen.setLineDash([radius / 8, radius / 6]);
  pen.strokeStyle = "#d7c6ff";
  pen.lineWidth /= 2;
  pen.stroke();
  pen.restore();
  const top = fence.flat().reduce((best, point) => (point.y < best.y ? point : best));
  frame.sprites.draw(pen, markPicture("hint"), top.x, top.y, Math.max(LEAST_TREASURE_PX, Math.min(34, radius * 0.6)));
}

function outerEdges({ chart }: Frame, patch: readonly ChartCell[]): Point[][] {
  const edges = patch.flatMap((cell) => {
    const corners = chart.cornersOf(cell).map(({ x, y }) => ({ x: cell.x + x, y: cell.y + y }));
    return corners.map((from, at) => {
      const to = corners[(at + 1) % corners.length] as Point;
      return { ends: [from, to], x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    });
  });
  return edges
    .filter((edge) => !edges.some((other) => other !== edge && distance(edge, other) < SAME_POINT))
    .map(({ ends }) => ends);
}
