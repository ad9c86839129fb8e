import type { Label, Point } from "./chart.ts";
import { type Frame, isInView, onScreen } from "./frame.ts";

const MAX_LABELS = 60;
const MAX_LABEL_PX = 220;
const LINE_PX = 18;
/** From higher up, a world with regions names those instead. */
const PLACES_FROM_PX = 30;

/** Names the places, those on open cells first, and leaves out any name that would cover another. */
export function paintLabels(frame: Frame): void {
  const { pen, chart, states, radius } = frame;
  const taken: (Point & { width: number })[] = [];
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.strokeStyle = "rgb(8 12 32 / 0.92)";
  pen.lineWidth = 4.5;

  const write = (label: Label, colour: string): void => {
    if (taken.length >= MAX_LABELS || !isInView(frame, label)) return;
    const { x, y } = onScreen(frame, label);
    const width = Math.min(MAX_LABEL_PX, pen.measureText(label.name).width);
    const covers = (other: (typeof taken)[number]): boolean =>
      Math.abs(other.y - y) < LINE_PX && Math.abs(other.x - x) < (other.width + width) / 2 + 6;
    if (taken.some(covers)) return;
    taken.push({ x, y, width });
    pen.fillStyle = colour;
    pen.strokeText(label.name, x, y, MAX_LABEL_PX);
    pen.fillText(label.name, x, y, MAX_LABEL_PX);
  };

  if (radius < PLACES_FROM_PX) {
    pen.font = `${radius < 22 ? 11 : 15}px Digits, Marcellus, serif`;
    for (const region of chart.regions) write({ ...region, name: region.name.toUpperCase() }, "#e6bd62");
    if (taken.length > 0) return;
  }
  pen.font = `${radius < 44 ? 13 : 15}px Digits, Marcellus, serif`;
  for (const place of chart.places) if (states.has(place.cellId)) write(place, "#fff6dc");
  for (const place of chart.places) if (!states.has(place.cellId)) write(place, "#b2badb");
}
