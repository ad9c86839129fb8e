import type { Direction } from "@orrery/protocol/runes/v1/arena";
import type { Random } from "@orrery/rules";
import { distance, ringOf, SHIFTS, shifted } from "../../shared/index.ts";
import { centreOf } from "../maps.ts";
import type { Sight } from "./sight.ts";

/** Near enough for most spells, and far enough to stay out of its own triples. */
const FIGHTING_DISTANCE = 4;
const SPACING_WORTH = 0.2;
const INWARD_WORTH = 0.08;
/** Whoever holds the last cell cannot be stepped off it, so the race for it starts early. */
const RACE = { fromTurn: 17, worthPerTurn: 0.15 };
/** A rival who could foresee its steps could aim at them. */
const RESTLESSNESS = 0.5;

export interface Step {
  readonly step: Direction;
  readonly destination: number;
  readonly score: number;
}

/** The safest first. */
export function rankSteps({ arena: { size }, turn, self, rivals, steps, dangers }: Sight, random: Random): Step[] {
  const haste = RACE.worthPerTurn * Math.max(0, turn - RACE.fromTurn);
  return steps
    .map((step) => {
      const destination = shifted(self.cell, SHIFTS[step], size) ?? self.cell;
      const gap = Math.min(...rivals.map(({ cell }) => distance(destination, cell, size)));
      const placing = INWARD_WORTH * ringOf(destination, size) - SPACING_WORTH * Math.abs(gap - FIGHTING_DISTANCE);
      return {
        step,
        destination,
        score:
          placing -
          haste * distance(destination, centreOf(size), size) -
          dangers.at(destination) +
          RESTLESSNESS * random.fraction(),
      };
    })
    .sort((one, other) => other.score - one.score);
}
