import { Element } from "@orrery/protocol/runes/v1/elements";
import { NOTHING, rankOf, vectorOf } from "../../src/shared/index.ts";
import { COLOURS, INK, PAPER } from "./colours.ts";
import { circle, type Drawing, type Stroke, star } from "./drawing.ts";

const SQUARE = "M6.5 5h19A1.5 1.5 0 0127 6.5v19a1.5 1.5 0 01-1.5 1.5h-19A1.5 1.5 0 015 25.5v-19A1.5 1.5 0 016.5 5z";
const BURST = star(8, 14.6, 10.2);
const DISC = circle(16, 16, 12);

const CANCELLED: Drawing = [
  { d: "M9 9l14 14M23 9L9 23", stroke: INK, width: 6.5 },
  { d: "M9 9l14 14M23 9L9 23", stroke: PAPER, width: 3.2 },
];

const ABYSS: Drawing = [
  { d: circle(16, 16, 13), fill: "#8f7bff55" },
  { d: circle(16, 16, 10), fill: "#000", stroke: "#d9d0ff", width: 1.4 },
  { d: "M3 20c5 3 22-3 26-9", stroke: COLOURS[Element.VOID], width: 1.6 },
];

export const UNKNOWN: Drawing = [
  { d: DISC, fill: INK, stroke: PAPER, width: 1.2 },
  { d: "M12 13c0-5.5 8-5.5 8 0 0 3-4 2.5-4 5.5m0 4.2v.1", stroke: PAPER, width: 2.6 },
];

/**
 * Each axis owns one feature, so a glyph spells out its components: the outline is square for Order and spiked for
 * Chaos, the triangle points up for Creation and down for Destruction, Spirit is a ring and Form a bar.
 */
export function glyphOf(element: Element): Drawing {
  if (element === NOTHING) return CANCELLED;
  if (element === Element.VOID) return ABYSS;
  const { order, creation, spirit } = vectorOf(element);
  const outline = order > 0 ? SQUARE : order < 0 ? BURST : DISC;
  const strokes: Stroke[] = [
    { d: outline, stroke: INK, width: rankOf(element) === 3 ? 4 : 2.6 },
    { d: outline, fill: COLOURS[element], stroke: rankOf(element) === 3 ? PAPER : undefined, width: 1.4 },
  ];
  if (spirit > 0) strokes.push({ d: circle(16, 16, 7.6), stroke: INK, width: 2 });
  if (spirit < 0) strokes.push({ d: `M9 ${creation ? 19.5 : 14}h14v${creation ? 3.2 : 4}H9z`, fill: INK });
  if (creation) strokes.push({ d: triangle(creation, spirit), fill: INK });
  return strokes;
}

/** Smaller inside a ring, and raised above a bar. */
function triangle(creation: number, spirit: number): string {
  const radius = spirit > 0 ? 5.4 : spirit < 0 ? 6.2 : 8;
  const middle = spirit < 0 ? 13.2 + (creation * radius) / 4 : 16;
  const half = radius * 0.87;
  return `M16 ${middle - creation * radius}l${half} ${creation * radius * 1.5}h${-2 * half}z`;
}
