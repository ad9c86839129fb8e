import type { Chart } from "./chart.ts";
import { type Frame, onScreen } from "./frame.ts";

/** Past this, the wide strokes around a coast cost more than a frame. */
const MAX_RIPPLED_POINTS = 1500;
const RIPPLES_PX = [44, 26, 12];

const coasts = new WeakMap<Chart, { readonly path: Path2D; readonly points: number }>();

function coastOf(chart: Chart): { readonly path: Path2D; readonly points: number } {
  const known = coasts.get(chart);
  if (known) return known;
  const path = new Path2D();
  for (const ring of chart.rings) {
    for (const [index, { x, y }] of ring.entries()) path[index === 0 ? "moveTo" : "lineTo"](x, y);
    path.closePath();
  }
  const coast = { path, points: chart.rings.flat().length };
  coasts.set(chart, coast);
  return coast;
}

/** The world's outline, with the ripples of an old sea chart around it. */
export function paintLand({ pen, chart, origin, radius, isOverStreets }: Frame): void {
  if (isOverStreets) return;
  const { path, points } = coastOf(chart);
  pen.save();
  pen.translate(origin.x, origin.y);
  pen.scale(radius, radius);
  pen.strokeStyle = "rgb(80 140 230 / 0.09)";
  for (const width of points > MAX_RIPPLED_POINTS ? [] : RIPPLES_PX) {
    pen.lineWidth = width / radius;
    pen.stroke(path);
  }
  pen.fillStyle = "#0f163a";
  pen.fill(path, "evenodd");
  pen.restore();
}

/** Drawn over the Unseen cells, some of which straddle it. */
export function paintBorder({ pen, chart, origin, radius }: Frame): void {
  pen.save();
  pen.translate(origin.x, origin.y);
  pen.scale(radius, radius);
  pen.strokeStyle = "#c79a45";
  pen.lineWidth = 1.5 / radius;
  pen.stroke(coastOf(chart).path);
  pen.restore();
}

/** The ferries between cells that count as neighbours without touching. */
export function paintCrossings(frame: Frame): void {
  const { pen } = frame;
  pen.save();
  pen.beginPath();
  for (const ends of frame.chart.crossings) {
    const [from, to] = [onScreen(frame, ends[0]), onScreen(frame, ends[1])];
    const bend = { x: (from.x + to.x) / 2 + (to.y - from.y) / 6, y: (from.y + to.y) / 2 - (to.x - from.x) / 6 };
    pen.moveTo(from.x, from.y);
    pen.quadraticCurveTo(bend.x, bend.y, to.x, to.y);
  }
  pen.setLineDash([2, 7]);
  pen.lineCap = "round";
  pen.lineWidth = 2.5;
  pen.strokeStyle = "#e6bd62";
  pen.stroke();
  pen.restore();
}
