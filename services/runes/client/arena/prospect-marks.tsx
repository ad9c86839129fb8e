import type { JSX } from "preact";
import { isStanding, type Prospect } from "../../src/shared/index.ts";
import { SEAT_COLOURS } from "../art/colours.ts";
import { middleOf, moveTo } from "../field/geometry.ts";
import { signed } from "../text/signed.ts";
import "./forecast.css";

/** A dashed ring where a mage ends the turn, with what they lose or a cross if they are out. */
export function ProspectMarks({ before, after, step, push, size }: Prospect & { size: number }): JSX.Element {
  const change = after.health - before.health;
  const way = [step?.to ?? before.cell, after.cell].map((cell) => middleOf(cell, size));
  return (
    <>
      {push && <polyline class="runes-path" points={way.map(({ x, y }) => `${x},${y}`).join(" ")} />}
      <g transform={moveTo(after.cell, size)}>
        {after.cell !== before.cell && (
          <circle class="runes-ghost" cx="16" cy="16" r="14" stroke={SEAT_COLOURS[before.seat]} />
        )}
        {(change !== 0 || !isStanding(after)) && (
          <text class="runes-toll" data-good={change > 0 && isStanding(after)} x="30" y="5">
            {isStanding(after) ? signed(change) : "✕"}
          </text>
        )}
      </g>
    </>
  );
}
