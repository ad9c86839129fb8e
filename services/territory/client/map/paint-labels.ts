import type { Label, Point } from "./chart.ts";
import { type Frame, isInView, onScreen } from "./frame.ts";

const MAX_LABELS = 60;
const MAX_LABEL_PX = 220;
/** From higher up, a world with regions names those instead. */
const PLACES_FROM_PX = 30;
const MINOR_PLACES_FROM_PX = 40;
/** In radii. */
const CELL_WIDTH = 1.45;

/** In two lines as even as its words allow. */
function halved(name: string): string[] {
  const spaces = [...name.matchAll(/ /g)].map(({ index }) => index);
  const [at] = spaces.sort((one, other) => Math.abs(2 * one - name.length) - Math.abs(2 * other - name.length));
  return at === undefined ? [name] : [name.slice(0, at), name.slice(at + 1)];
}

/** Names the landmarks, those on open cells first, then other open cells. It leaves out a name that would cover another. */
export function paintLabels(frame: Frame): void {
  const { pen, chart, states, radius } = frame;
  const taken: (Point & { width: number; height: number })[] = [];
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.strokeStyle = "rgb(8 12 32 / 0.92)";
  pen.lineWidth = 4.5;

  const write = (label: Label, colour: string, size: number): void => {
    if (taken.length >= MAX_LABELS || !isInView(frame, label)) return;
    pen.font = `${size}px Digits, Marcellus, serif`;
    const widthOf = (text: string): number => Math.min(MAX_LABEL_PX, pen.measureText(text).width);
    const wraps = radius >= MINOR_PLACES_FROM_PX && widthOf(label.name) > CELL_WIDTH * radius;
    const lines = wraps ? halved(label.name) : [label.name];
    const { x, y } = onScreen(frame, label);
    const [width, height] = [Math.max(...lines.map(widthOf)), lines.length * size];
    const covers = (other: (typeof taken)[number]): boolean =>
      Math.abs(other.y - y) < (other.height + height) / 2 + 3 && Math.abs(other.x - x) < (other.width + width) / 2 + 3;
    if (taken.some(covers)) return;
    taken.push({ x, y, width, height });
    pen.fillStyle = colour;
    for (const paint of ["strokeText", "fillText"] as const) {
      for (const [at, line] of lines.entries())
        pen[paint](line, x, y + (at - (lines.length - 1) / 2) * size, MAX_LABEL_PX);
    }
  };

  if (radius < PLACES_FROM_PX) {
    for (const region of chart.regions)
      write({ ...region, name: region.name.toUpperCase() }, "#e6bd62", radius < 22 ? 11 : 15);
    if (taken.length > 0) return;
  }
  const size = radius < 60 ? 13 : 15;
  const landmarks = chart.places.filter(({ isMinor }) => !isMinor);
  for (const place of landmarks) if (states.has(place.cellId)) write(place, "#ffe9a8", size);
  for (const place of landmarks) if (!states.has(place.cellId)) write(place, "#b2badb", size);
  if (radius < MINOR_PLACES_FROM_PX) return;
  for (const place of chart.places) if (place.isMinor && states.has(place.cellId)) write(place, "#ffffff", size - 2);
}
