import type { Direction } from "@orrery/protocol/runes/v1/arena";
import type { Shrink } from "@orrery/protocol/runes/v1/runes";
import type { JSX } from "preact";
import { DIRECTIONS, elementOf, rankOf, reachOf, regionOf, ringOf, SHIFTS, shifted } from "../../src/shared/index.ts";
import { areaOf, borderOf, cellsWhere, moveTo } from "../field/geometry.ts";
import { isFree, type Outlook, type Plan, reaches, type Situation } from "./plan.ts";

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
  readonly outlook: Outlook;
}

/** The spell's range, the cells that runes reach, the regions that triples will change, the step and the target. */
export function PlanMarks({ situation, plan: { step, spell, target }, outlook }: PlanMarksProps): JSX.Element {
  const { board, me } = situation;
  const { size } = board;
  const beyond = spell && !isFree(spell) ? cellsWhere(size, (cell) => !reaches(situation, spell, cell)) : [];
  const aimed = new Set(outlook.previews.map(({ cell }) => cell));
  const runes = [
    ...board.runes.filter(({ cell }) => !aimed.has(cell)).map((rune) => ({ ...rune, element: elementOf(rune) })),
    ...outlook.previews.filter((each) => "element" in each),
  ];
  const triples = runes.filter(({ element }) => rankOf(element) === 3);
  const reached = runes.map(({ element, cell }) => reachOf(element, cell, board)).filter(({ length }) => length > 1);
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
      <path class="runes-reach" d={borderOf([...new Set(reached.flat())], size)} />
      <StepArrow step={step} from={me.cell} size={size} />
      {target !== undefined && <path class="runes-cursor" d={borderOf([target], size)} />}
    </>
  );
}

interface StepArrowProps {
  readonly step: Direction | undefined;
  readonly from: number;
  readonly size: number;
  readonly isRivals?: boolean;
}

export function StepArrow({ step, from, size, isRivals }: StepArrowProps): JSX.Element | null {
  if (!step || !DIRECTIONS.includes(step)) return null;
  const turned = `rotate(${DIRECTIONS.indexOf(step) * QUARTER_TURN} 16 16)`;
  const place = moveTo(shifted(from, SHIFTS[step], size) ?? from, size);
  return (
    <path class="runes-step" data-rivals={isRivals} d="M16 22l7 8h-4v6h-6v-6H9z" transform={`${place} ${turned}`} />
  );
}
