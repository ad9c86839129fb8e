import { Element } from "@orrery/protocol/runes/v1/elements";
import { circle, star } from "./drawing.ts";

/** An outline that is filled or a line that is drawn, and dark details on it. */
export type Shape = ({ readonly body: string } | { readonly line: string }) & { readonly details?: string };

/** No two have the same outline, and none is a disc, which is the mages' shape. */
export const SHAPES: Readonly<Partial<Record<Element, Shape>>> = {
  [Element.ORDER]: { body: "M7 7h18v18H7z" },
  [Element.CHAOS]: { body: star(7, 14, 6) },
  [Element.CREATION]: { body: "M16 5l12 21H4z" },
  [Element.DESTRUCTION]: { body: "M16 27L4 6h24z" },
  [Element.SPIRIT]: { line: circle(16, 16, 9) },
  [Element.FORM]: { body: "M3 12h26v8H3z" },

  [Element.FIRE]: {
    body: "M17 1c0 7 9 9 9 19a10 10 0 01-20 0c0-4 1-7 4-10 0 3 1 5 3 5-1-6 0-10 4-14z",
    details: "M16 19q4 4 3 6.5a3.2 3.2 0 01-6 0q-1-2.5 3-6.5z",
  },
  [Element.FROST]: { line: "M16 3v26M4.7 9.5l22.6 13M4.7 22.5l22.6-13" },
  [Element.EARTH]: { body: "M1 27L12 5l6 11 4-5 9 16z", details: "M8 15l3 3 2-3 3 3v2l-3-2-2 3-4-4z" },
  [Element.QUAKE]: { body: "M2 9h11l-4 7 5 3-4 9H2zM20 4h10v19H17l4-8-5-3z" },
  [Element.STORM]: { body: "M22 1L5 18h9l-4 13 17-19h-9z" },
  [Element.STASIS]: { body: "M16 2l12 4c0 12-4 19-12 24C8 25 4 18 4 6z", details: "M11.5 10h3v11h-3zm6 0h3v11h-3z" },
  [Element.WATER]: { body: "M1 28C3 14 9 4 19 4c6 0 10 4 11 9-6-4-12 0-11 5 1 4 7 6 12 5v5z" },
  [Element.ACID]: {
    body: "M11 2h10v3h-2v7l10 15q1 3-2 3H5q-3 0-2-3l10-15V5h-2z",
    details: circle(13, 24, 2) + circle(18, 20, 1.4),
  },
  [Element.GROWTH]: { body: "M14 30V21C6 22 2 16 2 8c7 0 12 2 14 7 1-8 6-12 14-12 0 9-4 14-12 15v12z" },
  [Element.DECAY]: {
    body: "M2 18C2 8 9 3 16 3s14 5 14 15H19.5L21 29H11l1.5-11z",
    details: circle(10, 12, 2.2) + circle(17, 8, 1.7) + circle(22, 13, 2),
  },
  [Element.PHANTOM]: { body: "M18 2a14 14 0 1012 20A12 12 0 0118 2z" },
  [Element.FORCE]: { body: "M16 1l15 15-7 7-5.5-5.5L6 30l-4-4 12.5-12.5L9 8z" },

  [Element.LIFE]: { body: "M16 29C-6 14 8-4 16 9c8-13 22 5 0 20z" },
  [Element.DEATH]: {
    body: "M10 29v-6C0 19 3 3 16 3s16 16 6 20v6z",
    details: `${circle(11, 15, 3.2)}${circle(21, 15, 3.2)}M13 24h1.5v5H13zm4.5 0H19v5h-1.5z`,
  },
  [Element.PRESERVATION]: { body: "M9 5h14l7 8-14 16L2 13z", details: "M4 12h24v2H4z" },
  [Element.RUIN]: { body: "M7 29V3h5v5l4-2 2 7 7-2v18z", details: "M13 29v-6a3 3 0 016 0v6z" },
  [Element.PURITY]: { body: "M16 1q2 13 15 15-13 2-15 15-2-13-15-15 13-2 15-15z" },
  [Element.MADNESS]: { body: "M1 16Q16-2 31 16 16 34 1 16z", details: "M16 8q6 8 0 16-6-8 0-16z" },
  [Element.ENTROPY]: { body: "M6 3h20q0 9-7 13 7 4 7 13H6q0-9 7-13-7-4-7-13z", details: "M16 20l6 7H10z" },
  [Element.MAELSTROM]: { line: "M16 16a3.5 3.5 0 017 0 7 7 0 01-14 1A11 11 0 0125 6" },
};
