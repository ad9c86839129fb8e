import type { JSX } from "preact";
import { isStanding, type Prospect } from "../../src/shared/index.ts";
import { Strokes } from "../art/picture.tsx";
import { middleOf, moveTo } from "../field/geometry.ts";
import { mageDrawing } from "../field/mages.tsx";
import { signed } from "../text/signed.ts";
import "./forecast.css";

/** A ghost where a mage ends the turn, with what they lose or a cross if they are out. */
export function ProspectMarks({ before, after, step, push, size }: Prospect & { size: number }): JSX.Element {
  const change = after.health - before.health;
  const way = [step?.to ?? before.cell, after.cell].map((cell) => middleOf(cell, size));
  return (
    <>
      {push && <polyline class="runes-path" points={way.map(({ x, y }) => `${x},${y}`).join(" ")} />}
      <g transform={moveTo(after.cell, size)}>
        {after.cell !== before.cell && (
          <g class="runes-ghost">
            <Strokes drawing={mageDrawing(before.seat)} />
          </g>
        )}
        {(change !== 0 || !isStanding(after)) && (
          <text class="runes-toll" data-good={change > 0 && isStanding(after)} x="34" y="3">
            {isStanding(after) ? signed(change) : "✕"}
          </text>
        )}
      </g>
    </>
  );
}
