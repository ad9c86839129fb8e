import type { Text } from "@orrery/protocol/battle/v1/cards";
import type { ScoreLine } from "@orrery/protocol/battle/v1/run";
import { percent } from "../combat/units.ts";
import type { Reading } from "../table.ts";

/** Drawing out a combat must not be a way to score. */
const MAX_ALIGNED_BLOWS = 100;
const HEALTH_PER_POINT = 10;

export function isWon({ run, catalog }: Reading): boolean {
  return run.tallies.boss === catalog.content.acts.length;
}

function line(label: Text, count: number, each: number): ScoreLine {
  return { label, count, points: Math.floor(count * each) };
}

export function totalOf(lines: readonly ScoreLine[]): number {
  return lines.reduce((sum, { points }) => sum + points, 0);
}

export function scoreLines(reading: Reading): ScoreLine[] {
  const { floor, tallies, health, setup } = reading.run;
  const { points } = reading.tuning;
  const won = isWon(reading);
  const lines = [
    line({ en: "Floors cleared", fr: "Étages franchis" }, won ? floor : Math.max(0, floor - 1), points.floor),
    line({ en: "Elites defeated", fr: "Élites vaincues" }, tallies.elite, points.elite),
    line({ en: "Bosses defeated", fr: "Boss vaincus" }, tallies.boss, points.boss),
    line({ en: "Flawless combats", fr: "Combats sans une égratignure" }, tallies.flawless, points.flawless),
    line(
      { en: "Attacks with the upper hand", fr: "Attaques avec l’ascendant" },
      Math.min(tallies.aligned, MAX_ALIGNED_BLOWS),
      points.aligned,
    ),
    line({ en: "Victory", fr: "Victoire" }, Number(won), points.victory),
    line({ en: "Banner health left", fr: "PV restants de la Bannière" }, won ? health : 0, 1 / HEALTH_PER_POINT),
  ];
  const bonus = percent(totalOf(lines), reading.difficulty.scorePercent - 100);
  lines.push({ label: { en: "Difficulty", fr: "Difficulté" }, count: setup.difficulty, points: bonus });
  return lines.filter(({ points }) => points > 0);
}
