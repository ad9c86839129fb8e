import { Fate, type Mage } from "@orrery/protocol/runes/v1/arena";
import type { Element } from "@orrery/protocol/runes/v1/elements";
import type { TurnReport } from "@orrery/protocol/runes/v1/report";
import type { JSX } from "preact";
import { INK, SEAT_COLOURS } from "../art/colours.ts";
import { circle, type Drawing } from "../art/drawing.ts";
import { glyphOf, UNKNOWN } from "../art/glyphs.ts";
import { Strokes } from "../art/picture.tsx";
import { cornerOf } from "./geometry.ts";

/** A hat for each seat, so that colour is not all that tells them apart: peak, horns, crown and brim. */
const HATS = [
  "M6 14l6-3 5-9 3 9 6 3q-10 2-20 0z",
  "M11 15Q4 11 8 4q2 6 6 7h4q4-1 6-7 4 7-3 11z",
  "M10 14L8 5l5 4 3-6 3 6 5-4-2 9z",
  "M6 14q0-2 5-2V4h10v8q5 0 5 2z",
];

/** A bright disc with a white rim, which nothing else on the field is. */
export function mageDrawing(seat: number): Drawing {
  return [
    { d: circle(16, 16, 15), fill: SEAT_COLOURS[seat], stroke: "#fff", width: 2.4 },
    { d: "M8 27q2-7 5-9h6q3 2 5 9-8 5-16 0z", fill: INK },
    { d: circle(16, 16.5, 5.2), fill: INK },
    { d: HATS[seat] ?? "", fill: INK },
    { d: circle(13.8, 17.4, 1.3) + circle(18.2, 17.4, 1.3), fill: "#fff" },
  ];
}

interface MageFigureProps {
  readonly mage: Mage;
  readonly size: number;
  readonly isMine: boolean;
  /** The rune that the mage hides, which is shown at their feet. `element` is unset when it cannot be told. */
  readonly underfoot: { readonly element?: Element; readonly countdown?: number } | undefined;
  /** The turn to act out. */
  readonly report: TurnReport | undefined;
}

export function MageFigure({ mage, size, isMine, underfoot, report }: MageFigureProps): JSX.Element | null {
  const own = ({ seat }: { seat: number }): boolean => seat === mage.seat;
  const isOut = mage.fate !== Fate.UNSPECIFIED;
  if (isOut && !report?.eliminations.some(own)) return null;
  const [step, push] = [report?.steps.find(own), report?.pushes.find(own)];
  const at = (cell = mage.cell): string => `${cornerOf(cell, size).x}px ${cornerOf(cell, size).y}px`;
  const style = { "--from": at(step?.from ?? push?.from), "--via": at(step?.to ?? push?.from), translate: at() };
  return (
    <g class="runes-mage" style={style} data-out={isOut} data-mine={isMine}>
      <g class="runes-figure">
        <circle class="runes-shade" cx="16" cy="16" r="18" />
        {mage.ward > 0 && <circle class="runes-ward" cx="16" cy="16" r="19" />}
        <Strokes drawing={mageDrawing(mage.seat)} />
        {isMine && <path class="runes-pointer" d="M16-1l-7-9h14z" />}
      </g>
      {!report && (
        <g class="runes-health">
          <circle cx="6" cy="26.5" r="5.2" />
          <text x="6" y="29">
            {mage.health}
          </text>
        </g>
      )}
      {underfoot && !report && (
        <g class="runes-underfoot" data-due={underfoot.countdown === 1}>
          <rect x="-4" y="-4" width="40" height="40" rx="7" />
          <Strokes drawing={underfoot.element ? glyphOf(underfoot.element) : UNKNOWN} />
          {(underfoot.countdown ?? 0) > 1 && (
            <text x="34" y="4">
              {underfoot.countdown}
            </text>
          )}
        </g>
      )}
    </g>
  );
}
