import { Fate, type Mage } from "@orrery/protocol/runes/v1/arena";
import type { TurnReport } from "@orrery/protocol/runes/v1/report";
import type { JSX } from "preact";
import { INK, SEAT_COLOURS } from "../art/colours.ts";
import { circle, type Drawing } from "../art/drawing.ts";
import { Strokes } from "../art/picture.tsx";
import { cornerOf } from "./geometry.ts";

/** A hat for each seat, so that colour is not all that tells them apart: peak, horns, crown and brim. */
const HATS = [
  "M7 13l5-3 5-10 3 10 5 3q-9 3-18 0z",
  "M10 14Q5 8 9 1q1 6 5 7h4q4-1 5-7 4 7-1 13-6-2-12 0z",
  "M9 13L8 3l5 4 3-6 3 6 5-4-1 10z",
  "M6 13q0-2 5-2V3h10v8q5 0 5 2-10 2.5-20 0z",
];

export function mageDrawing(seat: number): Drawing {
  const cloth = { fill: SEAT_COLOURS[seat], stroke: INK, width: 1.4 };
  return [
    { d: "M7 29q2-9 6-11h6q4 2 6 11-9 3-18 0z", ...cloth },
    { d: circle(16, 15.5, 5), fill: INK },
    { d: circle(14, 16.6, 1) + circle(18, 16.6, 1), fill: "#fff" },
    { d: HATS[seat] ?? "", ...cloth },
  ];
}

interface MageFigureProps {
  readonly mage: Mage;
  readonly size: number;
  readonly isMine: boolean;
  /** They stand aside, so that a rune underfoot can be read. */
  readonly isOnRune: boolean;
  /** The turn to act out. */
  readonly report: TurnReport | undefined;
}

export function MageFigure({ mage, size, isMine, isOnRune, report }: MageFigureProps): JSX.Element | null {
  const own = ({ seat }: { seat: number }): boolean => seat === mage.seat;
  const isOut = mage.fate !== Fate.UNSPECIFIED;
  if (isOut && !report?.eliminations.some(own)) return null;
  const [step, push] = [report?.steps.find(own), report?.pushes.find(own)];
  const at = (cell = mage.cell): string => `${cornerOf(cell, size).x}px ${cornerOf(cell, size).y}px`;
  const style = { "--from": at(step?.from ?? push?.from), "--via": at(step?.to ?? push?.from), translate: at() };
  return (
    <g class="runes-mage" style={style} data-out={isOut} data-mine={isMine}>
      {isMine && !isOnRune && <ellipse class="runes-halo" cx="16" cy="27" rx="14" ry="5.5" />}
      <g class="runes-figure" data-aside={isOnRune}>
        {mage.ward > 0 && <circle class="runes-ward" cx="16" cy="16" r="16" />}
        <Strokes drawing={mageDrawing(mage.seat)} />
      </g>
    </g>
  );
}
