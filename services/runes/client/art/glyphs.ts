import { Element } from "@orrery/protocol/runes/v1/elements";
import { NOTHING, rankOf } from "../../src/shared/index.ts";
import { COLOURS, INK, PAPER } from "./colours.ts";
import { circle, type Drawing, type Stroke } from "./drawing.ts";
import { SHAPES } from "./shapes.ts";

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
  { d: circle(16, 16, 12), fill: INK, stroke: PAPER, width: 1.2 },
  { d: "M12 13c0-5.5 8-5.5 8 0 0 3-4 2.5-4 5.5m0 4.2v.1", stroke: PAPER, width: 2.6 },
];

const LINE_WIDTH = 4;

/** Each element has a shape of its own. A triple also wears a white edge. */
export function glyphOf(element: Element): Drawing {
  const shape = SHAPES[element];
  if (!shape) return element === NOTHING ? CANCELLED : ABYSS;
  const colour = COLOURS[element];
  const [d, width] = "line" in shape ? [shape.line, LINE_WIDTH] : [shape.body, 0];
  const edges: Stroke[] = [{ d, stroke: INK, width: width + 3 }];
  if (rankOf(element) === 3) edges.unshift({ d, stroke: PAPER, width: width + 5 });
  return [
    ...edges,
    width > 0 ? { d, stroke: colour, width } : { d, fill: colour },
    ...(shape.details ? [{ d: shape.details, fill: INK }] : []),
  ];
}
