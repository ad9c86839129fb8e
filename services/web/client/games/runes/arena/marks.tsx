import { DIRECTIONS, elementOf, rankOf, regionOf, ringOf, SHIFTS, shifted } from "@orrery/elements";
import type { Shrink } from "@orrery/protocol/runes/v1/runes";
import type { JSX } from "preact";
import { areaOf, borderOf, cellsWhere, moveTo } from "../field/geometry.ts";
import { type Forecast, isFree, type Plan, reaches, type Situation } from "./plan.ts";

/** A ring is marked this many turns before it falls. */
export const SHRINK_WARNING_TURNS = 3;
const QUARTER_TURN = 90;

export function DoomedRing({ shrink, turn, size }: { shrink: Shrink; turn: number; size: number }): JSX.Element | null {
  if (shrink.turn - turn > SHRINK_WARNING_TURNS) return null;
  const cells = cellsWhere(size, (cell) => ringOf(cell, size) === shrink.ring);
  return (
    <g class="runes-doomed" data-now={shrink.turn === turn}>
      <pattern id="runes-hatch" width="8" height="8" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <path d="M4 0v8" stroke="currentColor" stroke-width="1.4" />
      </pattern>
      <path d={areaOf(cells, size)} fill="url(#runes-hatch)" />
      <path d={borderOf(cells, size)} stroke="currentColor" />
    </g>
  );
}

interface PlanMarksProps {
  readonly situation: Situation;
  readonly plan: Plan;
  readonly outlook: Forecast;
}

/** The spell's range, the regions that triples will change, the steps and the target. */
export function PlanMarks({ situation, plan: { step, spell, target }, outlook }: PlanMarksProps): JSX.Element {
  const { arena, board, me } = situation;
  const { size } = board;
  const beyond = spell && !isFree(spell) ? cellsWhere(size, (cell) => !reaches(situation, spell, cell)) : [];
  const aimed = new Set(outlook.previews.map(({ cell }) => cell));
  const triples = [
    ...board.runes.filter((rune) => !aimed.has(rune.cell) && rankOf(elementOf(rune)) === 3),
    ...outlook.previews.filter((each) => "element" in each && rankOf(each.element) === 3),
  ];
  return (
    <>
      <path
        class="runes-beyond"
        d={areaOf(
          beyond.filter((cell) => !aimed.has(cell)),
          size,
        )}
      />
      {beyond.length > 0 && (
        <path
          class="runes-range"
          d={borderOf(
            cellsWhere(size, (cell) => !beyond.includes(cell)),
            size,
          )}
        />
      )}
      <path
        class="runes-region"
        d={borderOf([...new Set(triples.flatMap(({ cell }) => regionOf(cell, size)))], size)}
      />
      {arena.steps
        .filter((each) => each === step || !spell)
        .map((each) => (
          <path
            key={each}
            class="runes-step"
            data-chosen={each === step}
            d={each === step ? "M16 14l9 11h-5v9h-8v-9H7z" : "M16 25l5 5H11z"}
            transform={`${moveTo(shifted(me.cell, SHIFTS[each], size) ?? me.cell, size)} rotate(${DIRECTIONS.indexOf(each) * QUARTER_TURN} 16 16)`}
          />
        ))}
      {target !== undefined && <path class="runes-cursor" d={borderOf([target], size)} />}
    </>
  );
}
